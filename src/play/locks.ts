// A PIN stops a glance. There are only ten thousand, and the game itself is not enciphered.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { ownedBy, type Seat, type SeatOrTable, seatsIn } from '../engine/seat';
import type { SeatNames } from '../engine/words';
import type { GameStore } from '../storage/format';
import { type Breach, freshId, type Locks, type Seating } from '../storage/summary';
import type { CurtainScreen } from './screen';

export const PIN_DIGITS = 4;

const hashOf = (salt: string, pin: string) => bytesToHex(sha256(utf8ToBytes(`${salt} ${pin}`)));

export const lockOn = (locks: Locks, viewer: SeatOrTable) => (viewer === 'table' ? null : locks[viewer]);

export function opens(locks: Locks, viewer: SeatOrTable, pin: string): boolean {
  const lock = lockOn(locks, viewer);
  return !lock || lock.hash === hashOf(lock.salt, pin);
}

/** The seats whose PINs lift a curtain, of which any one will do. A party has none if one of its seats has none. */
export function keepersOf(locks: Locks, { viewer, party }: Pick<CurtainScreen, 'viewer' | 'party'>) {
  const seats = party ?? (viewer === 'table' ? [] : [viewer]);
  return seats.every((seat) => locks[seat]) ? seats : [];
}

export function withPin(locks: Locks, seat: Seat, pin: string | null): Locks {
  const salt = freshId();
  return { ...locks, [seat]: pin === null ? null : { salt, hash: hashOf(salt, pin) } };
}

export const withBreach = (locks: Locks, seat: Seat, breach: Pick<Breach, 'kind' | 'turn'>): Locks => ({
  ...locks,
  breaches: [...locks.breaches, { ...breach, ...ownedBy(seat), at: Date.now() }],
});

/** A PIN that stands in the way. To `waive` it is to go on without, which every player is told. */
export interface Guard extends SeatNames {
  /** The game's name, where there may be several. */
  game?: string;
  seat: Seat;
  locks: Locks;
  waive(): Promise<void>;
}

/** A seat that plays by file sent its secrets itself, and they must go back to it. */
export const guardedSeats = (seating: Seating, locks: Locks) =>
  seatsIn(seating).filter((seat) => locks[seat] && seating[seat] !== 'absent');

/** The PINs that a file of these games would get round. A finished game has nothing left to hide. */
export async function storedGuards(store: GameStore, games: readonly { id: string; name?: string }[]) {
  const guards: Guard[] = [];
  const summaries = (await store.list()).games;
  for (const { id, name } of games) {
    const trace = await store.trace(id);
    if (!trace || trace.reached.over) continue;
    const { seating, locks, reached } = trace;
    const seatNames = summaries.find((summary) => summary.id === id)?.seatNames;
    for (const seat of guardedSeats(seating, locks)) {
      const waive = () =>
        store.recordBreach(id, { kind: 'exported', ...ownedBy(seat), turn: reached.turn, at: Date.now() });
      guards.push({ game: name, seat, seatNames, locks, waive });
    }
  }
  return guards;
}
