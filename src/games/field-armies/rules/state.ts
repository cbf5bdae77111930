import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Result } from '../../../engine/result';
import { type BySide, ofSide, type Side, type Viewer } from '../../../engine/side';
import type { PlainEffect } from './effects';
import type { Unit } from './units';

/** A sleigh's number: the Union's ten, then the Confederacy's eight. */
export type ArmyId = number;
/** Positions in the scenario's lists. */
export type CommanderId = number;
export type CardId = number;

export const SLEIGHS: BySide<readonly ArmyId[]> = {
  union: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
  confederate: [10, 11, 12, 13, 14, 15, 16, 17],
};
export const sideOf = (army: ArmyId): Side => (army < 10 ? 'union' : 'confederate');
export const letterOf = (army: ArmyId) => 'ABCDEFGHIJ'.charAt(army % 10);

export type Way = 'foot' | 'rail' | 'river' | 'sea';

export interface Box {
  units: readonly Unit[];
  commanders: readonly CommanderId[];
}

export interface Note extends Box {
  /** When it was last added to, and when the oldest of it was seen if that was earlier. */
  turn: number;
  since?: number;
  /** Why the army may now have less. Only an older game has "split", in place of `parts`. */
  reduced?: 'split' | 'losses';
  /** Besides its `units`, it has some of each of these. */
  parts?: readonly Part[];
}

/** Units that were seen in an army before it split. They are all together again when the shares add up to 1. */
export interface Part extends Pick<Note, 'units' | 'commanders' | 'turn' | 'since'> {
  id: number;
  share: number;
}

/** What both players know of an army. */
export interface Sleigh {
  id: ArmyId;
  side: Side;
  area: AreaId;
  commander: CommanderId;
  markers: number;
  redoubt: boolean;
  supplied: boolean;
  /** It shares a friendly army's area, until its battle is over. */
  passing: boolean;
  /** As much of its box as was last shown. */
  seen: (Box & { turn: number }) | null;
  /** All that has been shown and may still be in it. An older game has only `seen`. */
  note?: Note;
}

/** A secret pick, until both are revealed. `reserve` is the unit that fortune would add. */
export interface Commitment {
  juniors: readonly CommanderId[];
  units: readonly Unit[];
  reserve: Unit | null;
}

export interface Term {
  name:
    | 'full'
    | 'weakened'
    | 'arms'
    | 'redoubt'
    | 'fortification'
    | 'gunboats'
    | 'crossing'
    | 'mountain'
    | 'card'
    | 'die';
  value: number;
  /** How many units or arms it counts. */
  count?: number;
  /** A card, or enemy gunboats, have taken this much away. */
  cancelled?: number;
}

export interface Fortune {
  blue: number;
  grey: number;
  luck: 'good' | 'bad' | null;
  /** The unit that was added or removed. */
  unit: Unit | null;
}

/** One side's revealed battlefield. Its units are out of their box until the hits are taken. */
export interface Battlefield {
  army: ArmyId | null;
  /** The army commander first. */
  commanders: readonly CommanderId[];
  units: readonly Unit[];
  garrison: Unit | null;
  fortune: Fortune | null;
  terms: readonly Term[];
  /** The hits that it must take, and where they fell: positions in `units`, with the garrison after them. */
  hits: number;
  struck: readonly number[] | null;
}

export interface Battle {
  area: AreaId;
  from: AreaId;
  way: Way;
  attacker: ArmyId;
  /** Null against a garrison alone. */
  defender: ArmyId | null;
  fields: BySide<Battlefield> | null;
  /** The attacker's value less the defender's, once the dice are rolled. */
  margin: number | null;
  /** Who must fall back, how far, and the areas that it may not enter again. */
  retreat: { army: ArmyId; areas: number; behind: readonly AreaId[] } | null;
  /** The loser's steps that have surrendered, where points are scored for them. */
  prisoners?: number;
  /** It stays on the board until the next action, so that its end can be read. */
  over: boolean;
}

export const PHASES = [
  'events',
  'resources',
  'redoubts',
  'depots',
  'supply',
  'movement',
  'reinforcements',
] as const;
export type Phase = (typeof PHASES)[number];

export type Step =
  | 'card'
  | 'raid'
  | 'sack'
  | 'redoubts'
  | 'depots'
  | 'removal'
  | 'markers'
  | 'activation'
  | 'battlefield'
  | 'reveal'
  | 'fortune'
  | 'hits'
  | 'retreat'
  | 'advance'
  | 'upgrades'
  | 'promotions'
  | 'reinforcements'
  | 'garrisons'
  | 'over';

/** One side's turn so far. */
export interface Account {
  total: number;
  left: number;
  redoubts: number;
  markers: number;
  /** In this phase, and in every building phase still to come. */
  passed: boolean;
  passedRest: boolean;
  wonSignificantly: boolean;
}

export const freshAccount = (): Account => ({
  total: 0,
  left: 0,
  redoubts: 0,
  markers: 0,
  passed: false,
  passedRest: false,
  wonSignificantly: false,
});

export type Ending = 'capital' | 'sources' | 'election' | 'score' | 'resignation';

export interface Earning {
  side: Side;
  turn: number;
  source: 'city' | 'battle' | 'raid' | 'gunboats' | 'secession';
  area: AreaId;
  points: number;
}

export interface Flotilla {
  area: AreaId;
  strength: number;
}

/** What cavalry made out of an enemy army as this turn opened. With no size, it was screened. */
export interface Report {
  army: ArmyId;
  area: AreaId;
  /** The least and the most units. */
  size: readonly [number, number] | null;
  box: Box | null;
}

/** All that lies open on the table. Its members are replaced, never changed, so a shallow copy is a whole one. */
export interface Board {
  turn: number;
  phase: Phase;
  step: Step;
  /** Who is asked. */
  active: Side;
  /** He has taken the device, to give this one order with his boxes before him. */
  consulting: boolean;
  kentucky: Side | null;
  /** Null in neutral Kentucky. A depot or a garrison belongs to whoever holds its area. */
  control: readonly (Side | null)[];
  depots: readonly AreaId[];
  garrisons: readonly (Unit | null)[];
  sleighs: readonly (Sleigh | null)[];
  accounts: BySide<Account>;
  laid: readonly { card: CardId; side: Side }[];
  discards: readonly CardId[];
  /** This turn's card effects, and those of them that still wait for a choice. */
  effects: readonly PlainEffect[];
  pending: readonly PlainEffect[];
  raided: readonly AreaId[];
  /** Each commander's CR, and those who have left the war. */
  ratings: readonly number[];
  gone: readonly CommanderId[];
  battle: Battle | null;
  /** Units eliminated or surrendered in plain sight. */
  losses: BySide<number>;
  /** The Union's net VP from cards. */
  cardVp: number;
  /** For how many turns running each side has held what wins it the war outright. */
  grip: BySide<number>;
  result: Result | null;
  ending: Ending | null;
  // These are there only under the special rules that need them.
  earnings?: readonly Earning[];
  flotillas?: BySide<Flotilla | null>;
  /** Raided areas, where no train runs and no depot can stand up to the end of that turn. */
  wrecked?: readonly { area: AreaId; until: number }[];
}

/** All that one side hides. It is never changed in place either. */
export interface Secrets {
  /** By army; null for a free sleigh and for the enemy's. */
  boxes: readonly (Box | null)[];
  hand: readonly CardId[];
  /** Reinforcements that have not been placed. */
  waiting: Box;
  returning: readonly { commander: CommanderId; turn: number }[];
  commitment: Commitment | null;
  reports?: readonly Report[];
}

export interface State {
  board: Board;
  secrets: BySide<Secrets>;
}

export interface View {
  viewer: Viewer;
  turn: number;
  result: Result | null;
  board: Board;
  /** The viewer's own secrets. The table has none. */
  own: Secrets | null;
}

export function sleighOf({ sleighs }: Board, army: ArmyId): Sleigh {
  const sleigh = sleighs[army];
  if (!sleigh) throw new Error(`Sleigh ${army} is not on the map.`);
  return sleigh;
}

export function boxIn({ boxes }: Secrets, army: ArmyId): Box {
  const box = boxes[army];
  if (!box) throw new Error(`Army ${army} has no box here.`);
  return box;
}

export function battleOf({ battle }: Board): Battle {
  if (!battle) throw new Error('No battle is being fought.');
  return battle;
}

export function sleighsOf({ sleighs }: Board, side: Side): Sleigh[] {
  const own = [];
  for (const sleigh of sleighs) if (sleigh !== null && sleigh.side === side) own.push(sleigh);
  return own;
}

export function sleighAt({ sleighs }: Board, area: AreaId): Sleigh | undefined {
  for (const sleigh of sleighs) if (sleigh !== null && sleigh.area === area && !sleigh.passing) return sleigh;
  return undefined;
}

/** The first free sleigh from `after` onwards, so that a detachment takes a letter near its parent's. */
export function freeSleigh({ sleighs }: Board, side: Side, after = -1): ArmyId | undefined {
  let first: ArmyId | undefined;
  for (const id of ofSide(SLEIGHS, side)) {
    if (sleighs[id]) continue;
    if (id > after) return id;
    first ??= id;
  }
  return first;
}

/** Neutral ground is asked about first, since a comparison that has met a null is slow ever after. */
export function holds({ control }: Board, side: Side, area: AreaId): boolean {
  const holder = control[area];
  return holder !== null && holder === side;
}

export const garrisonAt = ({ garrisons }: Board, area: AreaId) => at(garrisons, area);

export const isWrecked = ({ wrecked, turn }: Board, area: AreaId) =>
  wrecked?.some((each) => each.area === area && each.until >= turn) ?? false;
