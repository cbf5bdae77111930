// What a player weighs before a combat, over every roll that comes first.
import { hexDistance, hexesWithin } from '../../../engine/hexes';
import { at, best, sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import { commanded, grandAssaultOf, strongestFirst } from './assault';
import { DIFFERENCES, effectOf } from './chart';
import { delayModifier, marcherFor } from './marching';
import { attackBy, type Odds, oddsOf, prospectsOf } from './odds';
import type { Scenario } from './scenario';
import { type Attack, type Board, MOST_FATIGUE, type UnitId } from './state';
import { FACES } from './straggling';
import { hexOf, onMap, sideOfUnit, strengthAt } from './units';
import { has, OCCUPIED, presenceOf } from './zones';

export type Chances = ReturnType<typeof prospectsOf>;

/** Who attacks, on each of some equally likely rolls. The fatigue is the mean that the combat adds to the freshest. */
function meanOver(scenario: Scenario, board: Board, attack: Attack, rolls: readonly UnitId[][], tired = 0) {
  const all: Chances = { wins: 0, routs: 0, disorganised: 0, attackerLoss: 0, defenderLoss: 0, fatigue: 0 };
  for (const attackers of rolls.filter(({ length }) => length > 0)) {
    const made = { ...attack, attackers };
    const odds = oddsOf(scenario, board, made);
    const room = MOST_FATIGUE - tired - Math.min(...attackers.map((unit) => at(board.units, unit).fatigue));
    const fatigue = sum(
      DIFFERENCES,
      ({ difference, chance }) =>
        chance * Math.min(room, effectOf(difference + odds.modifier, 'attacker', odds.strength[0]).fatigue),
    );
    const each = { ...prospectsOf(board, made, odds), fatigue };
    for (const key of Object.keys(all) as (keyof Chances)[]) all[key] += each[key] / rolls.length;
  }
  return all;
}

/** The highest die on which a leader with this command sends in more than so many. */
export const mostToGoIn = (command: number, ahead = 0) =>
  FACES.filter((die) => commanded(command, die) > ahead).length;

/**
 * For an assault whose leader has yet to roll, `goesIn` is the chance that anybody attacks and `whole` that all do,
 * and the rest allow for both. Its own fatigue is counted if it has yet to be ordered.
 */
export function chancesOf(scenario: Scenario, board: Board, attack: Attack) {
  const { leader, attackers } = attack;
  const unrolled = leader !== undefined && board.step !== 'grand-assault';
  const rolls = unrolled
    ? FACES.map((die) =>
        strongestFirst(board, attackers).slice(0, commanded(at(scenario.leaders, leader).command, die)),
      )
    : [[...attackers]];
  const tired = Number(unrolled && board.step === 'initiative');
  const mean = meanOver(scenario, board, attack, rolls, tired);
  const share = (least: number) => rolls.filter(({ length }) => length >= least).length / rolls.length;
  return { ...mean, fatigue: mean.fatigue + tired, goesIn: share(1), whole: share(attackers.length) };
}

/** With these hexes called on, in this order. `joins` is the chance of each, and `full` the attack with them all. */
export function grandChancesOf(scenario: Scenario, board: Board, attack: Attack, hexes: readonly AreaId[]) {
  const { stacks = [], command = 0, approval = null } = grandAssaultOf(scenario, board, attack) ?? {};
  const unitsIn = (hex: AreaId) => stacks.find((each) => each.hex === hex)?.units ?? [];
  const joinedBy = (many: number) => [...attack.attackers, ...hexes.slice(0, many).flatMap(unitsIn)];
  const numbers = FACES.map((die) => commanded(command, die));
  const approved = approval === null ? 1 : FACES.filter((die) => die < approval).length / 6;
  const [tried, alone] = [
    meanOver(scenario, board, attack, numbers.map(joinedBy)),
    chancesOf(scenario, board, attack),
  ];
  return {
    wins: approved * tried.wins + (1 - approved) * alone.wins,
    joins: hexes.map((_, nth) => (approved * numbers.filter((many) => many > nth).length) / 6),
    full: { ...attack, attackers: joinedBy(hexes.length) },
  };
}

/** A refused flank's +1 is given up for a real one, so the two are weighed together. */
export const flankValue = ({ terms }: Odds) =>
  sum(terms, ({ kind, value }) => (kind === 'flank' || kind === 'refused' ? value : 0));

const HELPERS = 3;

/** The place for one of the nearest other units that would do most for the flank, if any would help. */
export function flankMove(scenario: Scenario, board: Board, attack: Attack) {
  const { hexes } = scenario;
  const { attackers, target } = attack;
  const side = sideOfUnit(scenario, at(attackers, 0));
  const enemy = presenceOf(scenario, board, enemyOf(side));
  const away = (unit: UnitId, hex: AreaId) => hexDistance(hexes, hexOf(board, unit), hex);
  const places = hexesWithin(hexes, target, 2).filter(
    (hex) => !has(enemy, hex, OCCUPIED) && hexes.ground[hex] !== 'water' && hexes.ground[hex] !== 'mountain',
  );
  const moves = onMap(scenario, board, side)
    .filter((unit) => !attackers.includes(unit) && at(board.units, unit).fatigue < MOST_FATIGUE)
    .sort((a, b) => away(a, target) - away(b, target))
    .slice(0, HELPERS)
    .flatMap((unit) =>
      places.map((hex) => {
        const units = board.units.with(unit, { ...at(board.units, unit), hex });
        return { unit, hex, value: flankValue(oddsOf(scenario, { ...board, units }, attack)) };
      }),
    );
  const move = best(moves, ({ unit, hex, value }) => value * 1000 - away(unit, hex));
  return move && move.value > flankValue(oddsOf(scenario, board, attack)) ? move : null;
}

/**
 * What cavalry in a hex faces if it stands. If the marcher has only come alongside, the attack is not `declared`,
 * and is the plain one that he could make later. `delay` is the least and most movement that retiring costs him.
 */
export function threatTo(scenario: Scenario, board: Board, hex: AreaId) {
  const meeting = board.march?.meeting;
  const marcher = meeting && marcherFor(board, meeting.unit);
  if (!marcher) return board.attack && { attack: board.attack, declared: true, delay: null };
  const declared = meeting.target === hex;
  const attack = attackBy(marcher, marcher.points, hex);
  const modifier = delayModifier(scenario, hex, strengthAt(scenario, board, hex, enemyOf(board.active)));
  const lostOn = (die: number) => Math.min(marcher.points, Math.floor((die + modifier) / 2));
  return {
    attack: declared ? attack : { ...attack, kind: 'normal' as const },
    declared,
    delay: { least: lostOn(1), most: lostOn(6) },
  };
}
