// Where a viewer's pieces are bound. A leg is noted with where it leaves a piece, and holds only while the piece
// stands so. Any other order, a retreat or a loss therefore ends a march, and an undo needs no note of its own.
import * as v from 'valibot';
import type { AreaId } from '../../engine/map';
import type { OwnNotes } from '../../play/notes';

const NAME = 'destinations';

const Legs = v.array(
  v.object({ piece: v.number(), area: v.number(), orders: v.number(), to: v.number(), turns: v.number() }),
);

type Leg = v.InferOutput<typeof Legs>[number];

/** Pieces that stand together, and are bound for the same place. */
export interface Destination {
  pieces: number[];
  area: AreaId;
  to: AreaId;
  /** How many more turns they were expected to take. */
  turns: number;
}

/** What a game says of the viewer's pieces. */
export interface Whereabouts {
  /** Undefined if it is not on the map. */
  areaOf: (piece: number) => AreaId | undefined;
  /** How many orders it has had in the whole game. A move counts one. */
  ordersOf: (piece: number) => number;
}

export class Destinations {
  readonly #notes: OwnNotes | null;

  /** Both players see the table's notes, so it keeps no destinations. */
  constructor(
    { notes, view }: { notes: OwnNotes; view: { viewer: string } },
    private readonly whereabouts: Whereabouts,
  ) {
    this.#notes = view.viewer === 'table' ? null : notes;
  }

  get areKept(): boolean {
    return this.#notes !== null;
  }

  list(): Destination[] {
    const groups = new Map<string, Destination>();
    for (const { piece, area, to, turns } of this.#legs().filter((leg) => this.#holds(leg))) {
      const key = `${area} ${to}`;
      groups.set(key, { area, to, turns, pieces: [...(groups.get(key)?.pieces ?? []), piece] });
    }
    return [...groups.values()];
  }

  /** Just before the move that takes the pieces to `area`. The leg before it is kept, for an undo. */
  noteLeg({ pieces, ...leg }: Destination): void {
    this.#notes?.write(NAME, [
      ...this.#legs().filter((old) => !pieces.includes(old.piece) || this.#holds(old)),
      ...pieces.map((piece) => ({ ...leg, piece, orders: this.whereabouts.ordersOf(piece) + 1 })),
    ]);
  }

  giveUp({ pieces }: Destination): void {
    this.#notes?.write(
      NAME,
      this.#legs().filter(({ piece }) => !pieces.includes(piece)),
    );
  }

  #legs(): Leg[] {
    return this.#notes?.read(NAME, Legs) ?? [];
  }

  #holds({ piece, area, orders }: Leg): boolean {
    return this.whereabouts.areaOf(piece) === area && this.whereabouts.ordersOf(piece) === orders;
  }
}
