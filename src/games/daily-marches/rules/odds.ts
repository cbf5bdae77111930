// All that is added to the dice of a combat, term by term, and what may come of it.
import { sideBetween } from '../../../engine/hexes';
import { at, sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import { ADVANCE, DIFFERENCES, effectOf } from './chart';
import { cutFlank, flankBonus, type FlankHex, flankHexes } from './flank';
import { changed } from './game';
import { isRiver } from './ground';
import { attackKindFor, pointsLeft, type Stop } from './routes';
import type { Scenario } from './scenario';
import type { Attack, AttackKind, Board, Marcher, UnitId } from './state';
import {
  attackStrengthOf,
  fortAt,
  hasWeather,
  hexOf,
  leaderHex,
  manpowerOfAll,
  sideOfUnit,
  strengthOf,
  strengthOfAll,
  unitsAt,
} from './units';

type Conditions = 'river' | 'creek' | 'mountain' | 'rain' | 'fog';
type Forces = 'odds' | 'tactics' | 'guns' | 'artillery-leader';

export interface Term {
  kind: Forces | Conditions | 'kind' | 'flank' | 'refused' | 'surprise' | 'special';
  /** For the attacker. It is never 0. */
  value: number;
  /** Which special rule gives it. */
  rule?: string;
}

/** Each pair is the attacker's and then the defender's. */
export interface Odds {
  /** Without works or a fort: these choose the chart's columns. */
  strength: [number, number];
  /** The defender's strength with them. */
  defence: number;
  tactics: [number, number];
  guns: [number, number];
  flank: FlankHex[];
  terms: Term[];
  modifier: number;
}

/** By the step of the works. */
export const WORKS_MULTIPLE = [1, 1.5, 1.5, 2, 2, 3];
const REDOUBT_MULTIPLE = 1.5;

export const KIND_VALUE: Record<AttackKind, number> = {
  column: -3,
  hasty: -1,
  normal: 0,
  prepared: 1,
  assault: 1,
};

const ratioValue = (attack: number, defence: number) =>
  attack >= defence ? Math.floor(attack / defence) - 1 : 1 - Math.ceil(defence / attack);

function gunsValue(attacker: number, defender: number): number {
  const more = attacker - defender;
  const value = more >= 5 ? 1 : more >= 2 ? 0 : more >= -3 ? -1 : -2;
  return defender === 0 ? Math.max(0, value) : value;
}

/** The best of the units, and of the leaders who command one of them and stand in its hex. */
function tacticsOf(scenario: Scenario, board: Board, stack: readonly UnitId[]): number {
  let most = 0;
  for (const unit of stack) most = Math.max(most, at(scenario.units, unit).tactics);
  scenario.leaders.forEach(({ tactics, units }, leader) => {
    if (tactics <= most) return;
    const hex = leaderHex(board, leader);
    if (stack.some((unit) => hexOf(board, unit) === hex && units.includes(unit))) most = tactics;
  });
  return most;
}

/** The attackers must stand where they attack from. */
export function oddsOf(scenario: Scenario, board: Board, attack: Attack): Odds {
  const { attackers, target } = attack;
  const { hexes, forts, units: facts } = scenario;
  const side = sideOfUnit(scenario, at(attackers, 0));
  const defenders = unitsAt(board, target);
  const from = attackers.map((unit) => hexOf(board, unit));
  const site = forts?.side === enemyOf(side) ? fortAt(scenario, board, target) : null;
  const fort = site === 'fort' ? forts : null;
  const multiple = (unit: UnitId) =>
    Math.max(at(WORKS_MULTIPLE, at(board.units, unit).works), site ? REDOUBT_MULTIPLE : 1);

  const strength = sum(attackers, (unit) => attackStrengthOf(at(board.units, unit)));
  const defence =
    sum(defenders, (unit) => strengthOf(at(board.units, unit)) * multiple(unit)) + (fort?.strength ?? 0);
  const tactics: Odds['tactics'] = [
    tacticsOf(scenario, board, attackers),
    tacticsOf(scenario, board, defenders),
  ];
  const guns: Odds['guns'] = [
    sum(attackers, (unit) => at(facts, unit).guns),
    Math.ceil(sum(defenders, (unit) => at(facts, unit).guns * multiple(unit))) + (fort?.guns ?? 0),
  ];
  const fog = hasWeather(board, 'fog');
  const open = hexes.ground[target] === 'open';
  const crossed = from.map((hex) => sideBetween(hexes, hex, target));
  const flank = fort ? [] : flankHexes(scenario, board, side, target);
  const bonus = flankBonus(flank);
  const refused = defenders.some((unit) => at(board.units, unit).refused);

  const terms: Term[] = [];
  const add = (kind: Term['kind'], value: number) => value !== 0 && terms.push({ kind, value });
  add('odds', ratioValue(strength, defence));
  add('tactics', Math.min(fort ? 0 : Infinity, tactics[0] - tactics[1]));
  add('kind', KIND_VALUE[attack.kind]);
  if (open && !fog) add('guns', gunsValue(guns[0], guns[1]));
  if (crossed.every(isRiver)) add('river', -2);
  else if (crossed.every((each) => each?.river)) add('creek', -1);
  if (hexes.ground[target] === 'mountain') add('mountain', -2);
  add('flank', refused || site ? cutFlank(bonus) : bonus);
  if (refused && bonus === 0) add('refused', 1);
  if (hasWeather(board, 'rain')) add('rain', -1);
  if (fog) add('fog', -1);
  if (attack.surprise) add('surprise', 1);
  scenario.leaders.forEach(({ kind }, leader) => {
    if (kind !== 'artillery' || !open) return;
    const hex = leaderHex(board, leader);
    add('artillery-leader', hex === target ? -1 : from.includes(hex) ? 1 : 0);
  });
  for (const { rule, term } of scenario.hooks) {
    const value = term?.value(scenario, board, attack);
    if (value) terms.push({ kind: 'special', value, rule });
  }
  const modifier = sum(terms, ({ value }) => value);
  const defending = strengthOfAll(board, defenders);
  return { strength: [strength, defending], defence, tactics, guns, flank, terms, modifier };
}

export function attackBy({ unit, surprise }: Marcher, points: number, target: AreaId): Attack {
  const attack = { attackers: [unit], target, kind: attackKindFor(points) };
  return surprise ? { ...attack, surprise } : attack;
}

/** The attack that a marcher would make from a stop, and the board as it would then stand. */
export function attackFrom(board: Board, marcher: Marcher, stop: Stop, target: AreaId): [Board, Attack] {
  const there = { ...board };
  there.units = changed(board.units, marcher.unit, { hex: stop.hex });
  return [there, attackBy(marcher, pointsLeft(marcher, stop), target)];
}

/** Exact, over the eleven differences of the dice. Losses are mean manpower, before any retreat. */
export function prospectsOf(board: Board, { attackers, target }: Attack, { strength, modifier }: Odds) {
  const [own, theirs] = [manpowerOfAll(board, attackers), manpowerOfAll(board, unitsAt(board, target))];
  const all = { wins: 0, routs: 0, disorganised: 0, attackerLoss: 0, defenderLoss: 0, fatigue: 0 };
  for (const { difference, chance } of DIFFERENCES) {
    const result = difference + modifier;
    const attacker = effectOf(result, 'attacker', strength[0]);
    const defender = effectOf(result, 'defender', strength[1]);
    if (result >= ADVANCE) all.wins += chance;
    if (defender.falls === 'rout') all.routs += chance;
    if (attacker.disorganised) all.disorganised += chance;
    all.attackerLoss += chance * Math.min(own, attacker.lost);
    all.defenderLoss += chance * Math.min(theirs, defender.lost);
    all.fatigue += chance * attacker.fatigue;
  }
  return all;
}
