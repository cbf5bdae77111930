import { clamp } from '../../../engine/clamp';
import { sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { OFF_MAP } from '../rules/state';
import { SP_PER_VP } from '../rules/scenario';
import { type Camp, muster } from './army';
import { type Assault, assault } from './assault';
import { type Board, envelops } from './board';
import type { Piece } from './piece';
import { hitsOn } from './forecast';
import { forceValue } from './forces';
import { headquartersValue } from './headquarters';
import { maximsOf, maximValue, readerHeeding } from './maxims';
import { postsValue } from './posts';
import { prizeValue } from './prospects';
import { rateOf } from './rates';
import { breakOut, retreatsOf, staysFed } from './retreats';
import { stakesValue } from './stakes';
import { threatsOn } from './threats';

/** Beyond this many VP a battle is no more of a gamble: it decides the game either way. */
const WIDEST_SWING = 5;
/** An attack by the smaller force with less than this chance must promise this many VP more. */
const FORLORN = { chance: 0.15, vp: 0.6 };
/** Odds that a battle's losses may turn into overwhelming ones. */
const MAY_OVERWHELM = 2.2;

/** A battle that the mover has brought on. */
export interface Clash {
  attackers: readonly Piece[];
  defenders: Camp;
  odds: Assault;
  /** Where the defenders will go if they lose, and where else they might. */
  retreat: AreaId;
  slip: AreaId;
}

/** How a quiet position is valued. */
export type Judge = (board: Board) => number;

/** The worth of a position with no battle pending, to the side that has just moved. */
export function standing(board: Board): number {
  const { idea, seasoned } = board.doctrine;
  const maxims = board.maxims?.[board.mover.side];
  const read = maxims ? readerHeeding(maxims, board.doctrine.read) : board.doctrine.read;
  const threats = threatsOn(board);
  return (
    prizeValue(board, threats, read) +
    forceValue(board, threats, read) +
    (maxims ? maximValue(board, threats, maxims) : 0) +
    (seasoned ? headquartersValue(board) + postsValue(board, threats) : 0) +
    stakesValue(board) +
    (idea?.(board) ?? 0)
  );
}

export function clashesOn(board: Board): Clash[] {
  const { mover, waiter } = board;
  muster(mover);
  muster(waiter);
  const clashes: Clash[] = [];
  for (const { area, pieces: attackers } of mover.camps) {
    const defenders = waiter.campAt[area];
    if (!defenders) continue;
    const { retreat, slip } = retreatsOf(board, attackers, area);
    const odds = oddsOf(board, { attackers, defenders, retreat });
    clashes.push({ attackers, defenders, odds, retreat, slip });
  }
  return clashes;
}

/** The mover's attack, from so many rounds in. One who envelops sees who will have to surrender. */
export function oddsOf(
  board: Board,
  { attackers, defenders, retreat }: Pick<Clash, 'attackers' | 'defenders' | 'retreat'>,
  fought = 0,
): Assault {
  const { mover } = board;
  if (!envelops(board)) return assault(board, mover, attackers, defenders, fought);
  const { area, sp, mobile, fed } = defenders;
  const stranded = fed && sum(attackers, (piece) => piece.sp) > MAY_OVERWHELM * sp && !staysFed(board, area);
  const odds = assault(board, mover, attackers, stranded ? { ...defenders, fed: false } : defenders, fought);
  if (retreat !== OFF_MAP || breakOut(board, area) !== OFF_MAP) return odds;
  const prisoners = Math.max(0, mobile - odds.defenderLoss - hitsOn(mobile, 2 * attackers.length));
  const exchange =
    odds.exchange + ((odds.win - odds.wipes) * prisoners * rateOf(board.scenario, mover.side)) / SP_PER_VP;
  return { ...odds, wipes: odds.win, exchange };
}

/** The worth of the position as ordered: every battle going the likelier way, and then each going the other. */
export function appraise(board: Board, judge: Judge = standing, clashes = clashesOn(board)): number {
  if (clashes.length === 0) return judge(board);
  const likely = (clash: Clash) => clash.odds.win > 0.5;
  let expected = judgeAfter(board, clashes, judge, likely);
  for (const clash of clashes)
    if (likely(clash)) expected = atWorst(board, clashes, judge, likely, clash, expected);
  let value = expected;
  for (const upset of clashes) {
    const { win, exchange, attackerLoss, defenderLoss } = upset.odds;
    const chance = Math.min(win, 1 - win);
    // Hits fall singly and at random, so their variance is their number.
    const spread = (attackerLoss + defenderLoss) / SP_PER_VP ** 2;
    value += exchange + board.gamble * spread + zealFor(board, upset);
    if (chance < 0.03) continue;
    const wins = (clash: Clash) => likely(clash) !== (clash === upset);
    let other = judgeAfter(board, clashes, judge, wins);
    if (!likely(upset) && win > 0.2) other = atWorst(board, clashes, judge, wins, upset, other);
    const swing = other - expected;
    value += chance * swing + board.gamble * chance * (1 - chance) * Math.min(swing ** 2, WIDEST_SWING ** 2);
  }
  return value;
}

/** What he sees in an attack beyond its odds. A forlorn hope often looks clever to the lessons, and seldom is. */
function zealFor(board: Board, { attackers, defenders, odds }: Clash): number {
  const { doctrine, appetite } = board;
  const { attack, sureAttack } = maximsOf(board);
  const forlorn =
    doctrine.schooled && odds.win < FORLORN.chance && sum(attackers, ({ sp }) => sp) < defenders.sp;
  if (forlorn) return -FORLORN.vp;
  return doctrine.rashness + appetite * odds.defenderLoss + attack + sureAttack * (2 * odds.win - 1);
}

/** A beaten defender chooses his own retreat. This leaves the clash with the one that serves him better. */
function atWorst(
  board: Board,
  clashes: readonly Clash[],
  judge: Judge,
  wins: (clash: Clash) => boolean,
  clash: Clash,
  value: number,
): number {
  const { retreat, slip, defenders } = clash;
  if (slip === retreat || defenders.foot === 0 || !board.doctrine.schooled) return value;
  clash.retreat = slip;
  const slipped = judgeAfter(board, clashes, judge, wins);
  clash.retreat = clash.slip = slipped < value ? slip : retreat;
  return Math.min(slipped, value);
}

/** Settles the battles, judges what is left, and puts the pieces back. */
export function judgeAfter(
  board: Board,
  clashes: readonly Clash[],
  judge: Judge,
  wins: (clash: Clash) => boolean,
) {
  const before: Pick<Piece, 'area' | 'sp' | 'dice' | 'dug' | 'foot'>[] = [];
  const touched: Piece[] = [];
  const settle = (pieces: readonly Piece[], loss: number, lives: number, to: (piece: Piece) => AreaId) => {
    let sp = 0;
    for (const piece of pieces) sp += piece.sp;
    const left = sp > 0 ? Math.max(0.05, 1 - loss / sp) : 1;
    for (const piece of pieces) {
      const { area } = piece;
      touched.push(piece);
      before.push({ area, sp: piece.sp, dice: piece.dice, dug: piece.dug, foot: piece.foot });
      piece.area = to(piece);
      piece.sp *= left;
      piece.dice *= left;
      piece.foot *= lives;
      piece.dug &&= piece.area === area;
    }
  };
  for (const clash of clashes) {
    const { attackers, defenders, odds, retreat } = clash;
    const { area } = defenders;
    const won = wins(clash);
    const fled = board.terrain.lastDitch[area]
      ? OFF_MAP
      : retreat === OFF_MAP
        ? breakOut(board, area)
        : retreat;
    settle(attackers, odds.attackerLoss, 1, ({ from }) => (won ? area : from));
    const lives = won ? clamp(1 - odds.wipes / (odds.win + 1e-9)) : 1;
    settle(
      defenders.pieces,
      odds.defenderLoss + (1 - lives) * (defenders.sp - odds.defenderLoss),
      lives,
      ({ garrison }) => (!won ? area : garrison ? OFF_MAP : fled),
    );
  }
  muster(board.mover);
  muster(board.waiter);
  const value = judge(board);
  touched.forEach((piece, index) => {
    const { area, sp, dice, dug, foot } = before[index] ?? piece;
    piece.area = area;
    piece.sp = sp;
    piece.dice = dice;
    piece.dug = dug;
    piece.foot = foot;
  });
  return value;
}
