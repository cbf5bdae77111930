import { at } from '../../../engine/lists';
import { type BySide, enemyOf, plus, type Side, type Viewer } from '../../../engine/side';
import type { BlockId, Scenario } from './scenario';
import {
  type Approach,
  type Block,
  type Command,
  countStacks,
  isContested,
  type Report,
  type Stacks,
  type State,
  type Step,
  UPKEEP_STEPS,
} from './state';

/** A face-down block. Its way in is known if it has joined a battle; not its pace, which hints at its kind. */
export type Back = Readonly<Pick<Block, 'side' | 'area' | 'entrenched'> & { approach: WayIn | null }>;

export type WayIn = Omit<Approach, 'paired'>;

export type Face = Readonly<Pick<Block, 'id' | 'side' | 'kind' | 'area' | 'sp' | 'entrenched' | 'approach'>>;

const wayIn = ({ from, links, bySea }: Approach): WayIn => ({ from, links, bySea });

type PublicFacts = Pick<
  State,
  | 'turn'
  | 'active'
  | 'step'
  | 'control'
  | 'screened'
  | 'origins'
  | 'battle'
  | 'sightings'
  | 'losses'
  | 'disbanded'
  | 'awards'
  | 'bans'
  | 'alarms'
  | 'result'
  | 'almanac'
>;

export interface View extends Readonly<PublicFacts> {
  viewer: Viewer;
  own: readonly Readonly<Block>[];
  /** Everyone else's blocks on the map. */
  faces: readonly Face[];
  backs: readonly Back[];
  stacks: Stacks;
  /** How many blocks each side has away on raids, and the blocks that have yet to arrive. */
  raiders: BySide<number>;
  due: readonly BlockId[];
  /** The block that each leader rides with; null if he is out of play. */
  leaders: readonly (BlockId | 'hidden' | null)[];
  command: Readonly<Command> | null;
  /** Null for every reinforcement but the viewer's own. */
  owed: State['owed'];
  /** The viewer's own. */
  rations?: State['rations'];
  reports?: State['reports'];
}

export function view(scenario: Scenario, state: State, viewer: Viewer): View {
  const stacks = countStacks(state);
  const own: Block[] = [];
  const faces: Face[] = [];
  const backs: Back[] = [];
  let raiders = { union: 0, confederate: 0 };
  const due: BlockId[] = [];
  for (const block of state.blocks) {
    const { id, side, kind, status, area, sp, entrenched } = block;
    if (status === 'raiding') raiders = plus(raiders, side, 1);
    else if (status === 'due') due.push(id);
    if (side === viewer) own.push(block);
    else if (status === 'afield') {
      const approach = block.approach && isContested(stacks, area) ? block.approach : null;
      if (block.faceUp) faces.push({ id, side, kind, area, sp, entrenched, approach });
      else addBack(backs, { side, area, entrenched, approach: approach && wayIn(approach) });
    }
  }
  return {
    viewer,
    turn: state.turn,
    active: state.active,
    step: stepSeenBy(state, viewer),
    own,
    faces,
    backs,
    stacks,
    raiders,
    due,
    leaders: leadersSeenBy(scenario, state, viewer),
    command: commandSeenBy(state, viewer),
    control: state.control,
    screened: state.screened,
    origins: state.origins,
    battle: state.battle,
    sightings: state.sightings,
    losses: state.losses,
    disbanded: state.disbanded,
    awards: state.awards,
    bans: state.bans,
    alarms: state.alarms,
    owed: state.owed.map((steps, index) =>
      at(scenario.reinforcements, index).side === viewer ? steps : null,
    ),
    result: state.result,
    almanac: state.almanac,
    rations: scenario.rations?.side === viewer ? state.rations : undefined,
    reports: state.reports && reportsTo(viewer, state.reports),
  };
}

export function leadersSeenBy({ leaders }: Scenario, state: State, viewer: Viewer): View['leaders'] {
  return state.leaders.map((mount, leader) => {
    if (mount === null || at(leaders, leader).side === viewer) return mount;
    return state.battle && at(state.blocks, mount).area === state.battle.area ? mount : 'hidden';
  });
}

export const commandSeenBy = ({ active, command }: State, viewer: Viewer) =>
  viewer === active ? command : null;

/** With none of his own, a viewer cannot tell whether the enemy has any. */
function reportsTo(viewer: Viewer, reports: readonly Report[]) {
  const own = reports.filter(({ side }) => side === viewer);
  return own.length > 0 ? own : undefined;
}

/** A player's upkeep questions would tell of his raiders and losses, and a failed reaction of where Lee is. */
export function stepSeenBy({ step, active }: State, viewer: Viewer): Step {
  if (step === 'reaction-failed') return viewer === enemyOf(active) ? step : 'reaction';
  return viewer !== active && UPKEEP_STEPS.some((each) => each === step) ? 'orders' : step;
}

/** Backs are kept in an order that depends only on what can be seen of them. */
function addBack(backs: Back[], back: Back): void {
  let place = backs.length;
  for (; place > 0; place--) {
    const before = backs[place - 1];
    if (!before || before.area < back.area || (before.area === back.area && compareBacks(before, back) <= 0))
      break;
    backs[place] = before;
  }
  backs[place] = back;
}

const sideRank = (side: Side) => (side === 'union' ? 0 : 1);

/** Of two in the same area. */
function compareBacks(a: Back, b: Back): number {
  return (
    sideRank(a.side) - sideRank(b.side) ||
    Number(b.entrenched) - Number(a.entrenched) ||
    compareApproaches(a.approach, b.approach)
  );
}

function compareApproaches(a: WayIn | null, b: WayIn | null): number {
  if (!a || !b) return Number(Boolean(a)) - Number(Boolean(b));
  return a.from - b.from || a.links - b.links || Number(a.bySea) - Number(b.bySea);
}

export function ownBlock(view: View, id: BlockId): Readonly<Block> | undefined {
  for (const block of view.own) if (block.id === id) return block;
  return undefined;
}

/** The blocks whose faces the viewer can see in an area: all of them, in a battle. */
export function facesIn(view: View, area: number, side: Side): Face[] {
  const blocks = side === view.viewer ? view.own : view.faces;
  return blocks.filter((block) => block.area === area && block.side === side);
}
