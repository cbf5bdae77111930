// Small questions that a player may leave to a plain rule, and orders that he gives before they are asked for.
import type { Decision } from './decision';
import type { Applied, Ruleset, RulesetTypes } from './ruleset';

/** The setting that every order has, under which the player answers for himself. */
export const ASK = 'ask';

export interface Answer<T extends RulesetTypes> {
  action: T['action'];
  /** Played with it if the same seat is asked again, so that nobody can tell that he was. */
  sequel?: T['action'];
  /** What its owner is told, such as "Stood and fought at …". Null if it is not worth a line. */
  words: string | null;
}

export interface Setting<T extends RulesetTypes> {
  /** It is stored, so it never changes. */
  name: string;
  label: string;
  /** The whole rule, from which a player can tell what it will answer. */
  rule: string;
  /** A legal answer to every question that the order covers, from the seat's own view. */
  answer(scenario: T['scenario'], view: T['view'], decision: Decision<T['action']>): Answer<T>;
}

export interface StandingOrder<T extends RulesetTypes> {
  name: string;
  title: string;
  /** It depends on the question alone, so that to pass a player over tells nothing of his secrets. */
  covers(view: T['view']): boolean;
  /** Others cannot tell that the question is put, so in company it is answered only behind the curtain. */
  hidden?: true;
  settings: readonly Setting<T>[];
  /** Its setting in a game by file, until the player chooses another. */
  byFile: string;
}

/** For a game whose sides act by turns many times over. By file, one of them gives a run of actions at one sitting. */
export interface OrdersAhead<T extends RulesetTypes, Order = unknown> {
  rule: string;
  /** The run that the viewer would give ahead at this question, whoever is asked. `key` is unique in a game. */
  stage(view: T['view']): { key: string; advice: string } | null;
  /** The state with the viewer asked as if the others had passed. Once he has nothing left to give, another is asked. */
  begin(scenario: T['scenario'], state: T['state'], view: T['view']): T['state'];
  /** Plays a legal action on such a state, short of any die. `order` is the JSON to keep of it, if any. */
  draft(
    scenario: T['scenario'],
    state: T['state'],
    action: T['action'],
  ): Applied<T> & { order: Order | null };
  actionOf(order: Order): T['action'];
  /** A few words, such as "army A to Cairo". Null for a pass. */
  describe(scenario: T['scenario'], order: Order): string | null;
  /** A legal answer by the orders that are left, and how many of them it carries out or drops. */
  follow(scenario: T['scenario'], view: T['view'], orders: readonly Order[]): Answer<T> & { used: number };
}

export interface StandingOrders<T extends RulesetTypes> {
  orders: readonly StandingOrder<T>[];
  ahead?: OrdersAhead<T>;
  /** Whether the event has a heading in the log. */
  beginsTurn(event: T['event']): boolean;
  /** Whether a player who was away is shown the board as these events left it, since words would not do. */
  showsAgain?(events: readonly T['event'][], view: T['view']): boolean;
}

/** The settings that a player has chosen, by the orders' names. */
export type Chosen = Partial<Record<string, string>>;

/** Undefined means that he is asked. */
export function settingOf<T extends RulesetTypes>(order: StandingOrder<T>, chosen: Chosen, byFile: boolean) {
  const name = chosen[order.name] ?? (byFile ? order.byFile : ASK);
  return order.settings.find((setting) => setting.name === name);
}

/** The order that answers the viewer's question, if one does. */
export function orderFor<T extends RulesetTypes>(
  rules: Ruleset<T>,
  view: T['view'],
  chosen: Chosen,
  byFile: boolean,
) {
  const order = rules.hints.standing?.orders.find((each) => each.covers(view));
  const setting = order && settingOf(order, chosen, byFile);
  return setting && { order, setting };
}

/** What a pick offers before the player changes it. */
export function suggestedIn<Action>({ choices }: Decision<Action>): Action {
  const pick = choices.find((choice) => choice.kind === 'pick');
  if (!pick) throw new Error('The question has no pick.');
  return pick.action(pick.suggested);
}
