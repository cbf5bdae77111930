import { withItem } from '../../../engine/lists';
import { ofSide, type Side } from '../../../engine/side';
import { copyAccount, copyBattle, copySecrets, copySleigh } from './copy-state';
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

/** Puts a copy of the account on the board, and gives it to be changed. So do `editSleigh` and `editSecrets`. */
export function editAccount({ board }: Game, side: Side): Account {
  const { union, confederate } = board.accounts;
  const account = copyAccount(side === 'union' ? union : confederate);
  board.accounts = side === 'union' ? { union: account, confederate } : { union, confederate: account };
  return account;
}

export function spend(game: Game, side: Side, rp: number): void {
  if (rp > 0) editAccount(game, side).left -= rp;
}

export function editSleigh({ board }: Game, army: ArmyId): Sleigh {
  const sleigh = copySleigh(sleighOf(board, army));
  board.sleighs = withItem(board.sleighs, army, sleigh);
  return sleigh;
}

export function editSecrets({ secrets }: Game, side: Side): Secrets {
  const copy = copySecrets(ofSide(secrets, side));
  if (side === 'union') secrets.union = copy;
  else secrets.confederate = copy;
  return copy;
}

export function setAccount(game: Game, side: Side, change: Partial<Account>): void {
  Object.assign(editAccount(game, side), change);
}

export function setSleigh(game: Game, army: ArmyId, change: Partial<Sleigh>): void {
  Object.assign(editSleigh(game, army), change);
}

export function setBattle({ board }: Game, change: Partial<Battle>): void {
  board.battle = Object.assign(copyBattle(battleOf(board)), change);
}

export function setSecrets(game: Game, side: Side, change: Partial<Secrets>): void {
  Object.assign(editSecrets(game, side), change);
}

export const boxOf = ({ secrets }: Game, army: ArmyId) => boxIn(ofSide(secrets, sideOf(army)), army);

export function setBox(game: Game, army: ArmyId, box: Box | null): void {
  const secrets = editSecrets(game, sideOf(army));
  secrets.boxes = withItem(secrets.boxes, army, box);
}
