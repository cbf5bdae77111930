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

/** Something that stands on a battlefield. */
export interface Unit {
  /** Unique on the field. A unit that is in another area in the next scene glides there. */
  id: string;
  /** The areas that it passed to get here, both ends included. Without it, a glide is straight. */
  path?: readonly AreaId[];
  picked?: boolean;
  dimmed?: boolean;
}

/** Drawn as a bar, as long as its `stands`, in the outline of the `full` number that it began with. */
export interface Brigade extends Unit {
  stands: number;
  full: number;
  state?: 'disordered' | 'broken';
  column?: boolean;
  cavalry?: boolean;
  lowAmmunition?: boolean;
}

export interface Battery extends Unit {
  silenced?: boolean;
  damaged?: boolean;
}

/** One side's units in an area of a battlefield. */
export interface Troops {
  area: AreaId;
  side: Side;
  /** In rank order: the first two are the front line. */
  brigades: readonly Brigade[];
  batteries: readonly Battery[];
  /** A star for each. */
  leaders?: readonly Unit[];
  /** The area that they turn to. Without it they face the nearest enemy. */
  facing?: AreaId;
  /** A word or two under them, such as the division's name. */
  text?: string;
  /** What a screen reader says of them. */
  label: string;
}

/** Lines of fire to a target, with smoke. `strength` is from 0 to 1. */
export interface Fire {
  side: Side;
  from: readonly AreaId[];
  to: AreaId;
  strength: number;
}

/** An area's ground, tinted by `strength` from 0 to 1. A `label` joins the area's accessible name. */
export interface Wash {
  area: AreaId;
  tone: Side | 'attack';
  strength: number;
  text?: string;
  label?: string;
}

/** What is shown on a battlefield, besides the marks, arrows, hatching and names of any map. */
export interface Battle {
  troops: readonly Troops[];
  fire?: readonly Fire[];
  charges?: readonly { side: Side; from: AreaId; to: AreaId }[];
  /** A few letters over an area, such as "−2", in the colour of the side that they befall. */
  callouts?: readonly { area: AreaId; text: string; side?: Side }[];
  washes?: readonly Wash[];
  /** Key positions, and who holds each. */
  keys?: readonly { area: AreaId; holder: Side | null; label: string }[];
  /** From 0, broad day, to 1, nightfall. */
  dusk?: number;
  /** How long a glide takes, in milliseconds: 600 if left out, and 0 for none. */
  glide?: number;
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
  /** On a battlefield, where `stacks` and `control` are left empty. */
  battle?: Battle;
  /** Areas under attack. */
  hatched: readonly AreaId[];
  /** Areas whose names matter just now: bold, and never dropped. */
  named: readonly AreaId[];
  /** The map brings these into view when they change, moving no more than it must. */
  focus: readonly AreaId[];
  /** The player did not choose the focus and has to find it, so it is brought to the middle. */
  centred?: boolean;
}
