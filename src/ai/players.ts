import { type Dice, drawSeed } from '../engine/dice';
import { LEVELS } from '../engine/level';
import type { Referee } from '../engine/referee';
import type { RulesetTypes } from '../engine/ruleset';
import type { SeatOrTable } from '../engine/seat';
import { type General, IDEAS } from './general';
import { follow, type Plan } from './plan';
import { type Player, randomPlayer } from './play-out';
import { think } from './think';

export const PLAYERS = ['random', ...LEVELS, ...IDEAS] as const;
export type PlayerName = (typeof PLAYERS)[number];

/** A player for all the seats of one side, in one game. */
export function playerFor<T extends RulesetTypes>(
  general: General<T>,
  referee: Referee<T>,
  name: PlayerName,
): Player<T> {
  if (name === 'random') return randomPlayer;
  return planner(referee, (view, dice) => think(general, referee, view, name, drawSeed(dice)).actions);
}

/** A player who follows each seat's plan for as long as it holds, and then thinks again. */
export function planner<T extends RulesetTypes>(
  referee: Referee<T>,
  actionsFor: (view: T['view'], dice: Dice) => Plan<T>['actions'],
): Player<T> {
  const plans = new Map<SeatOrTable, Plan<T>>();
  return (_decision, look, dice) => {
    const view = look();
    const questionKey = referee.rules.questionKey(view);
    const step =
      follow(referee, plans.get(view.viewer) ?? null, view) ??
      follow(referee, { questionKey, actions: actionsFor(view, dice) }, view);
    if (!step) throw new Error(`The general gave no legal action at ${questionKey}.`);
    plans.set(view.viewer, step.rest);
    return step.action;
  };
}
