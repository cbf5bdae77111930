// A game is a public board, and each department's secrets. A view is the board and one seat's secrets.
import type { AreaId } from '../../../engine/map';
import type { Result } from '../../../engine/result';
import type { Seat, SeatOrTable } from '../../../engine/seat';
import type { BySide, Side } from '../../../engine/side';
import type { Instruction } from './actions';

/** A position in the campaign's list. */
export type DepartmentId = number;
/** Each department numbers its own forces, brigades, generals and squadrons, so that drafts never clash. */
export type Id = number;

export const DAYS = 14;
export const MOST_FORCES = 6;

export const ARMS = ['infantry', 'cavalry', 'artillery', 'engineers'] as const;
export type Arm = (typeof ARMS)[number];

export interface Brigade {
  readonly id: Id;
  readonly arm: Arm;
  readonly men: number;
  readonly battles: number;
  /** The weeks of it that are left. */
  readonly drill: number;
  readonly rifled: boolean;
  /** It goes with the brigade, so that no merging can shed it. */
  readonly demoralised: boolean;
}

export const TEMPERAMENTS = ['cautious', 'prudent', 'bold'] as const;
export type Temperament = (typeof TEMPERAMENTS)[number];

export interface General {
  readonly id: Id;
  readonly name: string;
  readonly battles: number;
  /** The lower is the senior. */
  readonly rank: number;
  /** Null in a view, until his owner has seen enough `choices`. */
  readonly temperament: Temperament | null;
  readonly choices: number;
  /** The junior who was put over him. */
  readonly resents: Id | null;
  /** He is replaced as the turn is played. */
  readonly relieved: boolean;
}

export const STANCES = ['discretion', 'attack', 'hold', 'avoid'] as const;
export type Stance = (typeof STANCES)[number];

export const WORKS = ['depot', 'dig', 'stockpile', 'repair'] as const;
export type Work = (typeof WORKS)[number];

export const WAYS = ['march', 'rail', 'river', 'sea'] as const;
export type Way = (typeof WAYS)[number];
export type Gear = 'pontoons' | 'siege-guns' | 'repeaters';

export interface Step {
  readonly to: AreaId;
  readonly by: Way;
}

export type Order =
  | { readonly kind: 'move'; readonly route: readonly Step[] }
  | { readonly kind: 'work'; readonly work: Work }
  | { readonly kind: 'raid'; readonly target: AreaId };

/** With no general it is a garrison. */
export interface Force {
  id: Id;
  department: DepartmentId;
  side: Side;
  area: AreaId;
  brigades: readonly Brigade[];
  generals: readonly General[];
  /** A junior who has been put in command. */
  chosen: Id | null;
  stance: Stance;
  order: Order | null;
  /** The days spent on the next step, and the way that it is loaded for. */
  spent: number;
  aboard: Way;
  /** The last step, backwards. */
  back: Step | null;
  gear: readonly Gear[];
  /** In days. */
  rations: number;
  /** The depot that fed it last turn. */
  depot: AreaId | null;
  /** For so many turns running. */
  hungry: number;
  /** Its depot was destroyed, and it has found no other. */
  fallingBack: boolean;
  /** Most of its men are. */
  demoralised: boolean;
  fieldworks: boolean;
  besieged: boolean;
  /** Turns running in which its vedettes clashed. After three it rests. */
  clashes: number;
  /** Whether its cavalry goes after raiders. */
  resists: boolean;
  /** The turns left of a raid. Until then it is off the map. */
  away: number;
  giveTo: DepartmentId | null;
  /** In the turn last played: the day on which it reached its area, or 0, and what it did. */
  arrived: number;
  moved: boolean;
  retreated: boolean;
  fought: boolean;
}

/** The weakest first. */
export const SHIPS = ['mortar-boat', 'wooden-ship', 'cottonclad', 'ironclad'] as const;
export type Ship = (typeof SHIPS)[number];

export interface Squadron {
  id: Id;
  department: DepartmentId;
  side: Side;
  area: AreaId;
  ships: readonly Ship[];
  route: readonly AreaId[];
  spent: number;
  /** Where it came from. */
  back: AreaId | null;
}

export const ITEMS = [
  'rifles',
  'cavalry',
  'artillery',
  'rails',
  'pontoons',
  'engineers',
  'siege-guns',
  'repeaters',
  'transport',
  ...SHIPS,
] as const;
export type Item = (typeof ITEMS)[number];

export interface Project {
  readonly item: Item;
  readonly done: number;
  readonly cities: readonly AreaId[];
}

export interface Depot {
  readonly area: AreaId;
  /** It needs no line of its own. */
  readonly source: boolean;
}

/** The last that was learned of the enemy in an area. */
export interface Sighting {
  readonly area: AreaId;
  /** The turn whose sheet first had it. */
  readonly turn: number;
  /** 0 if no troops were there, and null if they could not be counted. */
  readonly men: number | null;
  readonly detail: { readonly generals: readonly string[]; readonly brigades: Record<Arm, number> } | null;
  readonly ships: readonly Ship[];
}

/** `attack` and `help` ask for something. `march` and `hold` say what the sender is doing. */
export const MESSAGES = ['attack', 'help', 'march', 'hold'] as const;

export interface Message {
  readonly kind: (typeof MESSAGES)[number];
  readonly area: AreaId;
}

export interface Answer {
  readonly to: DepartmentId;
  readonly message: Message;
  readonly agrees: boolean;
}

export interface Dispatch {
  readonly from: DepartmentId;
  /** The turn in which it was written, and the turn whose sheet has it. */
  readonly written: number;
  readonly arrives: number;
  /** Men are to the nearest 5,000. */
  readonly forces: readonly { readonly area: AreaId; readonly men: number }[];
  readonly message: Message | null;
  readonly answer: Answer | null;
}

export interface Department {
  id: DepartmentId;
  /** How many ids it has given out. */
  numbered: number;
  transports: number;
  depots: readonly Depot[];
  /** The force that headquarters is with, or null in a city. */
  headquarters: Id | null;
  /** Where recruits gather, if not in the best city. */
  muster: AreaId | null;
  wishes: readonly Item[];
  projects: readonly Project[];
  /** The turns in which it finished pontoons, and last relieved a general. */
  pontoonsMade: readonly number[];
  lastRelief: number | null;
  /** Victories in a row. */
  run: number;
  /** What each side has lost in its battles. */
  losses: BySide<number>;
  sightings: readonly Sighting[];
  /** The latest from each team-mate. */
  dispatches: readonly Dispatch[];
  /** To be sent this turn. */
  message: Message | null;
  answers: readonly Answer[];
  /** What it has lately agreed to, and when. */
  promises: readonly { readonly message: Message; readonly turn: number }[];
  /** All that it has been told this turn, so that another device can be told the same. */
  draft: readonly Instruction[];
}

export const POINT_KINDS = [
  'start',
  'kentucky',
  'cities',
  'victories',
  'ships',
  'great-city',
  'run',
  'two-cities',
  'two-depots',
] as const;
export type PointKind = (typeof POINT_KINDS)[number];

export interface SeatState {
  readonly id: Seat;
  readonly sealed: boolean;
  /** The further turns for which its orders stand unasked. */
  readonly carries: number;
  readonly delegates: boolean;
}

export interface Board {
  /** These four are by area. An area of no department is neutral. */
  control: readonly (DepartmentId | null)[];
  /** The men that each fort has room for. */
  forts: readonly number[];
  damage: readonly number[];
  /** What the next capture of each city scores. */
  worth: readonly number[];
  points: BySide<Readonly<Record<PointKind, number>>>;
  kentucky: { readonly side: Side; readonly violated: boolean; readonly turn: number } | null;
  /** Whether Missouri has risen, and the sides that have had their emergency. */
  risen: boolean;
  emergencies: readonly Side[];
  seats: readonly SeatState[];
  /** The battle that waits for a choice, and its two seats. */
  fighting: { readonly area: AreaId; readonly seats: BySide<Seat>; readonly asked: Side } | null;
}

export const TACTICS = ['fight', 'press', 'reserve', 'flank', 'break-off'] as const;
export type Tactic = (typeof TACTICS)[number];

export type TermKind =
  | 'troops'
  | 'general'
  | 'odds'
  | 'undrilled'
  | 'demoralised'
  | 'hungry'
  | 'quarrel'
  | 'artillery'
  | 'rifles'
  | 'repeaters'
  | 'squadron'
  | 'river'
  | 'mountain'
  | 'landing'
  | 'fieldworks'
  | 'fort'
  | 'press'
  | 'reserve'
  | 'flanking'
  | 'flanked';

export interface Term {
  readonly kind: TermKind;
  readonly value: number;
}

/** A side as it would be with no losses. Its terms leave out the odds and its choices. */
export interface Strength {
  readonly men: number;
  readonly cavalry: number;
  readonly terms: readonly Term[];
}

export interface Party {
  readonly department: DepartmentId;
  readonly general: Pick<General, 'name' | 'battles'> | null;
  /** In round one, and once the latecomers are up. */
  readonly first: Strength;
  readonly later: Strength;
  readonly delegated: boolean;
}

export interface Throw {
  readonly tactic: Tactic;
  readonly dice: readonly number[];
  readonly terms: readonly Term[];
  readonly total: number;
  readonly lost: number;
  /** For a flank march: the enemy's die, and whether he saw it. */
  readonly watch: { readonly die: number; readonly seen: boolean } | null;
}

export interface Contact {
  readonly area: AreaId;
  readonly day: number;
  readonly attacker: Side;
}

export interface Battle extends Contact {
  /** Whether the defender surrenders if he routs. */
  readonly inFort: boolean;
  readonly parties: BySide<Party>;
  readonly rounds: readonly BySide<Throw>[];
  /** The attacker's choice, while the defender makes his. */
  readonly opening: Tactic | null;
}

export interface Decided extends Battle {
  readonly winner: Side;
  readonly ending: 'rounds' | 'broke-off' | 'rout';
  /** With a rout's losses and surrenders. */
  readonly lost: BySide<number>;
  readonly surrendered: number;
}

/** What a seat gives orders to, in a state or in its own view. */
export interface Command {
  turn: number;
  board: Board;
  /** Each is in order of id. */
  departments: Department[];
  forces: Force[];
  squadrons: Squadron[];
}

export interface State extends Command {
  result: Result | null;
  battle: Battle | null;
  /** While a turn is being played: the battles to come, and who has marched through where. */
  contacts: readonly Contact[];
  passed: readonly { readonly area: AreaId; readonly department: DepartmentId }[];
  /** The battles of the turn being played, and of any that the last action played before it. */
  decided: readonly { readonly turn: number; readonly battle: Decided }[];
  post: readonly { readonly to: DepartmentId; readonly dispatch: Dispatch }[];
  /** In battles and surrenders. */
  losses: BySide<number>;
}

export interface View extends Command {
  viewer: SeatOrTable;
  result: Result | null;
  /** Only for its two seats, and for the table if the game has no others. */
  battle: Battle | null;
  /** Once the game is over. */
  losses: BySide<number> | null;
}
