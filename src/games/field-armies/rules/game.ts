import type { Side } from '../../../engine/side';
import { copyAccount, copySecrets, copySleigh } from './copy-state';
import type { Event } from './events';
import type { Game } from './scenario';
import {
  type Account,
  type ArmyId,
  type Battle,
  battleOf,
  type Box,
  boxIn,
  type Secrets,
  sideOf,
  type Sleigh,
  sleighOf,
  type Step,
} from './state';

export type { Game };

export function tell({ events }: Game, event: Event): void {
  events.push(event);
}

export function ask({ board }: Game, side: Side, step: Step): void {
  board.active = side;
  board.step = step;
}

export function setAccount({ board }: Game, side: Side, change: Partial<Account>): void {
  const { union, confederate } = board.accounts;
  const account = Object.assign(copyAccount(board.accounts[side]), change);
  board.accounts = side === 'union' ? { union: account, confederate } : { union, confederate: account };
}

export function spend(game: Game, side: Side, rp: number): void {
  if (rp > 0) setAccount(game, side, { left: game.board.accounts[side].left - rp });
}

export function setSleigh({ board }: Game, army: ArmyId, change: Partial<Sleigh>): void {
  board.sleighs = board.sleighs.with(army, Object.assign(copySleigh(sleighOf(board, army)), change));
}

export function setBattle({ board }: Game, change: Partial<Battle>): void {
  board.battle = { ...battleOf(board), ...change };
}

export function setSecrets({ secrets }: Game, side: Side, change: Partial<Secrets>): void {
  secrets[side] = Object.assign(copySecrets(secrets[side]), change);
}

export const boxOf = ({ secrets }: Game, army: ArmyId) => boxIn(secrets[sideOf(army)], army);

export function setBox(game: Game, army: ArmyId, box: Box | null): void {
  const side = sideOf(army);
  setSecrets(game, side, { boxes: game.secrets[side].boxes.with(army, box) });
}
