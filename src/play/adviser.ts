import { signal } from '@preact/signals';
import type { RulesetTypes } from '../engine/ruleset';
import type { Seat, SeatOrTable } from '../engine/seat';
import type { Suggestion } from './screen';
import type { PlanRunner } from './plan-runner';

/** Answers "Suggest a move". While its suggestions are taken, they follow one plan. */
export class Adviser<T extends RulesetTypes> {
  readonly #advice = signal<{ viewer: SeatOrTable; suggestion: Suggestion<T['action']> } | null>(null);
  readonly #planRunners = new Map<SeatOrTable, PlanRunner<T>>();

  constructor(private readonly newPlanRunner: () => PlanRunner<T>) {}

  /** It was drawn from one seat's secrets, so nobody else may see it. */
  suggestionFor(viewer: SeatOrTable): Suggestion<T['action']> | null {
    const advice = this.#advice.value;
    return advice?.viewer === viewer ? advice.suggestion : null;
  }

  async ask(view: T['view']): Promise<void> {
    const { viewer } = view;
    if (this.suggestionFor(viewer)?.state === 'thinking') return;
    const asking = { viewer, suggestion: { state: 'thinking' } } as const;
    this.#advice.value = asking;
    const planRunner = this.#planRunners.get(viewer) ?? this.newPlanRunner();
    this.#planRunners.set(viewer, planRunner);
    const suggestion = await planRunner.nextStep(view, 'hard').then(
      (step) => ({ state: 'ready', ...step }) as const,
      (error: unknown) => ({ state: 'failed', error }) as const,
    );
    if (this.#advice.value === asking) this.#advice.value = { viewer, suggestion };
  }

  taken(): void {
    this.#advice.value = null;
  }

  /** A seat that goes its own way gives up its own plan, and no other's. */
  dismiss(seat?: Seat): void {
    this.#advice.value = null;
    if (seat) this.#planRunners.delete(seat);
    else this.#planRunners.clear();
  }
}
