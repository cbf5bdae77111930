import * as v from 'valibot';
import type { Asked, Decision } from './decision';
import type { Dice } from './dice';
import type { AreaId, GameMap } from './map';
import { Id, LinkEntry, MOST, Name, PlainId, whole } from './map-file';
import type { PlanHints } from './plan-hints';
import type { PlayHints } from './play-hints';
import type { Records, Transition } from './records';
import type { Result } from './result';
import type { Simultaneous } from './sealed';
import type { NamedSeat, Seat, SeatOrTable } from './seat';
import type { BySide, Side } from './side';

/** What every campaign file says, whatever its rules. */
export const CampaignHead = v.object({
  /** Where an editor finds the JSON Schema. The app does not read it. */
  $schema: v.optional(v.string()),
  id: PlainId,
  title: Name,
  summary: v.optional(v.string(), ''),
  map: Id,
  /** A region of that map, if the rest is out of play. */
  within: v.optional(Id),
  /** Links that only this campaign has, such as a pontoon bridge. */
  links: v.optional(v.array(LinkEntry), []),
  turns: whole(1, MOST.turns),
  /** About how long two people take to play it. */
  minutes: v.optional(whole(1, 6000)),
});
export type CampaignHead = v.InferOutput<typeof CampaignHead>;

export interface RulesetTypes {
  campaign: CampaignHead;
  /** A campaign laid on its map, with names turned into indices. It never changes in play. A game of two may leave out its seats. */
  scenario: { map: GameMap; seats?: readonly NamedSeat[] };
  /** Plain JSON, with every secret in it. */
  state: unknown;
  view: { viewer: SeatOrTable; turn: number; result: Result | null };
  action: unknown;
  /** An event may have parts that only its own seat is told: `seat`, or else the first of its side. */
  event: { side: Side | null; seat?: Seat };
  refusal: string;
}

export interface Applied<T extends RulesetTypes> {
  state: T['state'];
  events: readonly T['event'][];
}

/** Who holds each place that scores, and what each side is known to have lost: SP, or units. */
export interface Tally {
  objectives: { area: AreaId; holder: Side | null }[];
  losses: BySide<number>;
}

export interface Ruleset<T extends RulesetTypes> {
  schema: v.GenericSchema<unknown, T['campaign']>;
  /** It is played on a map of hexes, and not one of areas. */
  onHexes?: true;
  /** Throws a CampaignError if the campaign names what does not exist. */
  prepare(campaign: T['campaign'], map: GameMap): T['scenario'];
  /** The same campaign with more hidden, if the ruleset has that option. */
  withDeeperFog?(campaign: T['campaign']): T['campaign'];
  /** The same campaign with some seats given to an earlier seat of their side. Those that are left keep their order. */
  withSeatsJoined?(campaign: T['campaign'], joins: Partial<Record<Seat, Seat>>): T['campaign'];
  /** The year in which it opens, and the numbers of its first and last turns. */
  calendar(campaign: T['campaign']): { year: number; firstTurn: number; lastTurn: number };
  /** Each side's forces on the map at the start. */
  strength(scenario: T['scenario']): BySide<number>;

  start(scenario: T['scenario'], dice: Dice): Applied<T>;
  view(scenario: T['scenario'], state: T['state'], viewer: T['view']['viewer']): T['view'];
  /** A view that is quicker to make. It is good only for `decision`, and only until the state changes. */
  glance?: Ruleset<T>['view'];
  /**
   * Every seat that must act, which is public, and none once there is a result. At most one is asked on the table.
   * For simultaneous orders, each seat waits in secret while it drafts them, until its `submit`; the last resolves the turn.
   */
  waiting(state: T['state']): readonly Asked[];
  /** The question of the view's own seat if it is waiting, and otherwise the table's. Null once there is a result. */
  decision(scenario: T['scenario'], view: T['view']): Decision<T['action']> | null;
  /** The only judge of legality. */
  refusal(scenario: T['scenario'], view: T['view'], action: T['action']): T['refusal'] | null;
  /** Plays a seat's legal action and runs on to the next decision, leaving `state` as it was. */
  apply(scenario: T['scenario'], state: T['state'], action: T['action'], dice: Dice, seat: Seat): Applied<T>;
  /** The same, but it may change `state`, which must come from `start` or from here, and be kept by nobody else. */
  applyInPlace?: Ruleset<T>['apply'];
  /** Ends the game where it stands. */
  end(scenario: T['scenario'], state: T['state'], result: Result, dice: Dice): Applied<T>;
  /** Names the turn and the question. A plan made for one question is no good for another. */
  questionKey(view: T['view']): string;
  /** Whether the answer to this open question may be taken back even after play has passed, until the other side acts. */
  retractable?(view: T['view']): boolean;
  /** Whether a battle has opened and is not yet decided. */
  midBattle(view: T['view']): boolean;
  tally(scenario: T['scenario'], view: T['view']): Tally;
  /** The battles and captures of a game that was played to its end. */
  records(scenario: T['scenario'], game: readonly Transition<T['state'], T['event']>[]): Records;
  /** A whole state that fits the view, with the unknowns drawn by `dice`. */
  imagine(scenario: T['scenario'], view: T['view'], dice: Dice): T['state'];

  /** As much of an event as the viewer may know, if any. */
  witness(event: T['event'], viewer: T['view']['viewer']): T['event'] | null;
  /** Whether the event tells the acting player something that was hidden from him. */
  reveals(event: T['event']): boolean;
  opensBattle(event: T['event']): boolean;
  /** Whether a scene of the replay ends with this event's action. One also ends when the device changes hands. */
  endsScene?(event: T['event']): boolean;
  /** For simultaneous orders, where nothing has moved when the device changes hands: only `endsScene` counts. */
  onlyNamedScenes?: true;
  /** With this, players by file write their orders at the same time, and their files merge. */
  simultaneous?: Simultaneous<T>;
  /** The sides that ever have a secret, if not both, or that still have one in a view. No other has a curtain. */
  secretive?(scenario: T['scenario'], view?: T['view']): readonly Side[];
  hints: PlayHints<T>;
  planHints?: PlanHints<T['view'], T['action'], T['event']>;
}

/** All that the computer needs of the rules. Its worker holds its own copy, so the rest is best left out. */
export type CoreRules<T extends RulesetTypes> = Pick<
  Ruleset<T>,
  'prepare' | 'view' | 'waiting' | 'refusal' | 'apply' | 'questionKey' | 'imagine' | 'reveals'
>;
