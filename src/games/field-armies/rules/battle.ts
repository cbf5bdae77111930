import type { PickBounds } from '../../../engine/decision';
import { timesIn, withItem, without } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { type BySide, bySide, enemyOf, ofSide, plus, type Side } from '../../../engine/side';
import { destroy, setUnits } from './armies';
import { copyField } from './copy-state';
import { ask, boxOf, type Game, setAccount, setBattle, setSecrets, tell } from './game';
import { noteBattle } from './seen-in-boxes';
import {
  type ArmyId,
  type Battlefield,
  battleOf,
  type Board,
  type Commitment,
  type Fortune,
  garrisonAt,
  sideOf,
  sleighAt,
  sleighOf,
  type Term,
  type Way,
} from './state';
import { afterHits, inOrder, lightestHits, stepsIn, stepsOf, survivors, type Unit } from './units';
import { groundTerms, hitsFor, isSignificant, fightingUnits, unitTerms, valueOf } from './battlefield-value';

/** Fortune turns when one die beats the other by this much. */
const LUCK = 2;
/** The chance of good fortune, which is also that of bad. */
export const FORTUNE = ((6 - LUCK) * (7 - LUCK)) / 2 / 36;

/** The attacker, then the defender: the order in which they pick, roll and take hits. */
export function sidesOf(board: Board): [Side, Side] {
  const attacker = sideOf(battleOf(board).attacker);
  return [attacker, enemyOf(attacker)];
}

export function fieldsOf(board: Board): BySide<Battlefield> {
  const { fields } = battleOf(board);
  if (!fields) throw new Error('The battlefields have not been revealed.');
  return fields;
}

/** An army's units that are out of its box: they are on a battlefield, and have yet to take their hits. */
export function fieldedBy({ battle }: Board, army: ArmyId): readonly Unit[] {
  const field = battle?.fields?.[sideOf(army)];
  return field?.army === army && !field.struck ? field.units : [];
}

function setField(game: Game, side: Side, change: Partial<Battlefield>): void {
  const fields = fieldsOf(game.board);
  const field = Object.assign(copyField(ofSide(fields, side)), change);
  setBattle(game, { fields: bySide((each) => (each === side ? field : ofSide(fields, each))) });
}

export function openBattle(game: Game, attacker: ArmyId, way: Way, from: AreaId, area: AreaId): void {
  const { board } = game;
  const defender = sleighAt(board, area)?.id ?? null;
  board.battle = {
    area,
    from,
    way,
    attacker,
    defender,
    fields: null,
    margin: null,
    retreat: null,
    over: false,
  };
  tell(game, { type: 'battle-opened', side: sideOf(attacker), area, attacker, defender });
  ask(game, sideOf(attacker), 'battlefield');
}

export function commit(game: Game, { juniors, units, reserve }: Commitment): void {
  const { board } = game;
  const [attacker, defender] = sidesOf(board);
  setSecrets(game, board.active, { commitment: { juniors, units: inOrder(units), reserve } });
  if (board.active === attacker && battleOf(board).defender !== null)
    return ask(game, defender, 'battlefield');

  const fields = bySide((side) => reveal(game, side, side === attacker));
  setBattle(game, { fields });
  tell(game, { type: 'revealed', side: null, fields });
  ask(game, attacker, 'reveal');
}

function reveal(game: Game, side: Side, attacks: boolean): Battlefield {
  const { board } = game;
  const { attacker, defender, area } = battleOf(board);
  const army = attacks ? attacker : defender;
  const { juniors = [], units = [] } = game.secrets[side].commitment ?? {};
  if (army !== null) setUnits(game, army, without(boxOf(game, army).units, units));
  const commanders = army === null ? [] : [sleighOf(board, army).commander, ...juniors];
  const garrison = attacks ? null : garrisonAt(board, area);
  return { army, commanders, units, garrison, fortune: null, terms: [], hits: 0, struck: null };
}

export function rollFortune(game: Game): void {
  for (const side of sidesOf(game.board)) {
    const { army, units } = fieldsOf(game.board)[side];
    const reserve = game.secrets[side].commitment?.reserve ?? null;
    setSecrets(game, side, { commitment: null });
    if (army === null) continue;
    const [blue, grey] = [game.dice.roll(), game.dice.roll()];
    const luck = blue - grey >= LUCK ? 'good' : grey - blue >= LUCK ? 'bad' : null;
    const fortune: Fortune = { blue, grey, luck, unit: luck === 'good' ? reserve : null };
    if (fortune.unit !== null) setUnits(game, army, without(boxOf(game, army).units, [fortune.unit]));
    setField(game, side, {
      fortune,
      units: fortune.unit === null ? units : inOrder([...units, fortune.unit]),
    });
    if (!owesUnit(fieldsOf(game.board)[side])) tell(game, { type: 'fortune', side, fortune });
  }
}

/** Bad fortune never takes an army's last unit. */
const owesUnit = ({ fortune, units }: Battlefield) =>
  fortune?.luck === 'bad' && fortune.unit === null && units.length > 1;

/** The unit goes back to its box. */
export function removeUnit(game: Game, unit: Unit): void {
  const side = enemyOf(game.board.active);
  const { army, units, fortune: rolled } = fieldsOf(game.board)[side];
  if (army === null || !rolled) throw new Error('Only an army has fortune.');
  const fortune = { ...rolled, unit };
  setUnits(game, army, [...boxOf(game, army).units, unit]);
  setField(game, side, { fortune, units: without(units, [unit]) });
  tell(game, { type: 'fortune', side, fortune });
}

/** Plays on from the fortune rolls. Returns whether both sides have taken their hits; if not, someone is asked. */
export function continueBattle(game: Game): boolean {
  const { board } = game;
  if (battleOf(board).margin === null) {
    const unlucky = sidesOf(board).find((side) => owesUnit(fieldsOf(board)[side]));
    if (unlucky) {
      ask(game, enemyOf(unlucky), 'fortune');
      return false;
    }
    rollValues(game);
  }
  for (const side of sidesOf(board)) {
    const field = fieldsOf(board)[side];
    if (field.struck) continue;
    const rank = fightingUnits(field);
    if (field.hits > 0 && field.hits < stepsIn(rank) && rank.length > 1) {
      ask(game, side, 'hits');
      return false;
    }
    takeHits(game, side, lightestHits(rank, field.hits));
  }
  return true;
}

function rollValues(game: Game): void {
  const { scenario, board } = game;
  const battle = battleOf(board);
  const [attacker, defender] = sidesOf(board);
  const ranks = bySide((side) => fightingUnits(fieldsOf(board)[side]));
  const dice = { union: 0, confederate: 0 };
  for (const side of [attacker, defender]) {
    dice[side] = game.dice.roll();
    const die: Term = { name: 'die', value: dice[side] };
    const terms = [...unitTerms(ranks[side]), ...groundTerms(scenario, board, battle, attacker, side), die];
    setField(game, side, { terms, hits: 1 });
  }
  const values = bySide((side) => valueOf(fieldsOf(board)[side].terms));
  const margin = values[attacker] - values[defender];
  const winner = margin === 0 ? null : margin > 0 ? attacker : defender;
  const significant = isSignificant(margin);
  setBattle(game, { margin });
  tell(game, { type: 'fought', side: null, area: battle.area, values, dice, winner, significant });
  if (!winner) return;

  const loser = enemyOf(winner);
  const bears = { winner: stepsIn(ranks[winner]), loser: stepsIn(ranks[loser]) };
  const hits = hitsFor(Math.abs(margin), ranks[winner].length, bears);
  setField(game, winner, { hits: hits.winner });
  setField(game, loser, { hits: hits.loser });
  if (significant) setAccount(game, winner, { wonSignificantly: true });
}

export function hitsPick(field: Battlefield): PickBounds {
  const pool = fightingUnits(field).map((unit, id) => ({ id, least: 0, most: stepsOf(unit) }));
  return { pool, least: field.hits, most: field.hits };
}

export function takeHits(game: Game, side: Side, struck: readonly number[]): void {
  const { board } = game;
  const field = fieldsOf(board)[side];
  const { army, units, garrison } = field;
  const eliminated = fightingUnits(field).length - survivors(fightingUnits(field), struck).length;
  setField(game, side, { struck });
  board.losses = plus(board.losses, side, eliminated);
  if (struck.length > 0) tell(game, { type: 'hits-taken', side, hits: struck.length, eliminated });
  if (garrison !== null) {
    const left = afterHits(garrison, timesIn(struck, units.length));
    board.garrisons = withItem(board.garrisons, battleOf(board).area, left);
  }
  if (army === null) return;
  const left = inOrder(survivors(units, struck));
  noteBattle(game, army, field, left);
  setUnits(game, army, [...boxOf(game, army).units, ...left]);
  if (boxOf(game, army).units.length === 0) destroy(game, army, false);
}

/** The game ends with a battle undecided: whoever is still on a battlefield goes back to his box. */
export function cancelBattle(game: Game): void {
  const { board } = game;
  for (const sleigh of board.sleighs) {
    if (sleigh) setUnits(game, sleigh.id, [...boxOf(game, sleigh.id).units, ...fieldedBy(board, sleigh.id)]);
  }
  board.battle = null;
}
