import type { Decision } from '../engine/decision';
import { type Dice, drawSeed, SeededDice, seedFrom } from '../engine/dice';
import type { Moment, Outcome, Referee } from '../engine/referee';
import type { RulesetTypes } from '../engine/ruleset';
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
  const { rules } = referee;
  const dice = new SeededDice(seedFrom(seed));
  let { moment } = referee.start(drawSeed(dice));
  let actions = 0;
  let battles = 0;
  let handOvers = moment.holder === 'table' ? 0 : 1;
  const look = () => referee.viewOfAsked(moment);
  while (moment.decision) {
    if (actions >= mostActions)
      throw new Error(`The game with seed ${seed} has not ended after ${mostActions} actions.`);
    const action = players[moment.decision.side](moment.decision, look, dice);
    const step = referee.play(moment, action);
    watch?.(moment, action, referee.outcome(moment, step));
    const { holder } = step.moment;
    if (holder !== moment.holder && holder !== 'table') handOvers += 1;
    for (const event of step.events)
      if (rules.opensBattle(event) && rules.witness(event, 'table') !== null) battles += 1;
    moment = step.moment;
    actions += 1;
  }
  return { last: moment, actions, handOvers, battles };
}
