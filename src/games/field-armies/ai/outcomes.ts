// Where an order would leave things.
import { at, best, lastOf, sum, without } from '../../../engine/lists';
import { type AreaId, distancesFrom } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import type { ActionOf, Move } from '../rules/actions';
import { isStandIn } from '../rules/command';
import { inForce, hasEffect } from '../rules/in-force';
import { ruleOf } from '../rules/special';
import { battlePoints } from '../rules/special/points';
import type { Box } from '../rules/state';
import { inOrder, MOST_UNITS } from '../rules/units';
import { FULL_WEIGHT, groundTerms, valueOf } from '../rules/battlefield-value';
import { chanceOfRout, clash, mightOf, worn } from './might';
import { exchanged, type Force, forceAt, type Position } from './position';
import { isHopeless } from './prospect';
import type { Survey } from './survey';

export type Order = Move | ActionOf<'send'>;

export interface Future {
  chance: number;
  position: Position;
  /** The position if a winner chooses not to advance. */
  halted?: Position;
  /** In VP, what the position does not show. */
  extra?: number;
}

/** A detachment has no sleigh until it is really made. */
const UNLETTERED = -1;

export function withBox({ scenario, board }: Survey, force: Force, { units, commanders }: Box): Force {
  const named = commanders.length > 1 ? commanders.filter((id) => !isStandIn(scenario, id)) : commanders;
  const box = { units: inOrder(units), commanders: named.length > 0 ? named : commanders.slice(0, 1) };
  return { ...force, box, might: mightOf(scenario, board, box) };
}

export function joined(survey: Survey, force: Force, { units, commanders }: Box): Force | null {
  const { box } = force;
  if (!box || box.units.length + units.length > MOST_UNITS) return null;
  return withBox(survey, force, {
    units: [...box.units, ...units],
    commanders: [...box.commanders, ...commanders],
  });
}

export function parted(survey: Survey, force: Force, { units, commanders }: Box): Force | null {
  const { box } = force;
  return (
    box &&
    withBox(survey, force, {
      units: without(box.units, units),
      commanders: without(box.commanders, commanders),
    })
  );
}

/** None if the order no longer makes sense in this position. */
export function futuresOf(survey: Survey, position: Position, force: Force, order: Order): Future[] {
  if (order.type === 'send') {
    const traveller = { units: [], commanders: [order.commander] };
    const host = position.forces.find(({ id }) => id === order.to);
    const led = host && joined(survey, host, traveller);
    return led ? certain(exchanged(position, [force, host], [parted(survey, force, traveller), led])) : [];
  }
  const { path, detach } = order;
  const goal = lastOf(path);
  const rest = detach ? parted(survey, force, detach) : null;
  const mover = detach ? withBox(survey, { ...force, id: UNLETTERED, redoubt: false }, detach) : force;
  const met = forceAt(position, goal);
  if (met?.side === force.side) {
    const both = mover.box && joined(survey, met, mover.box);
    return both ? certain(exchanged(position, [force, met], [rest, both])) : [];
  }
  const garrison = survey.board.control[goal] === force.side ? 0 : at(position.garrisons, goal);
  if (met || garrison > 0) return battles(survey, position, order, { force, mover, rest, met, garrison });
  return certain(
    exchanged(position, [force], [rest, { ...mover, area: goal, redoubt: false, ready: false }]),
  );
}

const certain = (position: Position): Future[] => [{ chance: 1, position }];

interface Parties {
  force: Force;
  mover: Force;
  rest: Force | null;
  met: Force | undefined;
  garrison: number;
}

function battles(survey: Survey, position: Position, { way, path }: Move, parties: Parties): Future[] {
  const { scenario, board, temper } = survey;
  const { force, mover, rest, met, garrison } = parties;
  const [from, area] = [at(path, path.length - 2), lastOf(path)];
  const ground = (side: Force['side']) =>
    valueOf(groundTerms(scenario, board, { area, from, way }, force.side, side));
  const defence = (met?.might.value ?? 0) + garrison + ground(enemyOf(force.side));
  const edge = mover.might.value + ground(force.side) + temper.optimism - defence;
  if (isRash(survey, edge, area, mover)) return [];
  const { won, lost } = clash(edge, mover.might, met?.might, garrison);
  const after = (fighter: Force | undefined, hits: number, change: Partial<Force>): Force | null => {
    const might = fighter && worn(fighter.might, hits);
    return might ? { ...fighter, might, box: null, ...change } : null;
  };

  // An army that attacks from where it stands keeps its other markers, and can go on.
  const inPlace = way === 'foot' && path.length === 2 && !rest;
  const refuge = met && refugeOf(survey, position, met, from);
  const victors = after(mover, won.attacker, { area, redoubt: false, ready: inPlace });
  const beaten =
    refuge === undefined
      ? null
      : after(met, Math.max(won.defender - garrison, 0), { area: refuge, redoubt: false });
  const taken = exchanged(position, [force, met], [rest, victors, beaten]);
  const repulsed =
    way === 'foot'
      ? [rest, after(mover, lost.attacker, { area: from, redoubt: inPlace && force.redoubt, ready: false })]
      : [after(force, lost.attacker, { ready: false })];
  const garrisons = position.garrisons.with(area, 0);
  const unmoved =
    way === 'foot'
      ? [rest, after(mover, won.attacker, { area: from, redoubt: inPlace && force.redoubt, ready: inPlace })]
      : [after(force, won.attacker, { redoubt: false, ready: false })];
  // A march that attacks has already left its post, so only a sortie or a landing is worth halting.
  const halts = inPlace || way !== 'foot';
  return [
    {
      chance: won.chance,
      position: { ...taken, garrisons },
      ...(halts && { halted: { ...exchanged(position, [force, met], [...unmoved, beaten]), garrisons } }),
      extra:
        (laurelsOf(survey) * chanceOfRout(edge)) / won.chance +
        pointsFor(survey, won.attacker, Math.max(won.defender, garrison)),
    },
    {
      chance: lost.chance,
      // To be wiped out is no way to save a sleigh's upkeep.
      extra: (repulsed.at(-1) ? 0 : -survey.upkeep) - pointsFor(survey, lost.defender, lost.attacker),
      position: exchanged(position, [force, met], [...repulsed, after(met, lost.defender, {})]),
    },
  ];
}

/** A long shot only wastes men, until the last turn leaves nothing to save them for. One repulse ruins a small army. */
function isRash(
  { scenario, board, temper, worth }: Survey,
  edge: number,
  area: AreaId,
  { might }: Force,
): boolean {
  const prize = at(worth, area);
  const isDesperate = board.turn === scenario.lastTurn || prize > 100;
  return isDesperate ? isHopeless(edge, prize) : edge < temper.daring + (might.units < FULL_WEIGHT ? 2 : 0);
}

/** In VP, what a battle's winner scores for those hits. */
function pointsFor({ scenario, scale }: Survey, winner: number, loser: number): number {
  const men = ruleOf(scenario, 'points')?.menPerHit;
  return men ? battlePoints(Math.round(winner) * men, Math.round(loser) * men) / scale : 0;
}

/** What this turn's cards have staked on a significant victory. */
function laurelsOf({ board, side, step }: Survey): number {
  if (board.accounts[side].wonSignificantly) return 0;
  const reprieve = hasEffect(board, side, 'win-or-sack') ? 3 * step : 0;
  return reprieve + sum(inForce(board, side, 'win-for-vp'), ({ vp }) => vp);
}

/** Where a beaten defender would probably go. With nowhere, he surrenders. */
function refugeOf(
  { scenario: { map }, board }: Survey,
  position: Position,
  { side, area }: Force,
  from: AreaId,
) {
  const away = distancesFrom(map, from);
  const isOpen = (to: AreaId) =>
    to !== from &&
    (forceAt(position, to)?.side ?? side) === side &&
    (board.control[to] === side || (board.control[to] !== null && !position.garrisons[to]));
  return best(
    at(map.exits, area)
      .map(({ to }) => to)
      .filter(isOpen),
    (to) => at(away, to) + (board.control[to] === side ? 1 : 0) - (forceAt(position, to) ? 2 : 0),
  );
}
