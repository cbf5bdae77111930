import type { ComponentChild } from 'preact';
import type { AreaId } from '../../engine/map';
import type { Side, Viewer } from '../../engine/side';

/** One way to draw a stack: SVG in a box of this many CSS pixels, from its top left corner. */
export interface Form {
  width: number;
  height: number;
  drawing: ComponentChild;
  /** One piece on a stem, which shows whose it is: it may stand further off, and reach towards other seats. */
  tethered?: boolean;
}

/** One side's pieces in an area. */
export interface Stack {
  area: AreaId;
  side: Side;
  /** What a screen reader says of it. */
  label: string;
  /** Largest first. The map draws the largest that there is room for. */
  forms: readonly Form[];
  /** Gets room before the others. */
  selected?: boolean;
  /** Which of its pieces are picked. The map redraws a stack only when something here but a drawing changes. */
  picked?: readonly boolean[];
}

/**
 * Drawn over a seat: a disc to move or choose, a burst to attack, a numbered step of a planned route. It lights
 * a hex whole. `covered` and `uncovered` show which areas round a defender are held, and are not to be chosen.
 */
export interface Mark {
  area: AreaId;
  kind: 'move' | 'attack' | 'step' | 'covered' | 'uncovered';
  text: string;
  label: string;
  /** A move to here ends out of supply. */
  warn?: boolean;
  /** A dearer kind of move, in a second colour and with a broken rim. */
  shade?: 'second';
  /** How strongly it is tinted, from 0 to 1. It is 1 if left out. */
  strength?: number;
  /** It shows where the enemy could go, and is not to be chosen. */
  enemy?: { side: Side; doubtful: boolean };
}

/** What a seat is worth, and who is after it. */
export interface Prize {
  area: AreaId;
  side: Side;
  text: string;
}

/** Something that stands in an area. A source changes the seat itself, a fort or a redoubt surrounds a hex, and the rest stand beside it. */
export interface Badge {
  area: AreaId;
  side: Side;
  kind: 'source' | 'depot' | 'cut-depot' | 'garrison' | 'gunboats' | 'wreck' | 'fort' | 'redoubt';
  label: string;
}

/** One side's supply: the lines that link its depots, and the areas within their reach. */
export interface Supply {
  side: Side;
  lines: readonly (readonly AreaId[])[];
  reach: readonly AreaId[];
}

export interface Arrow {
  /** Follows the links where there are any; a step without one goes by sea. */
  path: readonly AreaId[];
  tone: Side | 'attack';
  /** A move already made, rather than the one being planned. */
  faint?: boolean;
  /** Keeps to the water, even where there is a link. */
  by?: 'river' | 'sea';
}

/** A move that has just been made. The piece slides along it. */
export interface March {
  side: Side;
  path: readonly AreaId[];
  /** What is seen to travel, if it joins a stack that was there already. */
  piece?: Form;
}

/** What was last seen of the enemy in an area, and when. */
export interface Sighting {
  area: AreaId;
  side: Side;
  what: string;
  when: string;
  label: string;
}

/** A link over a river that is closed, or else has a pontoon. */
export interface Crossing {
  ends: readonly [AreaId, AreaId];
  closed: boolean;
  /** It is closed because its bridge is destroyed, and not by high water. */
  burnt?: boolean;
  /** A pontoon that is not yet laid, drawn faint. */
  planned?: boolean;
}

/** All that the map shows of a game. The map knows no rules. */
export interface Scene {
  /** Whose pieces are listed first. */
  viewer?: Viewer;
  control: readonly (Side | null)[];
  stacks: readonly Stack[];
  marks: readonly Mark[];
  prizes: readonly Prize[];
  arrows: readonly Arrow[];
  badges?: readonly Badge[];
  supply?: Supply | null;
  sightings?: readonly Sighting[];
  crossings?: readonly Crossing[];
  /** They are played whenever this is a new list. */
  marches?: readonly March[];
  /** Areas under attack. */
  hatched: readonly AreaId[];
  /** Areas whose names matter just now: bold, and never dropped. */
  named: readonly AreaId[];
  /** The map brings these into view when they change, moving no more than it must. */
  focus: readonly AreaId[];
  /** The player did not choose the focus and has to find it, so it is brought to the middle. */
  centred?: boolean;
}
