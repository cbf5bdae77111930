import { type Dice, drawSeed } from '../engine/dice';
import { LEVELS } from '../engine/level';
import type { Referee } from '../engine/referee';
import type { RulesetTypes } from '../engine/ruleset';
import type { RulesetName, Rulesets } from '../rules';
import { think } from '.';
import { IDEAS } from './general';
import { follow, type Plan } from './plan';
import { type Player, randomPlayer } from './play-out';

export const PLAYERS = ['random', ...LEVELS, ...IDEAS] as const;
export type PlayerName = (typeof PLAYERS)[number];

/** A player for one side of one game. */
export function playerFor<K extends RulesetName>(
  ruleset: K,
  referee: Referee<Rulesets[K]>,
  name: PlayerName,
): Player<Rulesets[K]> {
  if (name === 'random') return randomPlayer;
  return planner(referee, (view, dice) => think(ruleset, referee, view, name, drawSeed(dice)).actions);
}

/** A player who follows his plan for as long as it holds, and then thinks again. */
export function planner<T extends RulesetTypes>(
  referee: Referee<T>,
  actionsFor: (view: T['view'], dice: Dice) => Plan<T>['actions'],
): Player<T> {
  let plan: Plan<T> | null = null;
  return (_decision, look, dice) => {
    const view = look();
    const questionKey = referee.rules.questionKey(view);
    const step =
      follow(referee, plan, view) ?? follow(referee, { questionKey, actions: actionsFor(view, dice) }, view);
    if (!step) throw new Error(`The general gave no legal action at ${questionKey}.`);
    plan = step.rest;
    return step.action;
  };
}
