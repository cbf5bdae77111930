import { signal } from '@preact/signals';
import * as v from 'valibot';
import type { SeatOrTable } from '../engine/seat';
import type { Summary } from '../storage/summary';
import type { SaveQueue } from './save-queue';

/** One viewer's notes. A note is JSON; one that does not fit its schema reads as missing. */
export interface OwnNotes {
  read<Schema extends v.GenericSchema>(name: string, schema: Schema): v.InferOutput<Schema> | undefined;
  write(name: string, value: unknown): void;
}

/** What each seat keeps with a game that is no part of its position, such as where an army is bound. */
export class Notes {
  readonly #notes = signal<NonNullable<Summary['notes']>>({});
  /** Settles once every note so far is in the game's summary, and so would be in its file. */
  stored: Promise<void> = Promise.resolve();

  constructor(private readonly saves: SaveQueue) {
    this.#notes.value = saves.summary.peek().notes ?? {};
  }

  get inSummary(): Pick<Summary, 'notes'> {
    const notes = this.#notes.peek();
    return Object.keys(notes).length > 0 ? { notes } : {};
  }

  of(viewer: SeatOrTable): OwnNotes {
    return {
      read: (name, schema) => {
        const { success, output } = v.safeParse(schema, this.#notes.value[viewer]?.[name]);
        return success ? output : undefined;
      },
      write: (name, value) => {
        const before = this.#notes.peek();
        const notes = { ...before, [viewer]: { ...before[viewer], [name]: value } };
        this.#notes.value = notes;
        // The next action meets the same fault and reports it, and the next note stores this one too.
        this.stored = this.saves.arrange({ notes }).catch(() => undefined);
      },
    };
  }
}
