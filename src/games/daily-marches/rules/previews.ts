// What a player weighs before a march: where it may reach, and what comes of stopping there.
import { sideBetween } from '../../../engine/hexes';
import { at, timesIn, unique } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import type { Refusal } from './actions';
import { isCautious, marcherOf, paceOf } from './activation';
import { chancesOf } from './chances';
import { isScreen } from './marching';
import { attackFrom, oddsOf } from './odds';
import { canRetreat } from './retreats';
import { attackRefusal, canForce, pathTo, reach, type Stop, targetsAt, walk } from './routes';
import type { Scenario } from './scenario';
import type { Attack, Board, LeaderId, Marcher, UnitId } from './state';
import { FACES, forcedPoints } from './straggling';
import { isInfantry } from './units';
import { scoreOf } from './victory';
import { has, OCCUPIED, presenceOf } from './zones';

/** The movement points that these units would share, once for each way that the dice can fall. */
export function pointsRolled(
  scenario: Scenario,
  board: Board,
  units: readonly UnitId[],
  leader: LeaderId | null,
) {
  const { dice, bonus } = paceOf(scenario, board, units, leader);
  const totals = dice === 1 ? FACES : FACES.flatMap((first) => FACES.map((second) => first + second));
  return totals.map((total) => Math.max(0, total + bonus));
}

/** For each other hex, the share of the rolls on which the marcher can enter it, or attack the enemy in it. */
function sharesOf(scenario: Scenario, board: Board, marcher: Marcher, rolls: number[], cautious?: boolean) {
  const ways = new Map<AreaId, number>();
  for (const points of unique(rolls)) {
    const stops = reach(scenario, board, { ...marcher, points }, cautious);
    const targets = unique(stops.flatMap((stop) => targetsAt(scenario, board, marcher, stop)));
    for (const hex of [...stops.slice(1).map((stop) => stop.hex), ...targets])
      ways.set(hex, (ways.get(hex) ?? 0) + timesIn(rolls, points));
  }
  return new Map([...ways].map(([hex, times]) => [hex, times / rolls.length]));
}

/** Before the roll, for one of the units that would share it, without a forced march. */
export function reachChances(
  scenario: Scenario,
  board: Board,
  unit: UnitId,
  units: readonly UnitId[],
  leader: LeaderId | null,
) {
  const marcher = marcherOf(scenario, board, unit, 0, leader);
  const rolls = pointsRolled(scenario, board, units, leader);
  return sharesOf(scenario, board, marcher, rolls, isCautious(scenario, leader));
}

/** The hexes that only a forced march would reach. */
export function forcedChances(scenario: Scenario, board: Board, marcher: Marcher): Map<AreaId, number> {
  if (!canForce(board, marcher)) return new Map();
  const sure = sharesOf(scenario, board, marcher, [marcher.points]);
  const rolls = FACES.map((die) => marcher.points + forcedPoints(die));
  return new Map([...sharesOf(scenario, board, marcher, rolls)].filter(([hex]) => !sure.has(hex)));
}

/** Every attack that the marcher can make from these stops: the best first, and of two alike the nearer. */
export function attacksFrom(scenario: Scenario, board: Board, marcher: Marcher, stops: readonly Stop[]) {
  return stops
    .flatMap((stop) =>
      targetsAt(scenario, board, marcher, stop).map((target) => {
        const [then, attack] = attackFrom(board, marcher, stop, target);
        return { stop, board: then, attack, odds: oddsOf(scenario, then, attack) };
      }),
    )
    .sort((a, b) => b.odds.modifier - a.odds.modifier || a.stop.cost - b.stop.cost);
}

/** Before the roll: the unit's chance to win its best attack on a hex, for each roll on which it can make one. */
export function winsByRoll(
  scenario: Scenario,
  board: Board,
  marcher: Marcher,
  rolls: readonly number[],
  target: AreaId,
): number[] {
  return unique(rolls).flatMap((points) => {
    const rolled = { ...marcher, points };
    const beside = reach(scenario, board, rolled).filter(({ hex }) =>
      sideBetween(scenario.hexes, hex, target),
    );
    const way = attacksFrom(scenario, board, rolled, beside).find(({ attack }) => attack.target === target);
    if (!way) return [];
    const { wins } = chancesOf(scenario, way.board, way.attack);
    return rolls.flatMap((each) => (each === points ? wins : []));
  });
}

/** Whether the defenders are cavalry who may leave before this attack is made. */
export const mayRetire = (
  scenario: Scenario,
  board: Board,
  { attackers, target }: Pick<Attack, 'attackers' | 'target'>,
) =>
  isInfantry(scenario, at(attackers, 0)) &&
  isScreen(scenario, board, target) &&
  !board.march?.asked.includes(target) &&
  canRetreat(scenario, board, { hex: target, kind: 'cavalry' });

/** `points` is what it adds to the marcher's side of the score, as things stand. */
export function effectsOf(scenario: Scenario, board: Board, { unit }: Marcher, stop: Stop) {
  const [path, was] = [pathTo(stop), at(board.units, unit)];
  const { side } = at(scenario.units, unit);
  const taken = isInfantry(scenario, unit) ? path.slice(1) : [];
  const after = {
    ...board,
    units: board.units.with(unit, { ...was, hex: stop.hex }),
    control: board.control.map((holder, nth) =>
      taken.includes(at(scenario.objectives, nth)) ? side : holder,
    ),
  };
  const gain = scoreOf(scenario, after) - scoreOf(scenario, board);
  return {
    disorganises: stop.slipped && !was.disorganised && !sideBetween(scenario.hexes, was.hex, stop.hex)?.road,
    leavesWorks: path.length > 1 && was.works > 0,
    dropsPontoon: path.length > 1 && was.laying >= 0,
    points: side === scenario.campaign.victory.side ? gain : 0 - gain,
  };
}

/** The last move brings the next roll, cavalry that is met is asked, and a search shows what is hidden. */
export const canBeUndone = ({ deployment }: Scenario, { march, hidden, active }: Board, stop: Stop) =>
  (march?.marchers.length ?? 0) > 1 && !stop.inZone && (hidden.length === 0 || deployment?.side === active);

/** Why a marcher can neither enter a hex nor attack it. */
export function whyUnreached(scenario: Scenario, board: Board, marcher: Marcher, hex: AreaId): Refusal {
  const tireless = { ...marcher, points: Infinity };
  if (sharesOf(scenario, board, marcher, [Infinity]).has(hex)) return 'too-far';
  const beside = reach(scenario, board, tireless).find((stop) => sideBetween(scenario.hexes, stop.hex, hex));
  if (!beside) return 'stopped-by-zone';
  if (has(presenceOf(scenario, board, enemyOf(board.active)), hex, OCCUPIED))
    return attackRefusal(board, marcher, beside) ?? 'no-target';
  const step = walk(scenario, board, tireless, [...pathTo(beside), hex]);
  return typeof step === 'string' ? step : 'too-far';
}
