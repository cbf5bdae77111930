// A PIN stops a glance. There are only ten thousand, and the game itself is not enciphered.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Side, Viewer } from '../engine/side';
import { freshId, type Locks } from '../storage/summary';

export const PIN_DIGITS = 4;

const hashOf = (salt: string, pin: string) => bytesToHex(sha256(utf8ToBytes(`${salt} ${pin}`)));

export const lockOn = (locks: Locks, viewer: Viewer) => (viewer === 'table' ? null : locks[viewer]);

export function opens(locks: Locks, viewer: Viewer, pin: string): boolean {
  const lock = lockOn(locks, viewer);
  return !lock || lock.hash === hashOf(lock.salt, pin);
}

export function withPin(locks: Locks, side: Side, pin: string | null): Locks {
  const salt = freshId();
  return { ...locks, [side]: pin === null ? null : { salt, hash: hashOf(salt, pin) } };
}

export function breached(locks: Locks, side: Side, turn: number): Locks {
  return { ...locks, [side]: null, breaches: [...locks.breaches, { side, turn, at: Date.now() }] };
}
