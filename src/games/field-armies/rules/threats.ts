// The attack that the viewer has most to fear in an area.
import { SeededDice, seedFrom } from '../../../engine/dice';
import { at, best, lastOf, unique } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf, type Side } from '../../../engine/side';
import { type Assault, groundTerms, unitTerms, valueOf } from './battlefield-value';
import { bestCommitment, bestUnits } from './commitment';
import type { Event } from './events';
import { imagine } from './imagine';
import { oddsOf } from './odds';
import { nextMoveOf } from './reach';
import { routesFor } from './routes';
import type { Scenario } from './scenario';
import { type ArmyId, type Board, boxIn, sleighAt, sleighOf, sleighsOf, type View } from './state';
import { costOf, MOST_TO_SAIL } from './travel-costs';

export interface Approach extends Assault {
  army: ArmyId;
  rp: number;
  /** It cannot come until next turn. */
  later: boolean;
}

/** Every way in which an enemy army could come to an area, the cheapest first. Those of this turn put the rest out of mind. */
export function approachesTo(scenario: Scenario, board: Board, side: Side, area: AreaId): Approach[] {
  const all = sleighsOf(board, enemyOf(side)).flatMap((sleigh) => {
    const next = nextMoveOf(scenario, board, sleigh);
    if (!next) return [];
    return routesFor(scenario, next.board, sleigh.id)
      .filter(({ path }) => lastOf(path) === area)
      .map(({ army, way, path }) => ({
        ...{ army, way, area, from: at(path, path.length - 2), later: next.later },
        rp: costOf(scenario, next.board, sleigh.side, way, path),
      }));
  });
  return (all.every(({ later }) => later) ? all : all.filter(({ later }) => !later)).sort(
    (a, b) => a.rp - b.rp,
  );
}

export interface Threat extends Approach {
  others: number;
  /** The chance of holding, against the strongest and the weakest that he is likely to be. Null without the defender's box. */
  holds: number[] | null;
}

/** To the army that stands there. Null if nobody can reach it. */
export function threatTo(
  scenario: Scenario,
  view: View,
  side: Side,
  area: AreaId,
  log?: readonly Event[],
): Threat | null {
  const attacker = enemyOf(side);
  const approaches = approachesTo(scenario, view.board, side, area);
  const defender = sleighAt(view.board, area);
  if (!defender || approaches.length === 0) return null;
  const board = at(approaches, 0).later ? { ...view.board, effects: [] } : view.board;
  const secrets = imagine(scenario, view, new SeededDice(seedFrom(1))).secrets[attacker];
  // An army that must spend all its side's RP to come is the less likely to.
  const menace = (approach: Approach) => {
    const box = boxIn(secrets, approach.army);
    if (approach.way === 'sea' && box.units.length > MOST_TO_SAIL) return -Infinity;
    const { commander } = sleighOf(board, approach.army);
    const units = bestUnits(scenario, board, { box, commander, garrison: null });
    const ground = groundTerms(scenario, board, approach, attacker, side);
    return valueOf(unitTerms(units)) - valueOf(ground) - approach.rp;
  };
  const worst = best(approaches, menace) ?? at(approaches, 0);
  const others = unique(approaches.map(({ army }) => army)).length - 1;

  const box = view.own?.boxes[defender.id];
  if (!box) return { ...worst, others, holds: null };
  const force = { box, commander: defender.commander, garrison: board.garrisons[area] ?? null };
  const commitment = bestCommitment(scenario, board, force);
  const odds = oddsOf(
    scenario,
    { ...view, board },
    { ...worst, attacker, side, commitment, foe: worst.army },
    log,
  );
  return { ...worst, others, holds: odds.map(({ attackerWins }) => 1 - attackerWins) };
}
