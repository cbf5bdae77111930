// What a special rule is made of. The rules themselves are in `special`.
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
  /** Also after each unit's march under a leader. */
  afterAction?(game: Game): void;
  /** The most fatigue at which a unit lays a pontoon tonight. */
  layingFatigue?(board: Board): number;
  skipsNight?(board: Board, unit: UnitId): boolean;
}

export type Hooks = RuleHooks & { rule: string };

/** The hooks of each kind, so that play need not ask every rule whether it has one. */
export function gather(hooks: readonly Hooks[]) {
  const all = <Kind extends keyof RuleHooks>(kind: Kind) =>
    hooks.map((each) => each[kind]).filter((hook) => hook !== undefined);
  return {
    brought: all('brings').flat(),
    closesFords: all('closesFords').at(0),
    spentMarches: all('spentMarches').length > 0,
    endsOnPassOf: all('endsOnPassOf').at(0),
    orders: all('orders'),
    dawn: all('dawn'),
    initiative: all('initiative'),
    bars: all('bars'),
    holds: all('holds'),
    confines: all('confines').at(0),
    barsAttack: all('barsAttack').at(0),
    afterAction: all('afterAction'),
    layingFatigue: all('layingFatigue').at(0),
    skipsNight: all('skipsNight').at(0),
  };
}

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

export function specialOrders(scenario: Scenario, board: Board, side: Side): SpecialAction[] {
  const all: SpecialAction[] = [];
  for (const { rule, orders } of scenario.hooks)
    for (const order of orders?.offered(scenario, board, side) ?? [])
      all.push({ type: 'special', rule, ...order });
  return all;
}

export const kindOfOrder = (scenario: Scenario, { rule }: SpecialAction) =>
  hooksOf(scenario, rule)?.orders?.kind;
