// Cavalry sent off the map to a distant aim. Both players know who has gone.
import { rollDice } from '../../../../engine/dice';
import { at, best, sum } from '../../../../engine/lists';
import { enemyOf } from '../../../../engine/side';
import { type Game, tell } from '../game';
import { breakCamp } from '../pieces';
import type { Scenario } from '../scenario';
import { type Almanac, type Block, isCavalry, OFF_MAP } from '../state';
import { award } from '../victory';
import { almanacOf, note } from './today';

const [NO_CHIEF, NOBODY] = [1, 2];

/** It is not an order, so a block may ride there and go on at once. */
export function mayJoinExpedition({ expedition }: Scenario, turn: number, block: Readonly<Block>): boolean {
  if (expedition?.side !== block.side || !isCavalry(block) || !expedition.from.includes(block.area))
    return false;
  return turn === expedition.turn || turn === expedition.turn - 1;
}

export function joinExpedition(game: Game, block: Block): void {
  const { state } = game;
  const { id, side, area } = block;
  block.faceUp = true;
  breakCamp(game, block);
  block.status = 'due';
  block.area = OFF_MAP;
  block.onward = 0;
  note(game, { expedition: [...almanacOf(state).expedition, { block: id, turn: state.turn }] });
  tell(game, { type: 'expedition-joined', side, area, block: id });
}

/** A block adds its rating if it leaves a turn ahead, and half of it on the day. */
export function expeditionModifier({ expedition, units }: Scenario, sent: Almanac['expedition']): number {
  if (!expedition) return 0;
  const share = (turn: number) => (turn < expedition.turn ? 1 : 0.5);
  const riders = Math.floor(sum(sent, ({ block, turn }) => share(turn) * at(units, block).rating));
  const leaderless = expedition.chief !== null && !sent.some(({ block }) => block === expedition.chief);
  return riders - (leaderless ? NO_CHIEF : 0) - (sent.length === 0 ? NOBODY : 0);
}

export function rollExpedition(game: Game): void {
  const { scenario, state, dice } = game;
  const rule = scenario.expedition;
  if (rule?.side !== state.active || rule.turn !== state.turn) return;
  const { side, results, neglect } = rule;
  const sent = almanacOf(state).expedition;
  const faces = rollDice(dice, 2);
  const modifier = expeditionModifier(scenario, sent);
  const total = sum(faces, (face) => face) + modifier;
  const result = best(
    results.filter(({ needs }) => total >= needs),
    ({ vp }) => vp,
  );
  tell(game, { type: 'expedition-rolled', side, faces, modifier, succeeded: result !== undefined });
  if (result) award(game, { side, vp: result.vp, source: 'expedition', index: 0 });
  if (neglect && sent.length === 0)
    award(game, { side: enemyOf(side), vp: neglect, source: 'expedition', index: 0 });
}
