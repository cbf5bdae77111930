// Assaults and grand assaults, up to the combat.
import { at, unique } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { activate } from './activation';
import { fight } from './combat';
import { inRadius, leadersOf } from './command';
import { type Game, tell } from './game';
import type { Scenario } from './scenario';
import type { Attack, Board, LeaderId, UnitId } from './state';
import { attackStrengthOf, canActivate, hasWeather, hexOf, leaderHex, strengthOfAll } from './units';
import { targetsFrom } from './zones';

/** How many units, or hexes, go in on a die. */
export const commanded = (command: number, die: number) => (die === 6 ? 0 : Math.max(0, command - die));

const canAssault = (scenario: Scenario, board: Board, unit: UnitId, target: AreaId) =>
  canActivate(scenario, board, unit) &&
  targetsFrom(scenario, board, unit, hexOf(board, unit)).includes(target);

export const strongestFirst = ({ units }: Board, stack: readonly UnitId[]) =>
  stack.toSorted((a, b) => attackStrengthOf(at(units, b)) - attackStrengthOf(at(units, a)) || a - b);

/** Each hex that a leader could assault, with all the units that he could name. */
export function assaultsOf(scenario: Scenario, board: Board, leader: LeaderId) {
  const { kind, units } = at(scenario.leaders, leader);
  if ((kind !== 'corps' && kind !== 'district') || hasWeather(board, 'fog')) return [];
  const hex = leaderHex(board, leader);
  const here = units.filter((unit) => hexOf(board, unit) === hex && canActivate(scenario, board, unit));
  return unique(here.flatMap((unit) => targetsFrom(scenario, board, unit, hex))).map((target) => ({
    target,
    units: here.filter((unit) => canAssault(scenario, board, unit, target)),
  }));
}

/**
 * The grand assault that could follow an assault: the command that gives its number, the one that a second die must
 * be under, the leaders who roll those dice, and the hexes that could join, strongest first.
 */
export function grandAssaultOf(scenario: Scenario, board: Board, { target, leader }: Attack) {
  if (leader === undefined) return null;
  const { side, chief } = at(scenario.leaders, leader);
  const isNear = (other: LeaderId) => inRadius(scenario, board, leader, leaderHex(board, other));
  const commandOf = (other: LeaderId) => at(scenario.leaders, other).command;
  const army = leadersOf(scenario, side).find(
    (other) => ['army', 'district'].includes(at(scenario.leaders, other).kind) && isNear(other),
  );
  if (army === undefined || (chief !== null && !isNear(chief))) return null;
  const able = scenario.unitsOf[side].filter(
    (unit) => hexOf(board, unit) !== leaderHex(board, leader) && canAssault(scenario, board, unit, target),
  );
  const stacks = unique(able.map((unit) => hexOf(board, unit)))
    .map((hex) => ({ hex, units: able.filter((unit) => hexOf(board, unit) === hex) }))
    .sort((a, b) => strengthOfAll(board, b.units) - strengthOfAll(board, a.units));
  if (stacks.length === 0) return null;
  const approval = chief === null ? null : commandOf(army);
  return { stacks, command: commandOf(chief ?? army), approval, caller: chief ?? army, army };
}

/** The units that were named are the attack's, and have been tired. */
export function rollAssault(game: Game, named: Attack, leader: LeaderId): void {
  const { scenario, state } = game;
  const { attackers: units, target } = named;
  const die = game.dice.roll();
  const { command } = at(scenario.leaders, leader);
  const attackers = strongestFirst(state, units).slice(0, commanded(command, die));
  tell(game, { type: 'assault', side: state.active, leader, units, target, die, attackers });
  if (attackers.length === 0) return;
  const attack = { ...named, attackers };
  if (!grandAssaultOf(scenario, state, attack)) return fight(game, attack);
  state.step = 'grand-assault';
  state.attack = attack;
}

export function rollGrandAssault(game: Game, attack: Attack, hexes: readonly AreaId[]): void {
  const grand = grandAssaultOf(game.scenario, game.state, attack);
  if (!grand || hexes.length === 0) return fight(game, attack);
  const dice = [game.dice.roll()];
  let joining = commanded(grand.command, at(dice, 0));
  if (joining > 0 && grand.approval !== null) {
    dice.push(game.dice.roll());
    if (at(dice, 1) >= grand.approval) joining = 0;
  }
  const joined = hexes
    .slice(0, joining)
    .flatMap((hex) => grand.stacks.find((each) => each.hex === hex)?.units ?? []);
  tell(game, { type: 'grand-assault', side: game.state.active, dice, joined });
  for (const unit of joined) activate(game, unit);
  fight(game, { ...attack, attackers: [...attack.attackers, ...joined] });
}
