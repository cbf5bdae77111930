import { noughts } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Result } from '../../../engine/result';
import type { BySide, Side } from '../../../engine/side';
import type { Kind } from './campaign';
import type { BlockId, LeaderId } from './scenario';
import type { SpecialAwards } from './special-parts';

export const OFF_MAP: AreaId = -1;

/** How a block came to where it stands this turn. */
export interface Approach {
  readonly from: AreaId;
  readonly links: number;
  readonly paired: boolean;
  readonly bySea: boolean;
}

export interface Block {
  readonly id: BlockId;
  readonly side: Side;
  readonly kind: Kind;
  status: 'afield' | 'raiding' | 'due' | 'lost';
  area: AreaId;
  /** Cavalry that cannot fight has none. */
  sp: number;
  entrenched: boolean;
  faceUp: boolean;
  ordered: boolean;
  probed: boolean;
  approach: Approach | null;
  /** Links of its move that it may still use, after a screen failed to stop it. */
  onward: number;
  /** The turn that a raider comes back, or that a block which has been called arrives. */
  returns: number;
}

/** What the active side has left to spend. Its enemy is not told. */
export interface Command {
  cap: number;
  /** A paired march has been paid for, and only one block has made it. */
  pairOpen: boolean;
  railed: boolean;
  sailed: number;
  drafts: number;
}

export const UPKEEP_STEPS = [
  'arrival',
  'going-home',
  'raiders',
  'replacements',
  'reinforcements',
  'drafts',
] as const;

/** The question that the game has stopped at. */
export type Step =
  | 'deployment'
  | (typeof UPKEEP_STEPS)[number]
  | 'orders'
  | 'reaction'
  /** The reacting player sees his failed roll before the device goes on the table. */
  | 'reaction-failed'
  | 'next-battle'
  | 'main-force'
  | 'press-on'
  | 'stand'
  | 'retreat'
  | 'over';

export interface Battle {
  readonly area: AreaId;
  round: number;
  /** Attackers that have come into the fight. */
  joined: readonly BlockId[];
  /** What each leader's die at the start of the battle gave. */
  moods: readonly { leader: LeaderId; dice: number }[];
  /** Leaders who have been in the fight, and the infantry SP that each side has lost. */
  led: readonly LeaderId[];
  infantryLost: Readonly<BySide<number>>;
  /** Where the beaten defender may go. */
  retreats: readonly AreaId[];
}

/** A block as its enemy last saw it. */
export interface Sighting {
  readonly block: BlockId;
  readonly area: AreaId;
  readonly sp: number;
  readonly turn: number;
  readonly lost: boolean;
}

export interface Award {
  readonly side: Side;
  readonly vp: number;
  readonly turn: number;
  readonly source: 'raid' | 'objective' | keyof SpecialAwards;
  /** Which of the scenario's rules of that kind. */
  readonly index: number;
  /** The town that was entered, or the field that was won. */
  readonly area?: AreaId;
}

/** What a graded probe said of the face-down blocks in an area. Nothing in it tells whether it is true. */
export interface Report {
  /** The prober's. */
  readonly side: Side;
  readonly area: AreaId;
  readonly turn: number;
  /** How many there were, which anyone could count. */
  readonly count: number;
  readonly arm: 'infantry' | 'cavalry';
  readonly size: 'small' | 'medium' | 'large';
  readonly sp: number | null;
  readonly leaders: readonly LeaderId[] | null;
}

/** The public record that the special rules keep. */
export interface Almanac {
  /** The event table's row for each turn so far, or null for a roll that has none. */
  readonly rows: readonly (number | null)[];
  /** The crossings that have a pontoon, and the turns by which the pontoons have been put back. */
  readonly bridged: readonly number[];
  readonly delay: number;
  /** Areas where no train can pass. */
  readonly wrecked: readonly AreaId[];
  /** The turns that an approach march has gained, and whether it may be rushed or has been. */
  readonly sooner: number;
  readonly rush: 'not-yet' | 'open' | 'ordered';
  readonly expedition: readonly { block: BlockId; turn: number }[];
  /** Objectives that were held in supply as their side's last turn ended. */
  readonly stocked: readonly AreaId[];
}

/** Lists marked readonly are shared between states, and are replaced rather than changed. */
export interface State {
  turn: number;
  active: Side;
  step: Step;
  blocks: Block[];
  /** The block that each leader rides with; null once he is out of play. */
  leaders: readonly (BlockId | null)[];
  control: readonly Side[];
  command: Command;
  /** Areas where a screen held this turn. */
  screened: readonly AreaId[];
  /** Areas that this turn's attacks came from. */
  origins: readonly AreaId[];
  battle: Battle | null;
  sightings: readonly (Sighting | null)[];
  /** SP lost in battle or by surrender. */
  losses: Readonly<BySide<number>>;
  /** Infantry that wasted away face down: both players saw a block go, but not which. */
  disbanded: Readonly<BySide<number>>;
  awards: readonly Award[];
  /** For each of the scenario's bans, whether it is in force. */
  bans: readonly boolean[];
  /** For each change of command, the turn when the enemy first came into its region. */
  alarms: readonly (number | null)[];
  /** For each reinforcement, the steps that have yet to join a block; null until its die comes up. */
  owed: readonly (number | null)[];
  result: Result | null;
  // These three are there only in a campaign that has had need of them.
  almanac?: Almanac;
  /** What each block carries, for a side that lives on rations. */
  rations?: readonly number[];
  reports?: readonly Report[];
}

export function idleCommand(): Command {
  return { cap: 0, pairOpen: false, railed: false, sailed: 0, drafts: 0 };
}

/** The copies are spelled out: that keeps each object to one shape, and is several times faster. */
export function copyState(state: State, blocks = state.blocks.map(copyBlock)): State {
  const { cap, pairOpen, railed, sailed, drafts } = state.command;
  const copy: State = {
    turn: state.turn,
    active: state.active,
    step: state.step,
    blocks,
    leaders: state.leaders,
    control: state.control,
    command: { cap, pairOpen, railed, sailed, drafts },
    screened: state.screened,
    origins: state.origins,
    battle: state.battle && { ...state.battle },
    sightings: state.sightings,
    losses: state.losses,
    disbanded: state.disbanded,
    awards: state.awards,
    bans: state.bans,
    alarms: state.alarms,
    owed: state.owed,
    result: state.result,
  };
  if (state.almanac) copy.almanac = state.almanac;
  if (state.rations) copy.rations = state.rations;
  if (state.reports) copy.reports = state.reports;
  return copy;
}

export function copyBlock(block: Block): Block {
  return {
    id: block.id,
    side: block.side,
    kind: block.kind,
    status: block.status,
    area: block.area,
    sp: block.sp,
    entrenched: block.entrenched,
    faceUp: block.faceUp,
    ordered: block.ordered,
    probed: block.probed,
    approach: block.approach,
    onward: block.onward,
    returns: block.returns,
  };
}

export const isInfantry = (block: { kind: Kind }) => block.kind === 'infantry';
export const isCavalry = (block: { kind: Kind }) =>
  block.kind === 'cavalry' || block.kind === 'battle-cavalry';
export const isDummy = (block: { kind: Kind }) => block.kind === 'dummy';
export const canFight = (block: { kind: Kind }) => block.kind !== 'cavalry' && block.kind !== 'dummy';
/** Infantry and garrisons stand and fight. The rest give way. */
export const stands = (block: { kind: Kind }) => block.kind === 'infantry' || block.kind === 'garrison';

export function blocksOf(state: State, side: Side): Block[] {
  const blocks = [];
  for (const block of state.blocks) if (block.side === side) blocks.push(block);
  return blocks;
}

export function blocksIn(state: State, area: AreaId, side: Side): Block[] {
  const blocks = [];
  for (const block of state.blocks) if (block.area === area && block.side === side) blocks.push(block);
  return blocks;
}

/** How many blocks each side has in each area. Both players can count them. */
export type Stacks = BySide<readonly number[]>;

export function countStacks({ blocks, control }: State): Stacks {
  const union = noughts(control.length);
  const confederate = noughts(control.length);
  for (const { side, area } of blocks) {
    const counts = side === 'union' ? union : confederate;
    if (area !== OFF_MAP) counts[area] = (counts[area] ?? 0) + 1;
  }
  return { union, confederate };
}

export function isContested(stacks: Stacks, area: AreaId): boolean {
  return Boolean(stacks.union[area]) && Boolean(stacks.confederate[area]);
}

export function contestedAreas(stacks: Stacks): AreaId[] {
  const areas = [];
  for (let area = 0; area < stacks.union.length; area++) if (isContested(stacks, area)) areas.push(area);
  return areas;
}
