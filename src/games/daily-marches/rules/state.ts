import type { Ends } from '../../../engine/hexes';
import type { AreaId } from '../../../engine/map';
import type { Result } from '../../../engine/result';
import type { SeatOrTable } from '../../../engine/seat';
import type { BySide, Side } from '../../../engine/side';

/** Places in the scenario's lists. */
export type UnitId = number;
export type LeaderId = number;
export const NOBODY = -1;

export const MOST_FATIGUE = 4;

export const WORKS = ['none', 'abatis', 'breastworks-begun', 'breastworks', 'fort-begun', 'fort'] as const;
export const BREASTWORKS = WORKS.indexOf('breastworks');

export const WEATHERS = ['rain', 'heat', 'fog', 'union-slowed', 'confederate-slowed'] as const;
export type Weather = (typeof WEATHERS)[number];

export interface Unit {
  /** `NOWHERE` while it is hidden or yet to arrive, and once it is destroyed. */
  hex: AreaId;
  manpower: number;
  fatigue: number;
  exhausted: boolean;
  disorganised: boolean;
  demoralised: boolean;
  /** A place in `WORKS`. */
  works: number;
  refused: boolean;
  /** The hex that it is to bridge to tonight, or `NOWHERE`. */
  laying: AreaId;
}

/** A pontoon, or a bridge of the map's that is burnt. A `spare` one counts against no limit. */
export type Bridge =
  { kind: 'pontoon'; ends: Ends; side: Side; spare?: true } | { kind: 'burnt'; ends: Ends };

export interface Marcher {
  unit: UnitId;
  points: number;
  moved: boolean;
  forced: boolean;
  /** It may go no further, wherever it stands. */
  halted: boolean;
  mayAttack: boolean;
  /** It attacks at +1, even in fog. */
  surprise?: true;
}

export interface March {
  leader: LeaderId | null;
  /** A grand division's units keep out of enemy zones. */
  cautious: boolean;
  /** Those whose march is not over. One that has begun to move ends its march when another begins. */
  marchers: readonly Marcher[];
  /** The cavalry that has been asked whether it retires. */
  asked: readonly AreaId[];
  /**
   * While cavalry is asked: who met it, and what he means to attack. `retired` pauses his march instead: some has
   * retired, or he has found hidden units.
   */
  meeting: { unit: UnitId; entered: boolean; target: AreaId | null; retired: boolean } | null;
}

export type AttackKind = 'column' | 'hasty' | 'normal' | 'prepared' | 'assault';

export interface Attack {
  attackers: readonly UnitId[];
  target: AreaId;
  kind: AttackKind;
  /** Who leads an assault. */
  leader?: LeaderId;
  surprise?: true;
}

export type RetreatKind = 'retreat' | 'rout' | 'cavalry' | 'voluntary';

/** The stack that is asked where it goes. Cavalry, and a defender who held, may stay. */
export interface Retreat {
  hex: AreaId;
  kind: RetreatKind;
}

export type Step = 'deployment' | 'initiative' | 'march' | 'grand-assault' | 'retreat' | 'advance' | 'over';

/** All that both players see. */
export interface Board {
  turn: number;
  step: Step;
  /** Whose action it is. The other side answers a `retreat`. */
  active: Side;
  /** Who won the initiative, how many there have been, and whether one more pass ends the day. */
  initiative: { winner: Side; count: number; passed: boolean };
  units: readonly Unit[];
  /** The unit that each rides with. */
  leaders: readonly UnitId[];
  /** For each turn. */
  weather: readonly (readonly Weather[])[];
  bridges: readonly Bridge[];
  /** The forts that are only redoubts now. */
  razed: readonly AreaId[];
  /** For each of the scenario's objectives. */
  control: readonly Side[];
  /** Manpower lost in combat and retreat, and by marching. */
  losses: BySide<number>;
  stragglers: BySide<number>;
  /** The leaders who may still transfer at dawn. */
  transferable: readonly LeaderId[];
  resting: BySide<boolean>;
  march: March | null;
  attack: Attack | null;
  /** Whether the attackers may advance. */
  breach: boolean;
  retreat: Retreat | null;
  /** The units that are set up in secret and not yet seen, and the hexes that they could be in. */
  hidden: readonly UnitId[];
  unsearched: readonly AreaId[];
  /** What the special rules remember. */
  memo: Readonly<Partial<Record<string, number>>>;
  result: Result | null;
}

export interface State extends Board {
  /** The only secret: the hex of each of `hidden`. */
  hiddenAt: readonly AreaId[];
}

/** Its `hiddenAt` is empty unless those units are the viewer's. */
export interface View extends State {
  viewer: SeatOrTable;
}
