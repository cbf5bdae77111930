// What a special rule is made of. The rules themselves are in `special`, one to a module.
import type * as v from 'valibot';
import type { AreaId } from '../../../engine/map';
import type { Side } from '../../../engine/side';
import type { Action, SpecialAction } from './actions';
import type { EventOf } from './events';
import type { Game } from './game';
import type { Lookup } from './lookup';
import type { Scenario, ScoreLine } from './scenario';
import type { Attack, Board, UnitId } from './state';

/** The orders that a rule adds for the side with the initiative. */
export interface SpecialOrders {
  /** A `free` order keeps the initiative. `work` may also be done under a leader, and tires like a march. */
  kind: 'action' | 'free' | 'work';
  offered(scenario: Scenario, board: Board, side: Side): Pick<SpecialAction, 'unit' | 'hex'>[];
  /** An `action` must itself go on to a march or the next initiative. */
  carryOut(game: Game, action: SpecialAction): void;
  /** A few words for its button, whatever the hex. */
  label(scenario: Scenario, action: SpecialAction, board: Board): string;
}

/** What a rule does in play. */
export interface RuleHooks {
  /** For the briefing. */
  describe(scenario: Scenario): string;
  tell?(scenario: Scenario, event: EventOf<'special'>): string;
  /** The name of its term in the odds, and that term's value for the attacker. */
  term?: { name: string; value(scenario: Scenario, board: Board, attack: Attack): number };
  orders?: SpecialOrders;
  scoring?: readonly ScoreLine[];
  /** The units that it brings on. */
  brings?: readonly UnitId[];
  /** Who may not use the fords of major rivers. */
  closesFords?: 'to-all' | 'to-foot';
  /** Units at fatigue 4 may march. */
  spentMarches?: true;
  /** The game ends when this side passes. */
  endsOnPassOf?: Side;
  dawn?(game: Game): void;
  /** Who has the next initiative without a roll. */
  initiative?(game: Game): Side | undefined;
  /** Whether the side with the initiative must do something else. */
  bars?(scenario: Scenario, board: Board, action: Action): boolean;
  /** Whether a unit may not be activated. */
  holds?(board: Board, unit: UnitId): boolean;
  /** The steps to which a unit's march is confined. */
  confines?(scenario: Scenario, board: Board, unit: UnitId): ((from: AreaId, to: AreaId) => boolean) | null;
  barsAttack?(unit: UnitId, target: AreaId): boolean;
  afterAction?(game: Game): void;
  /** The most fatigue at which a unit lays a pontoon tonight. */
  layingFatigue?(board: Board): number;
  skipsNight?(board: Board, unit: UnitId): boolean;
}

export type Hooks = RuleHooks & { rule: string };

type EntrySchema = v.GenericSchema<unknown, { rule: string }> & { entries: { rule: { literal: string } } };

export interface SpecialRule<Schema extends EntrySchema = EntrySchema> {
  /** Its entry in a campaign's `rules`. */
  schema: Schema;
  /** Looks up and checks what the entry names. */
  prepare(entry: v.InferOutput<Schema>, find: Lookup, place: string): RuleHooks;
}

/** Gives a rule's `prepare` the type of its entry. */
export const specialRule = <Schema extends EntrySchema>(rule: SpecialRule<Schema>) => rule;

export const hooksOf = ({ hooks }: Scenario, rule: string) => hooks.find((each) => each.rule === rule);

export const specialOrders = (scenario: Scenario, board: Board, side: Side): SpecialAction[] =>
  scenario.hooks.flatMap(
    ({ rule, orders }) =>
      orders?.offered(scenario, board, side).map((order) => ({ type: 'special' as const, rule, ...order })) ??
      [],
  );

export const kindOfOrder = (scenario: Scenario, { rule }: SpecialAction) =>
  hooksOf(scenario, rule)?.orders?.kind;
