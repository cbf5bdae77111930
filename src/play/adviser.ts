import { signal } from '@preact/signals';
import type { RulesetTypes } from '../engine/ruleset';
import type { Side, Viewer } from '../engine/side';
import type { Suggestion } from './screen';
import type { PlanRunner } from './plan-runner';

/** Answers "Suggest a move". While its suggestions are taken, they follow one plan. */
export class Adviser<T extends RulesetTypes> {
  readonly #advice = signal<{ viewer: Viewer; suggestion: Suggestion<T['action']> } | null>(null);
  readonly #staffs = new Map<Viewer, PlanRunner<T>>();

  constructor(private readonly newPlanRunner: () => PlanRunner<T>) {}

  /** It was drawn from one side's secrets, so nobody else may see it. */
  suggestionFor(viewer: Viewer): Suggestion<T['action']> | null {
    const advice = this.#advice.value;
    return advice?.viewer === viewer ? advice.suggestion : null;
  }

  async ask(view: T['view']): Promise<void> {
    const { viewer } = view;
    if (this.suggestionFor(viewer)?.state === 'thinking') return;
    const asking = { viewer, suggestion: { state: 'thinking' } } as const;
    this.#advice.value = asking;
    const planRunner = this.#staffs.get(viewer) ?? this.newPlanRunner();
    this.#staffs.set(viewer, planRunner);
    const suggestion = await planRunner.nextStep(view, 'hard').then(
      (step) => ({ state: 'ready', ...step }) as const,
      (error: unknown) => ({ state: 'failed', error }) as const,
    );
    if (this.#advice.value === asking) this.#advice.value = { viewer, suggestion };
  }

  taken(): void {
    this.#advice.value = null;
  }

  /** A side that goes its own way gives up its own plan, and not the other player's. */
  dismiss(side?: Side): void {
    this.#advice.value = null;
    if (side) this.#staffs.delete(side);
    else this.#staffs.clear();
  }
}
