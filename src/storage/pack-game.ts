// Packs one game small enough for the importer to take it.
import * as v from 'valibot';
import type { Seat } from '../engine/seat';
import type { SeatNames } from '../engine/words';
import { Unreadable } from './errors';
import { MOST_MB } from './game-file';
import type { Parts } from './migrations';
import { measuredPack } from './packed-entry';
import { nameIn } from './records';
import { isByFile, peopleIn } from './seating';
import { notesToSend } from './sent-notes';
import { Summary } from './summary';

/** It leaves room for the names, and for a mail's line breaks. */
export const MOST_BYTES = 0.95 * MOST_MB * 1e6;

/** The seat that a game is sent `to`, or that it is exported `from`. */
export interface Address {
  to?: Seat;
  from?: Seat;
}

/** A game that is left out of the files, is in them but will not import, or is in them with fewer replay stops. */
export type Shortfall = { name: string } & (
  { kind: 'missing' | 'damaged'; error: unknown } | { kind: 'thinned'; error?: unknown }
);

export interface Exported extends SeatNames {
  files: File[];
  shortfalls: Shortfall[];
  /** This device's seat, if the file is of one game by file. */
  own?: Seat;
}

const WithViews = v.looseObject({ views: v.string() });

/** Without every second stop of the replay, whose views are most of a long game's size. Null if there is none to drop. */
function thinned(chronicle: unknown): unknown[] | null {
  if (!Array.isArray(chronicle)) return null;
  const stops = chronicle.filter((entry) => v.is(WithViews, entry));
  const dropped = new Set<unknown>(stops.slice(0, -1).filter((_, nth) => nth % 2 === 1));
  if (dropped.size === 0) return null;
  return chronicle.map((entry: object) => (dropped.has(entry) ? { ...entry, views: null } : entry));
}

/** Only simultaneous orders have drafts. A damaged game goes as it lies. */
async function sealedOnly(game: Parts, kept: readonly Seat[]): Promise<Parts> {
  if (!v.is(v.object({ opening: v.object({}) }), game.head)) return game;
  const { withoutDrafts } = await import('./without-drafts');
  return withoutDrafts(game, kept).catch((error: unknown) => {
    if (error instanceof Unreadable) return game;
    throw error;
  });
}

/** A game that is sent, or exported from a game by file, is for another player, who has no business with the sender's notes or drafts. */
export async function packGame(game: Parts & Address, mostBytes = MOST_BYTES) {
  const { summary, to } = game;
  if (!v.is(Summary, summary) || !(to ?? isByFile(summary.seating))) return packWhole(game, mostBytes);
  const notes = summary.notes && { notes: notesToSend(summary.notes, to) };
  const sealed = await sealedOnly(game, to ? peopleIn(summary.seating) : []);
  return packWhole({ ...game, ...sealed, summary: { ...summary, ...notes } }, mostBytes);
}

export async function packWhole(game: Parts & Address, mostBytes = MOST_BYTES) {
  const name = nameIn(game.summary);
  for (let { chronicle } = game; ;) {
    const { packed, unpackable } = await measuredPack(name, { ...game, chronicle });
    const shortfalls: Shortfall[] = chronicle === game.chronicle ? [] : [{ name, kind: 'thinned' }];
    if (unpackable && packed.data.length <= mostBytes) return { packed, shortfalls };
    if (!(chronicle = thinned(chronicle))) throw new Error(`It is too large for a file of ${MOST_MB} MB.`);
  }
}
