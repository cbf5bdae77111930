import { type Decision, nextHolder } from '../engine/decision';
import { type Dice, drawSeed, SeededDice, seedFrom } from '../engine/dice';
import type { Moment, Outcome, Referee } from '../engine/referee';
import type { Ruleset, RulesetTypes } from '../engine/ruleset';
import { seatOf, type SeatOrTable } from '../engine/seat';
import type { BySide } from '../engine/side';
import { randomAction } from './random';

export interface Played<T extends RulesetTypes> {
  last: Moment<T>;
  actions: number;
  /** How often the curtain would have risen for a player to take the device. */
  handOvers: number;
  battles: number;
}

export type Watcher<T extends RulesetTypes> = (
  before: Moment<T>,
  action: T['action'],
  after: Outcome<T>,
) => void;

/** `look` gives the player the view of the seat that is asked. */
export type Player<T extends RulesetTypes> = (
  decision: Decision<T['action']>,
  look: () => T['view'],
  dice: Dice,
) => T['action'];

export const randomPlayer = <Action>(decision: Decision<Action>, _look: unknown, dice: Dice) =>
  randomAction(decision, dice);

/** Far more than any game takes. Rules or players that go round in a circle fail, and do not hang. */
export const MOST_ACTIONS = 200_000;

/** Plays one whole game, at random unless it is given players, who fill all of their sides' seats. The same seed gives the same game. */
export function playOut<T extends RulesetTypes>(
  referee: Referee<T>,
  seed: number,
  watch?: Watcher<T>,
  players: BySide<Player<T>> = { union: randomPlayer, confederate: randomPlayer },
  mostActions = MOST_ACTIONS,
): Played<T> {
  const dice = new SeededDice(seedFrom(seed));
  let { moment } = referee.start(drawSeed(dice));
  const count = new Count(referee.rules, moment.holder, seed, mostActions);
  if (!watch && players.union === randomPlayer && players.confederate === randomPlayer)
    return count.played(playUnseen(referee, moment, dice, count));
  const look = () => referee.viewOfAsked(moment);
  while (moment.decision) {
    count.checkLength();
    const action = players[moment.decision.side](moment.decision, look, dice);
    const step = referee.play(moment, action);
    watch?.(moment, action, referee.outcome(moment, step));
    count.add(step.events, step.moment.holder);
    moment = step.moment;
  }
  return count.played(moment);
}

/**
 * The same random game, when nobody sees or keeps any moment but its last. No action needs checking, since each is
 * drawn from those that the rules offer.
 */
function playUnseen<T extends RulesetTypes>(
  referee: Referee<T>,
  first: Moment<T>,
  playersDice: Dice,
  count: Count<T>,
): Moment<T> {
  const { rules, scenario } = referee;
  const apply = rules.applyInPlace ?? rules.apply.bind(rules);
  const view = rules.glance ?? rules.view.bind(rules);
  const dice = new SeededDice(first.position.dice);
  let { state } = first.position;
  let { decision } = first;
  while (decision) {
    count.checkLength();
    const seat = seatOf(decision);
    const applied = apply(scenario, state, randomAction(decision, playersDice), dice, seat);
    state = applied.state;
    const holder = nextHolder(rules.waiting(state), seat);
    count.add(applied.events, holder);
    decision = rules.decision(scenario, view(scenario, state, holder));
  }
  return referee.look({ state, dice: dice.seed });
}

/** The figures of one game, as it is played. */
class Count<T extends RulesetTypes> {
  private actions = 0;
  private battles = 0;
  private handOvers: number;

  constructor(
    private readonly rules: Ruleset<T>,
    private holder: SeatOrTable,
    private readonly seed: number,
    private readonly mostActions: number,
  ) {
    this.handOvers = holder === 'table' ? 0 : 1;
  }

  checkLength(): void {
    if (this.actions >= this.mostActions)
      throw new Error(`The game with seed ${this.seed} has not ended after ${this.mostActions} actions.`);
  }

  add(events: readonly T['event'][], holder: SeatOrTable): void {
    const { rules } = this;
    if (holder !== this.holder && holder !== 'table') this.handOvers += 1;
    for (const event of events)
      if (rules.opensBattle(event) && rules.witness(event, 'table') !== null) this.battles += 1;
    this.holder = holder;
    this.actions += 1;
  }

  played(last: Moment<T>): Played<T> {
    return { last, actions: this.actions, handOvers: this.handOvers, battles: this.battles };
  }
}
