// What the armies are worth apart from the prizes: their strength, and the battles that their camps invite.
import type { Army } from './army';
import type { Board } from './board';
import { LESSONS, type Reader } from './lessons';
import { firmness, prevails } from './marching';
import { edge, presence, size, time } from './signs';
import type { Threats } from './threats';

/** A camp is out of harm's way when the enemy's infantry is no nearer than this, as `presence` measures it. */
const SAFE = 0.25;
/** A lesson's figure is for this many SP. */
const CORPS = 10;

export function forceValue(board: Board, threats: Threats, read: Reader): number {
  const { mover, waiter, doctrine } = board;
  return (
    strength(board, threats, read, mover, waiter) +
    strength(board, threats, read, waiter, mover) +
    doctrine.caution * exposure(board, threats, read, mover, waiter) +
    exposure(board, threats, read, waiter, mover)
  );
}

function strength(board: Board, { worst }: Threats, read: Reader, army: Army, enemy: Army): number {
  if (board.waiter.phases === 0) return 0;
  const { signs } = LESSONS.army;
  let [blocks, most, garrisons] = [0, 0, 0];
  for (const { foot, mobile, sp } of army.camps) {
    most = Math.max(most, foot * mobile);
    garrisons += sp - mobile;
  }
  for (const { area, foot } of army.pieces) if (area >= 0) blocks += foot;
  signs[0] = time(army.phases);
  signs[1] = army.phases / 15;
  signs[2] = Number(army === board.waiter);
  signs[3] = Number(army.side === board.scenario.campaign.first);
  signs[4] = size(army.mobile) / 2;
  signs[5] = edge(army.mobile, enemy.mobile);
  signs[6] = size(garrisons);
  signs[7] = blocks / 8;
  signs[8] = most / (army.mobile + 1);
  signs[9] = army.cap / 6;
  signs[10] = army.recruits / 3;
  signs[11] = Number(board.scenario.campaign.trenches);
  signs[12] = army === board.mover ? (CORPS * worst) / (army.mobile + CORPS) : 0;
  return read(LESSONS.army, (army === board.mover ? 1 : -1) * (1 + army.mobile / CORPS));
}

/** What an army's camps are likely to cost it, or to cost the enemy who attacks them, in VP for the mover. */
function exposure(board: Board, { blow, toll }: Threats, read: Reader, army: Army, enemy: Army): number {
  if (enemy.phases === 0) return 0;
  const ours = army === board.mover;
  const lesson = ours ? LESSONS.ownCamp : LESSONS.enemyCamp;
  const { signs } = lesson;
  let value = 0;
  for (const camp of army.camps) {
    const { area, stands } = camp;
    if (stands === 0) continue;
    const away = board.terrain.from(area);
    const foes = presence(enemy, away, null, signs, 0);
    const danger = (signs[0] ?? 0) - SAFE;
    if (danger <= 0) continue;
    presence(army, away, camp, signs, 3);
    signs[6] = size(camp.mobile);
    signs[7] = size(camp.sp - camp.mobile);
    signs[8] = camp.dug / (camp.sp + 0.1);
    signs[9] = Number(board.terrain.lastDitch[area]);
    signs[10] = edge(foes, firmness(camp));
    signs[11] = time(enemy.phases);
    signs[12] = ours ? (blow[area] ?? 0) : prevails(foes / (firmness(camp) + 1));
    signs[13] = ours ? (toll[area] ?? 0) / 2 : 0;
    signs[14] = Number(enemy.commanders.some(({ victoryBonuses }) => victoryBonuses > 0));
    signs[15] = camp.fed ? 0 : prevails(foes / (2 * camp.sp + 1));
    value += read(lesson, stands * danger);
  }
  return value;
}
