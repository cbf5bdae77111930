import { follow, type Plan } from '../ai/plan';
import type { Level } from '../engine/level';
import type { Referee } from '../engine/referee';
import type { RulesetTypes } from '../engine/ruleset';
import type { SeatOrTable } from '../engine/seat';
import type { Opponent } from './opponent';
import { freshSeed } from './seed';

/** Keeps each seat's plan, and has the opponent think again when it runs out. */
export class PlanRunner<T extends RulesetTypes> {
  readonly #plans = new Map<SeatOrTable, Plan<T>>();

  constructor(
    private readonly referee: Referee<T>,
    private readonly opponent: Pick<Opponent<T>, 'think'>,
  ) {}

  /** The action to take now, and those that are meant to follow it. */
  async nextStep(
    view: T['view'],
    level: Level,
  ): Promise<{ action: T['action']; sequel: Plan<T>['actions'] }> {
    const step =
      follow(this.referee, this.#plans.get(view.viewer) ?? null, view) ??
      follow(this.referee, await this.opponent.think(view, level, freshSeed()), view);
    if (!step) throw new Error('It found no legal action.');
    this.#plans.set(view.viewer, step.rest);
    return { action: step.action, sequel: step.rest.actions };
  }
}
