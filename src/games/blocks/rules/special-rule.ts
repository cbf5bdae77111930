// What a special rule is made of. The rules themselves are in `special`, one to a module.
import type * as v from 'valibot';
import type { Choice } from '../../../engine/decision';
import type { Dice } from '../../../engine/dice';
import type { AreaId } from '../../../engine/map';
import type { Side } from '../../../engine/side';
import type { Action, ActionOf, AllocationAction, Move, Refusal, SpecialAction } from './actions';
import type { Allocation, Army } from './allocations';
import type { RuleEntry } from './campaign';
import type { Conditions } from './conditions';
import type { EventOf, SpecialEvent } from './events';
import type { Game } from './game';
import type { BlockId, LeaderId, Scenario, Specials } from './scenario';
import type {
  SpecialActions,
  SpecialAwards,
  SpecialEvents,
  SpecialFields,
  SpecialProspects,
} from './special-parts';
import type { Almanac, Award, Battle, Block, State, Step } from './state';
import type { LinkEnds } from './today';
import type { View } from './view';

/** Each rule keeps its place in the file, so that a problem with it can say where. */
export interface Placed {
  place: string;
}

type EntrySchema = v.GenericSchema<unknown, RuleEntry> & { entries: { rule: { literal: string } } };

export type EntryOf<Schema extends v.GenericSchema> = v.InferOutput<Schema> & Placed;

/** Finds what a field of an entry names. A name that names nothing is reported, and gives -1 or no areas. */
export interface EntryLookup
  extends
    Pick<Scenario, 'campaign' | 'map' | 'units'>,
    Record<'area' | 'block' | 'leader', (id: string, field: string) => number>,
    Record<'region' | 'railroad', (id: string, field: string) => readonly AreaId[]> {
  sideOfLeader(leader: LeaderId): Side;
}

export type SpecialProspect = {
  [Kind in keyof SpecialProspects]: { kind: Kind } & SpecialProspects[Kind];
}[keyof SpecialProspects];

export type ReportProblem = (place: string, problem: string) => void;

/** Where the base rules call out. Only the rules that a campaign uses are called, in the order of their list. */
export interface Hooks {
  /** Before anything is played. */
  start(game: Game): void;
  /** Before the first side's upkeep. */
  turnBegins(game: Game): void;
  /** Before the active side's blocks arrive. */
  upkeepBegins(game: Game): void;
  /** It is reached at its step's place in `UPKEEP_STEPS`, or before turn 1 if that is "deployment". */
  question: Question;
  beforeCapRoll(game: Game): void;
  /** A block has gone by road or sea, and has yet to meet what is there. */
  marched(game: Game, block: Block): void;
  /** A block passes through an area or stops in it, whoever is there. */
  entered(game: Game, block: Block, area: AreaId, attacks: boolean): void;
  /** After `entered`, if no enemy is there. */
  occupied(game: Game, block: Block, area: AreaId): void;
  /** Settles a probe, in place of the usual roll. */
  probe(game: Game, prober: Block, area: AreaId, screened: boolean): void;
  battleWon(game: Game, battle: Battle, winner: Side): void;
  /** The active side has no battle left to fight. `playerTurnEnds` follows. */
  battlesOver(game: Game): void;
  playerTurnEnds(game: Game): void;
  /** Both sides have played the turn. */
  turnEnds(game: Game): void;
  /** Asked after each turn but the last. */
  endsGame(game: Game): boolean;
  /** Before the points are counted, unless the game ends by sudden death or resignation. */
  finalScoring(game: Game): void;

  /** The orders on offer to the side as a whole. */
  orders(scenario: Scenario, view: View): Action[];
  /** Orders to offer a block, unless they are refused. */
  blockOrders(block: Readonly<Block>): Action[];
  forbidsAttack(scenario: Scenario, view: View, block: BlockId, area: AreaId): boolean;
  /** What a player should weigh before he confirms a move. */
  prospects(scenario: Scenario, view: View, move: Move): SpecialProspect[];
  needsNoSupply(scenario: Scenario, side: Side): boolean;
  /** Those of a side's objectives that score nothing for now, though it may hold them. */
  objectivesCutOff(scenario: Scenario, facts: State | View, side: Side): AreaId[];
  closedLinks(scenario: Scenario, almanac: Almanac, conditions: Conditions): readonly LinkEnds[];
  /** Guesses what the rule hides from a view: first in the blocks, then in the rest of the imagined state. */
  imagineBlocks(scenario: Scenario, view: View, blocks: readonly Block[], dice: Dice): void;
  imagineState(scenario: Scenario, view: View, state: State, dice: Dice): void;

  // Each of these is given the answer so far, and may change it.
  conditions(scenario: Scenario, almanac: Almanac, usual: Conditions): Conditions;
  commander(scenario: Scenario, mounts: View['leaders'], usual: LeaderId | null): LeaderId | null;
  /** Where a block that is due may come on this turn, the first choice first. */
  arrivalAreas(game: Game, block: BlockId, usual: readonly AreaId[]): readonly AreaId[];
}

/** A step of the set-up or the upkeep, which is put to the active side in private. */
export type Question = {
  step: Step;
  /** Does all that needs no choice, and returns whether one is left. */
  begin(game: Game): boolean;
} & (
  | { choices(scenario: Scenario, view: View): Choice<Action>[] }
  | { answer: AllocationAction['type']; allocation(scenario: Scenario, army: Army): Allocation | null }
);

export interface ActionRule<Taken> {
  /** The only step at which it may be taken. */
  step: Step;
  refusal(scenario: Scenario, view: View, action: Taken): Refusal | null;
  apply(game: Game, action: Taken): void;
}

export interface EventRule<Told> {
  /** Whether only its own side is told. */
  secret: boolean;
  /** `blocks` are those of all the events that share its line. */
  words(scenario: Scenario, event: Told, blocks: readonly BlockId[]): string;
}

export interface AwardRule {
  /** Its line in the ledger. */
  name(scenario: Scenario, index: number): string;
  /** Its line in the log, where the name and what was `earned` will not do. */
  words?(scenario: Scenario, award: Award, earned: string): string | null;
}

/** The parts of the briefing. */
export type Topic =
  'scoring' | 'set-up' | 'general' | 'strength' | 'attacks' | 'command' | 'leaders' | 'reinforcements';

export interface SpecialRule<
  Schema extends EntrySchema = EntrySchema,
  Told extends keyof SpecialEvents = never,
> {
  /** The forms that it takes in a campaign's `rules`. */
  entries: readonly Schema[];
  /** A campaign may have only one. */
  single?: true;
  /** Other rules whose hooks it relies on, whether or not the campaign lists them. */
  needs?: readonly SpecialRule[];
  /** Its fields of the scenario, for a campaign that does not use it. */
  blank?(): Partial<SpecialFields>;
  /** The ids of blocks that stay off the map until this entry brings them. */
  holdsBack?(entry: v.InferOutput<Schema>): string[];
  /** Adds an entry to the scenario. Entries come in the order of the file. */
  prepare(entry: EntryOf<Schema>, fields: Specials, find: EntryLookup): void;
  /** Reports what names real things, but cannot be what the author meant. It runs for every campaign. */
  check?(scenario: Scenario, report: ReportProblem, entries: readonly EntryOf<Schema>[]): void;
  /** Its sentences in the briefing, under `topic` or else "general". It runs for every campaign. */
  describe?(scenario: Scenario): string[];
  topic?: Topic;
  hooks?: Partial<Hooks>;
  actions?: { [Type in keyof SpecialActions]?: ActionRule<ActionOf<Type>> };
  events?: { [Type in Told]: EventRule<EventOf<Type>> };
  awards?: Partial<Record<keyof SpecialAwards, AwardRule>>;
}

/** Gives a rule's functions the types of its entries. */
export const specialRule = <Schema extends EntrySchema, Told extends keyof SpecialEvents = never>(
  rule: SpecialRule<Schema, Told>,
) => rule;

export type HookLists = { readonly [Name in keyof Hooks]: readonly Hooks[Name][] };

declare module './scenario' {
  interface Scenario {
    /** Every rule that the campaign could have used, and the hooks of those that it does. */
    specialRules: readonly SpecialRule[];
    hooks: HookLists;
  }
}

export function hooksOf(rules: readonly SpecialRule[]): HookLists {
  const all = <Name extends keyof Hooks>(name: Name) =>
    rules.map((rule): Hooks[Name] | undefined => rule.hooks?.[name]).filter((hook) => hook !== undefined);
  return {
    start: all('start'),
    turnBegins: all('turnBegins'),
    upkeepBegins: all('upkeepBegins'),
    question: all('question'),
    beforeCapRoll: all('beforeCapRoll'),
    marched: all('marched'),
    entered: all('entered'),
    occupied: all('occupied'),
    probe: all('probe'),
    battleWon: all('battleWon'),
    battlesOver: all('battlesOver'),
    playerTurnEnds: all('playerTurnEnds'),
    turnEnds: all('turnEnds'),
    endsGame: all('endsGame'),
    finalScoring: all('finalScoring'),
    orders: all('orders'),
    blockOrders: all('blockOrders'),
    forbidsAttack: all('forbidsAttack'),
    prospects: all('prospects'),
    needsNoSupply: all('needsNoSupply'),
    objectivesCutOff: all('objectivesCutOff'),
    closedLinks: all('closedLinks'),
    imagineBlocks: all('imagineBlocks'),
    imagineState: all('imagineState'),
    conditions: all('conditions'),
    commander: all('commander'),
    arrivalAreas: all('arrivalAreas'),
  };
}

/** An entry of a campaign's `rules`, with the rule that reads it. */
export interface RuleUse {
  rule: SpecialRule;
  entry: EntryOf<EntrySchema>;
}

export const questionAt = ({ hooks }: Scenario, step: Step) =>
  hooks.question.find((each) => each.step === step);

function partOf<Part>(scenario: Scenario, name: string, pick: (rule: SpecialRule) => Part | undefined): Part {
  for (const rule of scenario.specialRules) {
    const part = pick(rule);
    if (part) return part;
  }
  throw new Error(`No special rule has "${name}".`);
}

export const actionRule = (scenario: Scenario, { type }: SpecialAction): ActionRule<SpecialAction> =>
  partOf(scenario, type, (rule) => rule.actions?.[type]);

type EventRules = Partial<Record<keyof SpecialEvents, EventRule<SpecialEvent>>>;

export const eventRule = (scenario: Scenario, { type }: SpecialEvent) =>
  partOf(scenario, type, ({ events }: { events?: EventRules }) => events?.[type]);

export const awardRule = (scenario: Scenario, source: keyof SpecialAwards) =>
  partOf(scenario, source, (rule) => rule.awards?.[source]);
