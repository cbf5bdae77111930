// The questions of a combat, as they are asked on the map.
import type { ComponentChildren } from 'preact';
import { at, lastOf, toggled, unique } from '../../../../engine/lists';
import { enemyOf } from '../../../../engine/side';
import { count, listOf } from '../../../../ui/common/words';
import { type Panel, pickPanel, sheetPanel, sitePanel } from '../../../../ui/kit/panel-builders';
import type { Arrow } from '../../../../ui/map/scene';
import { grandAssaultOf } from '../../rules/assault';
import { chancesOf, grandChancesOf, mostToGoIn, threatTo } from '../../rules/chances';
import { defaultRetreat } from '../../rules/default-retreat';
import { oddsOf } from '../../rules/odds';
import { mayStand, retreatCost, retreatPaths } from '../../rules/retreats';
import type { Attack, Board, Retreat, UnitId } from '../../rules/state';
import { hexOf, unitsAt } from '../../rules/units';
import type { PanelProps } from '../panel-props';
import { percent } from '../unit-words';
import { AttackOdds, flankMarks, Terms } from './AttackOdds';
import { BattleInBrief } from './BattleCard';
import type { BattleControls } from './useBattle';
import { facesTo, valueWords } from './words';

const hasWorks = (board: Board, units: readonly UnitId[]) =>
  units.some((unit) => at(board.units, unit).works > 0);

const arrowsOf = (board: Board, { attackers, target }: Attack): Arrow[] =>
  unique(attackers.map((unit) => hexOf(board, unit))).map((hex) => ({ path: [hex, target], tone: 'attack' }));

/** What retiring would cost each side, and what standing would face. */
function cavalryQuestion({ scenario, names, view }: PanelProps, hex: number) {
  const threat = threatTo(scenario, view, hex);
  if (!threat) return null;
  const { attack, declared, delay } = threat;
  const enemy = names.units(attack.attackers);
  const range = !delay || delay.least === delay.most ? '' : `${delay.least || 'up'} to `;
  const gain = !delay
    ? 'the assault lapses'
    : delay.most > 0
      ? `${enemy} loses ${range}${count(delay.most, 'movement point')}`
      : `${enemy} has no time left to lose`;
  return {
    arrows: declared ? arrowsOf(view, attack) : [],
    hint: `Retire: fatigue +1, and ${gain}.`,
    more: (
      <>
        <p class="soft">
          {declared ? `Stand: ${enemy} attacks.` : `Stand: ${enemy} halts, and could attack later.`}
        </p>
        <AttackOdds scenario={scenario} board={view} attack={attack} defender />
      </>
    ),
  };
}

const ASKS = {
  retreat: ['must retreat', 'Retreat'],
  rout: ['routed', 'Retreat'],
  cavalry: ['may retire', 'Retire'],
  voluntary: ['may fall back', 'Fall back'],
} as const;

function retreatPanel(context: PanelProps, retreat: Retreat, brief: ComponentChildren): Panel {
  const { scenario, names, view, selection } = context;
  const { hex, kind } = retreat;
  const sites = retreatPaths(scenario, view, retreat).map(({ path }) => ({ area: lastOf(path), path }));
  const path = (
    sites.find(({ area }) => area === selection.target) ??
    defaultRetreat(scenario, view) ??
    at(sites, 0)
  ).path;
  const [end, lost] = [lastOf(path), retreatCost(scenario, view, retreat, path)];
  const cavalry = kind === 'cavalry' ? cavalryQuestion(context, hex) : null;
  const units = unitsAt(view, hex);
  const [state, verb] = ASKS[kind];
  return sitePanel(context, {
    sites,
    chosen: { area: end },
    listed: false,
    markLabel: 'may fall back here',
    scene: {
      arrows: [...(cavalry?.arrows ?? []), { path, tone: enemyOf(view.active) }],
      focus: path,
      named: [hex, end],
    },
    reading: true,
    pieces: brief,
    title: `${units.length > 2 ? count(units.length, 'unit') : names.units(units)} ${state}`,
    aside: 'Tap a lit hex',
    hint: cavalry?.hint,
    warning: lost
      ? `Passing the enemy costs ${lost} manpower.`
      : mayStand(retreat) && hasWorks(view, units) && 'Leaving gives up the works.',
    more: cavalry?.more,
    undo: 'icon',
    buttons: [mayStand(retreat) && { label: 'Stand', act: { type: 'stand' } }],
    answer: {
      label: verb,
      note: `to ${(mayStand(retreat) ? names.area : names.place)(end)}`,
      act: { type: 'retreat', path },
    },
  });
}

function grandAssaultPanel(context: PanelProps, attack: Attack): Panel {
  const { scenario, names, view, selection, select } = context;
  const {
    stacks = [],
    command = 0,
    approval,
    caller = 0,
    army = 0,
  } = grandAssaultOf(scenario, view, attack) ?? {};
  const { picked = stacks.map(({ hex }) => hex) } = selection;
  const { wins, joins, full } = grandChancesOf(scenario, view, attack, picked);
  const odds = oddsOf(scenario, view, full);
  const needs = picked.flatMap((hex, nth) => {
    const [most, units] = [mostToGoIn(command, nth), stacks.find((each) => each.hex === hex)?.units ?? []];
    return most > 0 ? `${facesTo(most)} for ${names.units(units)}` : [];
  });
  const agrees = approval ? ` Then ${names.leader(army)} must roll under ${approval} to agree.` : '';
  return sheetPanel(context, {
    scene: {
      marks: flankMarks(odds),
      arrows: arrowsOf(view, full),
      hatched: [attack.target],
      focus: [attack.target, ...odds.flank.flatMap(({ hex }) => (hex < 0 ? [] : hex))],
    },
    onTap: (area) =>
      select(
        area !== null && stacks.some(({ hex }) => hex === area)
          ? { picked: toggled(picked, area) }
          : { picked },
      ),
    reading: true,
    title: 'A grand assault?',
    hint: `${names.units(attack.attackers)} will go in at ${valueWords(oddsOf(scenario, view, attack).modifier)}. Others may join, for 1 fatigue each, and share the losses.`,
    notes: [needs.length > 0 && `${names.leader(caller)} rolls a die, and needs ${listOf(needs)}.${agrees}`],
    chipsLabel: 'Who is called on, and the chance that they join',
    chips: stacks.map(({ hex, units }) => ({
      key: hex,
      label: names.units(units),
      count: picked.includes(hex) ? `${percent(at(joins, picked.indexOf(hex)))} to join` : undefined,
      chosen: picked.includes(hex),
      select: { picked: toggled(picked, hex) },
    })),
    more: picked.length > 0 && (
      <div class="attack-odds">
        <p class="soft">If all join:</p>
        <Terms scenario={scenario} attack={full} odds={odds} />
      </div>
    ),
    buttons: [
      {
        label: 'Go in alone',
        note: `${percent(chancesOf(scenario, view, attack).wins)} to win`,
        act: { type: 'grand-assault', hexes: [] },
      },
    ],
    answer: {
      label: 'Grand assault',
      note: `${percent(wins)} to win`,
      tone: 'attack',
      refusal: picked.length === 0 && 'Choose who is called on.',
      act: { type: 'grand-assault', hexes: picked },
    },
  });
}

function advancePanel(context: PanelProps, attack: Attack, brief: ComponentChildren): Panel {
  const { names, view } = context;
  return pickPanel(context, ({ picked, choice }) => ({
    scene: {
      arrows: arrowsOf(view, { ...attack, attackers: picked }),
      focus: [attack.target, ...attack.attackers.map((unit) => hexOf(view, unit))],
      named: [attack.target],
    },
    title: `Advance into ${names.area(attack.target)}?`,
    news: [],
    reading: true,
    pieces: brief,
    strip: true,
    warning: hasWorks(view, picked) && 'Whoever advances gives up his works.',
    chipsLabel: 'Who advances',
    chips: (attack.attackers.length > 1 ? attack.attackers : []).map((unit) => ({
      key: unit,
      label: names.unit(unit),
      ...choice(unit),
    })),
    undo: 'icon',
    buttons: [picked.length > 0 && { label: 'Stay', act: { type: 'advance', units: [] } as const }],
    verb: picked.length > 0 ? 'Advance' : 'Stay',
  }));
}

/** For the steps `retreat`, `grand-assault` and `advance`. */
export function combatPanel(context: PanelProps, { fought, asks, shown }: BattleControls): Panel {
  const { step, retreat, attack } = context.view;
  // Beside the card, an arrow would seem to be where Continue leads.
  if (asks && shown && retreat)
    return sheetPanel(context, { title: 'Battle', scene: { focus: [retreat.hex] } });
  const brief = <BattleInBrief scenario={context.scenario} battle={fought} />;
  if (step === 'retreat' && retreat) return retreatPanel(context, retreat, brief);
  if (!attack) throw new Error('No combat is in progress.');
  return step === 'advance' ? advancePanel(context, attack, brief) : grandAssaultPanel(context, attack);
}
