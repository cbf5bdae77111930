// The questions of a combat, as they are asked on the map.
import { at, lastOf, toggled, unique } from '../../../../engine/lists';
import { enemyOf } from '../../../../engine/side';
import { count } from '../../../../ui/common/words';
import { type Panel, pickPanel, sheetPanel, sitePanel } from '../../../../ui/kit/panel-builders';
import type { Arrow } from '../../../../ui/map/scene';
import type { ActionOf } from '../../rules/actions';
import { grandAssaultOf } from '../../rules/assault';
import { chancesOf, grandChancesOf, threatTo } from '../../rules/chances';
import { defaultRetreat } from '../../rules/default-retreat';
import { oddsOf } from '../../rules/odds';
import { mayStand, retreatCost, retreatPaths } from '../../rules/retreats';
import type { Scenario } from '../../rules/scenario';
import type { Attack, Board, Retreat, UnitId } from '../../rules/state';
import { hexOf, unitsAt } from '../../rules/units';
import type { PanelProps } from '../panel-props';
import { percent } from '../unit-words';
import { AttackOdds, flankMarks, Terms } from './AttackOdds';
import type { BattleControls } from './useBattle';
import { valueWords } from './words';

const hasWorks = (board: Board, units: readonly UnitId[]) =>
  units.some((unit) => at(board.units, unit).works > 0);

export const advanceWarning = (board: Board, units: readonly UnitId[]) =>
  hasWorks(board, units) ? 'Whoever advances gives up his works.' : null;

export function retreatLoss(scenario: Scenario, board: Board, { path }: ActionOf<'retreat'>): string | null {
  const lost = board.retreat && retreatCost(scenario, board, board.retreat, path);
  return lost ? `Passing the enemy costs ${lost} manpower.` : null;
}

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

function retreatPanel(context: PanelProps, retreat: Retreat, showCard: () => void): Panel {
  const { scenario, names, view, selection } = context;
  const { hex, kind } = retreat;
  const sites = retreatPaths(scenario, view, retreat).map(({ path }) => ({ area: lastOf(path), path }));
  const path = (
    sites.find(({ area }) => area === selection.target) ??
    defaultRetreat(scenario, view) ??
    at(sites, 0)
  ).path;
  const [action, end] = [{ type: 'retreat', path } as const, lastOf(path)];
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
    reading: !!cavalry,
    title: `${units.length > 2 ? count(units.length, 'unit') : names.units(units)} ${state}`,
    aside: 'Tap a lit hex',
    hint: cavalry?.hint ?? `To ${names.place(end)}.`,
    warning:
      retreatLoss(scenario, view, action) ??
      (mayStand(retreat) && hasWorks(view, units) && 'Leaving gives up the works.'),
    more: cavalry?.more,
    undo: 'icon',
    buttons: [
      mayStand(retreat) ? { label: 'Stand', act: { type: 'stand' } } : { label: 'Dice', onClick: showCard },
    ],
    answer: { label: verb, note: `to ${names.area(end)}`, act: action },
  });
}

function grandAssaultPanel(context: PanelProps, attack: Attack): Panel {
  const { scenario, names, view, selection, select } = context;
  const stacks = grandAssaultOf(scenario, view, attack)?.stacks ?? [];
  const { picked = stacks.map(({ hex }) => hex) } = selection;
  const { wins, joins, full } = grandChancesOf(scenario, view, attack, picked);
  const odds = oddsOf(scenario, view, full);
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
    chipsLabel: 'Who is called on, and the chance that they join',
    chips: stacks.map(({ hex, units }) => ({
      key: hex,
      label: names.units(units),
      count: picked.includes(hex) ? percent(at(joins, picked.indexOf(hex))) : undefined,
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

function advancePanel(context: PanelProps, attack: Attack, showCard: () => void): Panel {
  const { names, view } = context;
  return pickPanel(context, ({ picked, choice }) => ({
    scene: {
      arrows: arrowsOf(view, { ...attack, attackers: picked }),
      focus: [attack.target],
      named: [attack.target],
    },
    title: `Advance into ${names.area(attack.target)}?`,
    news: [],
    warning: advanceWarning(view, picked),
    chipsLabel: 'Who advances',
    chips: attack.attackers.map((unit) => ({ key: unit, label: names.unit(unit), ...choice(unit) })),
    undo: 'icon',
    buttons: [
      { label: 'Dice', onClick: showCard },
      picked.length > 0 && { label: 'Stay', act: { type: 'advance', units: [] } as const },
    ],
    verb: picked.length > 0 ? 'Advance' : 'Stay',
  }));
}

/** For the steps `retreat`, `grand-assault` and `advance`. */
export function combatPanel(context: PanelProps, { show }: Pick<BattleControls, 'show'>): Panel {
  const { step, retreat, attack } = context.view;
  if (step === 'retreat' && retreat) return retreatPanel(context, retreat, show);
  if (!attack) throw new Error('No combat is in progress.');
  return step === 'advance' ? advancePanel(context, attack, show) : grandAssaultPanel(context, attack);
}
