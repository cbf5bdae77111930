// Raids and reconnaissance. Cavalry counts by its steps.
import { best, without } from '../../../../engine/lists';
import { type AreaId, distances, distancesFrom } from '../../../../engine/map';
import { enemyOf, SIDES } from '../../../../engine/side';
import type { ActionOf } from '../actions';
import { setUnits } from '../armies';
import { boxOf, type Game, setSecrets, spend, tell } from '../game';
import { isBarred, removeDepot } from '../ground';
import { useMarker } from '../movement';
import { noteReduced } from '../notes';
import type { Scenario } from '../scenario';
import {
  type ArmyId,
  type Board,
  type Box,
  isWrecked,
  type Report,
  type Sleigh,
  sleighAt,
  sleighOf,
  sleighsOf,
} from '../state';
import { afterHits, armOf, MOST_UNITS, stepsIn, type Unit } from '../units';
import { ruleOf } from './entries';
import { earn } from './points';

export const RAID_RP = 1;
/** What a raid must beat where nobody opposes it, and what a garrison adds to that. */
export const [UNOPPOSED, GARRISON] = [4, 2];
/** Enemy cavalry this many links from the target rides out to thwart it. */
export const PURSUIT = 2;
/** The least and the most units of a small, a middling and a large army. */
const SIZES = [
  [1, 3],
  [4, 7],
  [8, MOST_UNITS],
] as const;

const horseOf = ({ units }: Box) => units.filter((unit) => armOf(unit) === 'cavalry');
export const cavalryIn = (box: Box) => stepsIn(horseOf(box));

/** Enemy depots and railroads with no army on them, in reach by no closed crossing or neutral ground. */
export function raidSites(scenario: Scenario, board: Board, { side, area: from }: Sleigh): AreaId[] {
  const rule = ruleOf(scenario, 'cavalry-raids');
  if (!rule) return [];
  const away = distances(
    scenario.map,
    [from],
    ({ to, link }) => board.control[to] !== null && !isBarred(scenario, board, side, link),
  );
  return [...away.keys()].filter(
    (area) =>
      (away[area] ?? Infinity) <= rule.reach &&
      board.control[area] === enemyOf(side) &&
      !sleighAt(board, area) &&
      !isWrecked(board, area) &&
      (board.depots.includes(area) || Boolean(scenario.map.rails[area]?.length)),
  );
}

export const guardAt = ({ garrisons }: Board, area: AreaId) =>
  UNOPPOSED + (garrisons[area] === null ? 0 : GARRISON);

/** The least roll with which a raid succeeds, if nobody thwarts it. */
export const raidNeeds = (board: Board, box: Box, area: AreaId) =>
  Math.max(1, guardAt(board, area) + 1 - cavalryIn(box));

/** The armies that would pursue a raid on an area, if they have cavalry. */
export const pursuersOf = ({ map }: Scenario, board: Board, { side }: Sleigh, area: AreaId) =>
  sleighsOf(board, enemyOf(side)).filter(
    (each) => (distancesFrom(map, area)[each.area] ?? Infinity) <= PURSUIT,
  );

export function raidWithCavalry(game: Game, { army, area }: ActionOf<'cavalry-raid'>): void {
  const { scenario, board, dice } = game;
  const sleigh = sleighOf(board, army);
  const { side } = sleigh;
  const horse = ({ id }: Sleigh) => cavalryIn(boxOf(game, id));
  spend(game, side, RAID_RP);
  useMarker(game, army);
  const pursuer = best(pursuersOf(scenario, board, sleigh, area).filter(horse), horse);
  const roll = { die: dice.roll(), steps: horse(sleigh), guard: guardAt(board, area) };
  const total = roll.die + roll.steps;
  const chase = pursuer && { army: pursuer.id, die: dice.roll(), steps: horse(pursuer) };
  const thwarted = !!chase && chase.die + chase.steps >= total;
  const succeeded = !thwarted && total > roll.guard;
  const own = thwarted ? { ...roll, pursuit: { die: chase.die, struck: maul(game, army) } } : roll;
  const thwartedBy = thwarted ? chase.army : null;
  tell(game, { type: 'cavalry-raided', side, army, area, succeeded, thwartedBy, own });
  if (chase) tell(game, { type: 'pursued', side: enemyOf(side), area, thwarted, ...chase });
  if (!succeeded) return;
  const unrepaired = (board.wrecked ?? []).filter(({ until }) => until >= board.turn);
  board.wrecked = [...unrepaired, { area, until: board.turn + 1 }];
  if (!board.depots.includes(area)) return;
  removeDepot(game, enemyOf(side), area, true);
  earn(game, { side, source: 'raid', area, points: ruleOf(scenario, 'cavalry-raids')?.points ?? 0 });
}

/** One hit on its strongest cavalry, unless that would be the end of the army. Returns the unit that took it. */
function maul(game: Game, army: ArmyId): Unit | null {
  noteReduced(game, army, 'losses');
  const box = boxOf(game, army);
  const [unit] = horseOf(box);
  if (unit === undefined || stepsIn(box.units) === 1) return null;
  const left = afterHits(unit, 1);
  setUnits(game, army, [...without(box.units, [unit]), ...(left === null ? [] : [left])]);
  return unit;
}

/** As a turn opens, each enemy army is looked at by the strongest cavalry in reach of it. */
export function reconnoitre(game: Game): void {
  const { scenario, board, dice } = game;
  const rule = ruleOf(scenario, 'reconnaissance');
  if (!rule) return;
  const horse = ({ id }: Sleigh) => cavalryIn(boxOf(game, id));
  for (const side of SIDES) {
    const reports: Report[] = [];
    for (const enemy of sleighsOf(board, enemyOf(side))) {
      const away = distancesFrom(scenario.map, enemy.area);
      const near = sleighsOf(board, side).filter(({ area }) => (away[area] ?? Infinity) <= rule.reach);
      const steps = Math.max(0, ...near.map(horse));
      if (steps === 0) continue;
      const die = horse(enemy) > 0 ? dice.roll() : null;
      const screened = die !== null && die + steps <= dice.roll() + horse(enemy);
      const box = boxOf(game, enemy.id);
      const { length } = box.units;
      const size = steps > 1 ? ([length, length] as const) : SIZES.find(([, most]) => length <= most);
      const { id: army, area } = enemy;
      const report = {
        army,
        area,
        size: screened ? null : (size ?? null),
        box: steps > 2 && !screened ? box : null,
      };
      reports.push(report);
      const told = die !== null && (screened || report.box !== null);
      tell(game, { type: 'scouted', side, report, ...(told && { roll: { die, steps } }) });
    }
    setSecrets(game, side, { reports });
  }
}
