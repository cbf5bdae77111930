// A PIN stops a glance. There are only ten thousand, and the game itself is not enciphered.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { type Side, SIDES, type Viewer } from '../engine/side';
import type { GameStore } from '../storage/format';
import { type Breach, freshId, type Locks, type Seating } from '../storage/summary';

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

export const withBreach = (locks: Locks, breach: Omit<Breach, 'at'>): Locks => ({
  ...locks,
  breaches: [...locks.breaches, { ...breach, at: Date.now() }],
});

/** A PIN that stands in the way. To `waive` it is to go on without, which both players are told. */
export interface Guard {
  /** The game's name, where there may be several. */
  game?: string;
  side: Side;
  locks: Locks;
  waive(): Promise<void>;
}

/** A side that plays by file sent its secrets itself, and they must go back to it. */
export const guardedSides = (seating: Seating, locks: Locks) =>
  SIDES.filter((side) => locks[side] && seating[side] !== 'absent');

/** The PINs that a file of these games would get round. A finished game has nothing left to hide. */
export async function storedGuards(store: GameStore, games: readonly { id: string; name?: string }[]) {
  const guards: Guard[] = [];
  for (const { id, name } of games) {
    const trace = await store.trace(id);
    if (!trace || trace.reached.over) continue;
    const { seating, locks, reached } = trace;
    for (const side of guardedSides(seating, locks)) {
      const waive = () =>
        store.recordBreach(id, { kind: 'exported', side, turn: reached.turn, at: Date.now() });
      guards.push({ game: name, side, locks, waive });
    }
  }
  return guards;
}
