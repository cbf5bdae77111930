// The special rules as they are played, with names turned into indices.
import type { AreaId } from '../../../../engine/map';
import type { BySide, Side } from '../../../../engine/side';
import type { BlockId, LeaderId } from '../scenario';
import type { EffectEntry } from './effects';

/** Each rule keeps its place in the file, so that a complaint about it can say where. */
interface Placed {
  place: string;
}

export interface GoingHome extends Placed {
  side: Side;
  turn: number;
  steps: number;
  exempt: readonly BlockId[];
}

/** VP for ending a turn with infantry in any of these areas. */
export interface Bounty extends Placed {
  title: string;
  side: Side;
  areas: readonly AreaId[];
  vp: number;
  rises: readonly { turn: number; vp: number }[];
  once: boolean;
}

/** VP for each of these areas, when infantry first enters it. */
export interface Inroad extends Placed {
  title: string;
  side: Side;
  areas: ReadonlySet<AreaId>;
  vp: number;
}

/** VP for the enemy infantry lost in a battle that a leader wins. */
export interface Laurel extends Placed {
  title: string;
  side: Side;
  leader: LeaderId;
  vp: number;
  perSp: number;
}

/** Blocks that may not attack, `until` enemy infantry comes into the watched areas or `while` it is there. */
export interface Ban extends Placed {
  title: string;
  side: Side;
  blocks: readonly BlockId[];
  /** With none, the ban is on every attack. */
  targets: readonly AreaId[];
  lasts: 'until' | 'while';
  watched: ReadonlySet<AreaId>;
  endsOnAttack: boolean;
  when: string;
}

/** A leader who may be relieved, once the enemy has come into the watched areas. */
export interface Succession extends Placed {
  side: Side;
  leader: LeaderId;
  successor: LeaderId;
  watched: ReadonlySet<AreaId>;
  where: string;
  needs: number;
  mostAdded: number;
  /** He is relieved by a row of the event table, and never rolls. */
  byEvent?: true;
}

/** A block that comes only if its side gives up VP for it. */
export interface Call extends Placed {
  title: string;
  side: Side;
  block: BlockId;
  vp: number;
  areas: readonly AreaId[];
  from?: number;
  takes?: number;
  toEnemy?: boolean;
}

/** Steps that join a leader's infantry once, on a die. */
export interface Reinforcement extends Placed {
  title: string;
  side: Side;
  leader: LeaderId;
  steps: number;
  needs: number;
  certainOn: number | null;
}

export interface Deployment extends Placed {
  side: Side;
  areas: readonly AreaId[];
}

/** The most SP that a report calls small, and medium. */
export interface Grades extends Placed {
  small: number;
  medium: number;
}

export type Effect =
  | Exclude<EffectEntry, { effect: 'partisans' | 'arrival' | 'relief' }>
  | { effect: 'partisans'; side: Side; area: AreaId; vp: number }
  | { effect: 'arrival'; block: BlockId; from: number }
  | { effect: 'relief'; leader: LeaderId; successor: LeaderId };

export interface EventTable extends Placed {
  dice: '2d6' | 'd66';
  rows: readonly { rolls: readonly number[]; title: string; effects: readonly Effect[] }[];
}

/** A link that needs a pontoon: always, or if it is a ford, in rain. */
export interface RiverCrossing extends Placed {
  ends: readonly [AreaId, AreaId];
  ford: boolean;
}

export interface Pontoons extends Placed {
  side: Side;
  count: number;
  turn: number;
}

/** Blocks that arrive together, on a turn that events and a rush can change. */
export interface ApproachMarch extends Placed {
  title: string;
  side: Side;
  blocks: readonly BlockId[];
  orAt: readonly AreaId[];
  watched: ReadonlySet<AreaId>;
  where: string;
  steps: number;
}

/** The side's objectives count only in supply. */
export interface Lifeline extends Placed {
  side: Side;
  noFords: boolean;
}

export interface EarlyEnd extends Placed {
  side: Side;
  holding: number;
  losing: number;
  vp: number;
}

/** A place that pays once, to a block that ends its side's turn there. */
export interface Spoil extends Placed {
  title: string;
  side: Side;
  area: AreaId;
  vp: number;
  cavalryToo: boolean;
  feeds: boolean;
  wrecks: boolean;
}

export interface Rations extends Placed {
  side: Side;
  most: number;
  start: number;
  forage: number;
  richer: readonly { areas: ReadonlySet<AreaId>; where: string; forage: number }[];
}

export interface Expedition extends Placed {
  title: string;
  side: Side;
  from: readonly AreaId[];
  turn: number;
  chief: BlockId | null;
  results: readonly { needs: number; vp: number }[];
  neglect?: number;
}

/** The enemy scores for each of the side's infantry blocks that does not end the game in these areas. */
export interface Homecoming extends Placed {
  title: string;
  side: Side;
  areas: readonly AreaId[];
  where: string;
  vp: number;
}

/** A post that `side` may summon to surrender, once it is cut off. */
export interface Capitulation extends Placed {
  side: Side;
  area: AreaId;
  heights: readonly { area: AreaId; adds: number }[];
  needs: number;
  from: number;
}

export interface Specials {
  raids: boolean;
  /** What each side scores for the enemy's losses. */
  lossRates: BySide<{ vp: number; perSp: number }>;
  /** Steps a turn that may be drawn from garrisons. */
  drafts: BySide<number>;
  goingHome: GoingHome[];
  bounties: Bounty[];
  inroads: Inroad[];
  laurels: Laurel[];
  bans: Ban[];
  successions: Succession[];
  calls: Call[];
  reinforcements: Reinforcement[];
  crossings: RiverCrossing[];
  spoils: Spoil[];
  capitulations: Capitulation[];
  deployment: Deployment | null;
  grades: Grades | null;
  table: EventTable | null;
  pontoons: Pontoons | null;
  approachMarch: ApproachMarch | null;
  lifeline: Lifeline | null;
  earlyEnd: EarlyEnd | null;
  rations: Rations | null;
  expedition: Expedition | null;
  homecoming: Homecoming | null;
}
