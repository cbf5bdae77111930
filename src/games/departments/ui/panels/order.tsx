// An order that has been given, or is about to be: when it ends, what it risks, and the other ways to do it.
import { Ban } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { at, lastOf, unique } from '../../../../engine/lists';
import { clamp } from '../../../../engine/clamp';
import type { AreaId } from '../../../../engine/map';
import { enemyOf } from '../../../../engine/side';
import { RuleLink } from '../../../../ui/common/RuleLink';
import { anyOf, capitalised, count, listOf, NATION, oneStop } from '../../../../ui/common/words';
import { type ControlOf, type PanelSpec, present } from '../../../../ui/kit/panel-builders';
import type { Action, Instruction } from '../../rules/actions';
import { DEPOT_GUARD, raidTurns } from '../../rules/cavalry';
import { dateOf } from '../../rules/calendar';
import { drillOf, transportsFor } from '../../rules/forces';
import {
  battleOn,
  feedingAt,
  hungryHalt,
  navalFightOn,
  raidAgainst,
  sailingDay,
  tooFewFor,
} from '../../rules/outlook';
import { arrivalDays, freeTransports, isEnemyFort, raidMilesFrom } from '../../rules/routes';
import { isCity } from '../../rules/scenario';
import {
  DAYS,
  type Force,
  type Sighting,
  type Stance,
  type Step,
  type Way,
  type Work,
} from '../../rules/state';
import { enemiesIn, entersNeutral, routeBy } from '../../rules/ways';
import { roomDugBy } from '../../rules/works';
import { dayWords, orderWords } from '../force-words';
import { ageOf, BY_WAY, forceName, menName, shipsName, WORK } from '../names';
import {
  objectionTo,
  type Ordered,
  type PanelProps,
  picking,
  pieceName,
  type Selection,
} from '../panel-props';
import { STEP_RULES } from '../rule-links';
import { orderArrows } from '../scene';

type Prospect = NonNullable<ReturnType<typeof battleOn>>;
type Spec = PanelSpec<Action, Selection>;

export const moving = ({ id }: Force, route: readonly Step[]): Instruction => ({
  type: 'order',
  force: id,
  order: { kind: 'move', route },
});

/** Gives an order, or says why it cannot be given. A march into neutral country, or so far that its day was not shown, is only proposed. */
export function give(context: PanelProps, piece: Ordered, instruction: Instruction, isFar = false): void {
  const { view, selection, select } = context;
  const objection = objectionTo(context, instruction);
  const order = instruction.type === 'order' ? instruction.order : null;
  if (objection) select({ ...selection, objection });
  else if (order?.kind === 'move' && (isFar || entersNeutral(view, order.route)))
    select({ ...picking(piece), proposed: order.route });
  else context.actAndSelect(instruction, { ordered: piece.id });
}

/** The chance rests on a sighting, so it is only ever rough. It is reckoned once the tap has been answered. */
function Odds({ piece, chance, children }: { piece: Ordered; chance: () => number; children: string }) {
  const [percent, setPercent] = useState<number>();
  useEffect(() => setPercent(clamp(5 * Math.round(20 * chance()), 5, 95)), [chance]);
  return (
    <p class={`odds ${piece.side}`} role="status">
      <span class="odds-bar">
        <i />
        <i style={{ width: `${percent ?? 0}%` }} />
      </span>
      <RuleLink rule={STEP_RULES.battle}>
        <b>About {percent ?? '…'}% to win</b>
      </RuleLink>{' '}
      {oneStop(children)}
    </p>
  );
}

const dated = ({ view }: PanelProps, { turn }: Sighting) =>
  turn < view.turn ? ` (${ageOf(view.turn - turn)})` : '';

function battleLines(context: PanelProps, force: Force, goal: AreaId, { enemy, odds }: Prospect) {
  const { names } = context;
  const place = enemy.area === goal ? '' : ` at ${names.area(enemy.area)}`;
  if (!odds) return <p>{`The enemy is${place || ' there'}, but was not counted${dated(context, enemy)}.`}</p>;
  const { others, leading, unwilling, declines, invests } = odds;
  const helped = others.length > 0 ? `, with ${listOf(others.map(forceName))}` : '';
  const instead = force.area === goal ? 'keep up the siege' : invests ? 'lay siege instead' : 'stay back';
  const why = leading.stance === 'discretion' ? 'dislikes the odds' : 'has orders not to attack';
  const who = capitalised(forceName(leading));
  return (
    <>
      <Odds piece={force} chance={() => odds.chance}>
        {`against ${menName(enemy.men ?? 0)}${odds.inFort ? ' in a fort' : ''}${place}${dated(context, enemy)}${helped}.`}
      </Odds>
      {unwilling.length > 0 && (
        <p class="note">
          {declines
            ? `${who} ${why}, and will ${instead}.`
            : `If ${who} is ${anyOf(unwilling)}, he will ${instead}.`}
        </p>
      )}
    </>
  );
}

/** Each takes the choice from the general, and a second tap gives it back. */
function stanceChips(context: PanelProps, force: Force, { odds }: Prospect): ControlOf<PanelProps>[] {
  const chip = (label: string, stance: Stance) => {
    const chosen = force.stance === stance;
    const told = { type: 'stance', force: force.id, stance: chosen ? 'discretion' : stance } as const;
    return { label, chosen, onClick: () => context.actAndSelect(told, context.selection) };
  };
  return [odds?.invests && chip('Besiege', 'hold'), chip('Must attack', 'attack')];
}

const WAYS: Record<Way, string> = { march: 'March', rail: 'Rail', river: 'River', sea: 'Sea' };

const NO_WAY: Record<Way, string> = {
  march: 'No road leads there.',
  rail: 'No train would help: trains need undamaged track in your side’s hands.',
  river: 'No boat would help: no open river leads that way.',
  sea: 'No ship would help: a voyage runs from a port or a base of yours to a port.',
};

function wayChips(context: PanelProps, force: Force, route: readonly Step[]): ControlOf<PanelProps>[] {
  const { scenario, view, selection, select } = context;
  const goal = lastOf(route).to;
  const hasSea = force.side === 'union' && scenario.map.ports.length > 0;
  const ways = present<Way>(['march', 'rail', 'river', hasSea && 'sea']).map((way) => {
    const found = routeBy(scenario, view, force, goal, way);
    const label = WAYS[way];
    if (typeof found !== 'string')
      return {
        label,
        count: count(lastOf(arrivalDays(scenario, force, found)), 'day'),
        chosen: JSON.stringify(found) === JSON.stringify(route),
        onClick: () => give(context, force, moving(force, found)),
      };
    const needs = `${count(transportsFor(force), 'transport')}, and ${freeTransports(view, force) || 'none'} can be had`;
    const objection =
      found === 'no-way' ? NO_WAY[way] : `Too few transports: it needs ${needs}. Each carries two brigades.`;
    return { label, icon: Ban, onClick: () => select({ ...selection, objection }) };
  });
  return [
    ...ways.filter((chip) => !chip.icon),
    { label: 'By way of…', select: { ...picking(force), aim: 'via', target: goal } },
    ...ways.filter((chip) => chip.icon),
  ];
}

function moveSpec(context: PanelProps, force: Force, route: readonly Step[]): Spec {
  const { scenario, view, names } = context;
  const goal = lastOf(route).to;
  const feeding = feedingAt(scenario, view, force, route);
  const halt = hungryHalt(scenario, view, force, route);
  const needed = tooFewFor(scenario, view, force, goal);
  const battle = battleOn(scenario, view, force, route);
  const ships = enemiesIn(scenario, view).find(
    ({ area, ships }) => ships.length > 0 && route.some(({ to, by }) => to === area && by === 'river'),
  );
  const rations = force.rations >= DAYS ? `it has rations for ${force.rations} days` : 'it will go hungry';
  const remedy =
    view.departments.length > 1 ? 'Only its own department’s depots feed it.' : 'Build a depot nearer first.';
  const ways = capitalised(listOf(unique(route.map(({ by }) => BY_WAY[by]))));
  const fed = {
    line: 'A depot will feed it there.',
    country: 'It can live off the country there.',
    none: '',
  };
  const warnings = present([
    entersNeutral(view, route) &&
      `Kentucky is neutral. Troops that enter it drive it to the ${NATION[enemyOf(force.side)]}, with its cities and most of its men.`,
    feeding === 'none'
      ? `No supply there: ${rations}. ${remedy}`
      : halt !== undefined && `No supply at ${names.area(halt)}, on the way.`,
    needed !== null &&
      `It takes ${needed > 0 ? `${menName(needed)} men, some of them infantry,` : 'infantry'} to capture the city.`,
    ships && `Enemy ships at ${names.area(ships.area)}${dated(context, ships)} would stop the transports.`,
    dateOf(scenario, view.turn).winter && 'A march in winter costs a tenth of the men.',
  ]);
  return {
    title: `${capitalised(forceName(force))} to ${names.area(goal)}`,
    aside: <b>Arrives {dayWords(context, lastOf(arrivalDays(scenario, force, route)))}</b>,
    hint: `${ways}${drillOf(force) > 0 ? ', after drill' : ''}. ${fed[feeding]}`,
    warning: warnings.join(' '),
    more: battle && battleLines(context, force, goal, battle),
    chips: [...(battle ? stanceChips(context, force, battle) : []), ...wayChips(context, force, route)],
    chipsLabel: 'Ways to go',
  };
}

function workWords({ scenario }: PanelProps, force: Force, work: Work): string {
  const inCity = isCity(scenario, force.area);
  return {
    depot: `Ready at the end of this turn. It feeds forces 125 miles off by river, 100 by rail or 75 by road.`,
    dig: inCity
      ? `Each turn adds room for ${menName(roomDugBy(force))} men to the city’s fort.`
      : 'Fieldworks help it to defend, until it leaves.',
    stockpile: `Each turn stores rations for ${DAYS} days, to eat when no depot reaches it.`,
    repair: 'Trains run again once all the damage is mended.',
  }[work];
}

function detailsOf(context: PanelProps, piece: Ordered): Spec {
  const { scenario, view, names } = context;
  const who = capitalised(pieceName(piece));
  if ('ships' in piece) {
    const goal = piece.route.at(-1);
    if (goal === undefined) return { title: `${who} stays` };
    const fight = navalFightOn(scenario, view, piece);
    return {
      title: `Squadron to ${names.area(goal)}`,
      aside: <b>Arrives {dayWords(context, sailingDay(scenario, piece))}</b>,
      hint: isEnemyFort(scenario, view.board, piece.side, goal)
        ? 'It cannot pass the fort, but will help an attack on it.'
        : 'It helps in any battle where it lies, and closes the river to the enemy.',
      more: fight && (
        <Odds piece={piece} chance={() => fight.chance}>
          {`against ${shipsName(fight.enemy.ships)} at ${names.area(fight.enemy.area)}${dated(context, fight.enemy)}.`}
        </Odds>
      ),
      rule: STEP_RULES.squadrons,
    };
  }
  const { order } = piece;
  const assault = !order && battleOn(scenario, view, piece, []);
  if (assault)
    return {
      title: `${who} besieges ${names.area(piece.area)}`,
      hint: 'If he stays, the fort surrenders on its second turn without food.',
      more: battleLines(context, piece, piece.area, assault),
      chips: stanceChips(context, piece, assault),
    };
  if (!order) return { title: who, hint: orderWords(context, piece) };
  if (order.kind === 'move') return moveSpec(context, piece, order.route);
  if (order.kind === 'work')
    return {
      title: `${who} is to ${WORK[order.work]}`,
      hint: workWords(context, piece, order.work),
      rule: STEP_RULES.works,
    };
  const turns = raidTurns(raidMilesFrom(scenario, piece.area, view.board).get(order.target) ?? 0);
  const clash = raidAgainst(scenario, view, piece, order.target);
  return {
    title: `${who} raids ${names.area(order.target)}`,
    aside: <b>Away for {count(turns, 'turn')}</b>,
    hint: `It breaks the railroad, and burns a depot that under ${menName(DEPOT_GUARD)} men guard.`,
    more: clash && (
      <Odds piece={piece} chance={() => clash.chance}>
        {`against the cavalry at ${names.area(clash.enemy.area)}${dated(context, clash.enemy)}.`}
      </Odds>
    ),
    rule: STEP_RULES.cavalry,
  };
}

/** The piece may have an order that it has not yet been given. */
export function orderSpec(context: PanelProps, piece: Ordered): Spec {
  const arrows = orderArrows(context.scenario, context.view, piece);
  const path = [piece.area, ...arrows.flatMap((arrow) => arrow.path)];
  return {
    ...detailsOf(context, piece),
    objection: context.selection.objection,
    strip: true,
    chipsAtFoot: true,
    scene: { arrows, named: [at(path, 0), lastOf(path)], focus: path },
  };
}
