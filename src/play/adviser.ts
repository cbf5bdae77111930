import { signal } from '@preact/signals';
import type { Seed } from '../engine/dice';
import { contains } from '../engine/lists';
import { reportTo } from '../engine/referee';
import type { RulesetTypes } from '../engine/ruleset';
import { type Seat, type SeatOrTable, sideOf } from '../engine/seat';
import type { GameInPlay } from './game-in-play';
import type { Opponent } from './opponent';
import { planAhead, planHintsOf, type Step } from './plan-ahead';
import type { Suggestion } from './screen';
import { freshSeed } from './seed';

/** What is left of one seat's plan. */
interface Plan<T extends RulesetTypes> {
  steps: readonly Step<T>[];
  /** Second thoughts use it again, so that they differ only by what has been learnt. */
  seed: Seed;
  /** How much of the chronicle it has taken into account. */
  known: number;
}

/** How far a player has gone along with his suggestions. */
type Consent = 'steps' | 'plan';

/** Whether every step of one plan is routine, or is in the other. */
function isWithin(part: readonly Step<RulesetTypes>[], whole: readonly Step<RulesetTypes>[]): boolean {
  const spelt = (steps: typeof part) => steps.map(({ action }) => JSON.stringify(action));
  return contains(spelt(whole), spelt(part.filter(({ routine }) => !routine)));
}

/** Answers "Suggest a move" with a plan, and keeps to it for as long as it stands. */
export class Adviser<T extends RulesetTypes> {
  readonly #advice = signal<{ viewer: SeatOrTable; suggestion: Suggestion<T['action']> } | null>(null);
  readonly #plans = new Map<Seat, Plan<T>>();
  readonly #consents = new Map<Seat, Consent>();

  constructor(
    private readonly game: GameInPlay<T>,
    private readonly opponent: Opponent<T>,
    /** Whether to plan for a question that has been foreseen. */
    private readonly plansFor: (view: T['view']) => boolean,
  ) {}

  /** It was drawn from one seat's secrets, so nobody else may see it. */
  suggestionFor(viewer: SeatOrTable): Suggestion<T['action']> | null {
    const advice = this.#advice.value;
    return advice?.viewer === viewer ? advice.suggestion : null;
  }

  /** Whether the seat took its last suggestion, and so wants the next. */
  isFollowedBy(seat: Seat): boolean {
    return this.#consents.has(seat);
  }

  /** For the seat that is asked. */
  async ask(seat: Seat): Promise<void> {
    if (this.suggestionFor(seat)?.state === 'thinking') return;
    const { referee, privateView, chronicle } = this.game;
    const old = this.#plans.get(seat);
    const eventful = this.#isEventful(seat, seat);
    const left = this.#stepsLeft(seat);
    let steps = left;
    if (!this.#stands(seat, left)) {
      const taking = this.#consents.get(seat) === 'plan';
      const asking = { viewer: seat, suggestion: { state: 'thinking', taking } } as const;
      const wanted = () => this.#advice.peek() === asking;
      const seed = old && left.length > 0 ? old.seed : freshSeed();
      this.#advice.value = asking;
      try {
        const goesOn = (view: T['view']) => wanted() && this.plansFor(view);
        steps = await planAhead(referee, this.opponent, privateView, seed, goesOn);
      } catch (error) {
        if (wanted()) this.#advice.value = { viewer: seat, suggestion: { state: 'failed', error } };
        return;
      }
      if (!wanted()) return;
      this.#plans.set(seat, { steps, seed, known: chronicle.length });
    } else if (old) this.#plans.set(seat, { ...old, steps, known: chronicle.length });

    // What he agreed to, and routine, go on. Anything else is put to him.
    const changed = !isWithin(left, steps);
    if ((changed || !isWithin(steps, left)) && this.isFollowedBy(seat)) this.#consents.set(seat, 'steps');
    const [action, ...sequel] = steps.map((step) => step.action);
    const suggestion: Suggestion<T['action']> =
      this.#consents.get(seat) === 'plan'
        ? { state: 'taking', plan: [action, ...sequel], eventful }
        : { state: 'ready', action, sequel, ...(changed && { changed }) };
    this.#advice.value = { viewer: seat, suggestion };
  }

  /** On the table, a plan that was taken whole goes on for as long as it stands. Nothing of it is shown or thought out. */
  carryOn(seat: Seat): void {
    if (this.#consents.get(seat) !== 'plan') return;
    if (!this.#stands(seat, this.#stepsLeft(seat))) return this.pause();
    const eventful = this.#isEventful('table', seat);
    this.#advice.value = { viewer: 'table', suggestion: { state: 'taking', plan: [], eventful } };
  }

  /** Gives the seat's next action, which is about to be played. With no `consent`, the next is not suggested unasked. */
  take(seat: Seat, consent: Consent | null): T['action'] | undefined {
    const plan = this.#plans.get(seat);
    const [step, ...steps] = this.#stepsLeft(seat);
    if (plan) this.#plans.set(seat, { ...plan, steps, known: this.game.chronicle.length });
    if (consent) this.#consents.set(seat, consent);
    return step?.action;
  }

  /** Every further step is put to the player again. */
  pause(): void {
    for (const seat of this.#consents.keys()) this.#consents.set(seat, 'steps');
  }

  /** Clears the suggestion that is up. Its plan is kept. */
  taken(): void {
    this.#advice.value = null;
  }

  /** A seat that goes its own way gives up its own plan, and no other's. */
  dismiss(seat?: Seat): void {
    this.#advice.value = null;
    for (const kept of [this.#plans, this.#consents]) {
      if (seat) kept.delete(seat);
      else kept.clear();
    }
  }

  /** Steps are passed over if their question was answered without asking, and dropped if its time has gone. */
  #stepsLeft(seat: Seat): readonly Step<T>[] {
    const steps = this.#plans.get(seat)?.steps ?? [];
    const questionKey = this.game.referee.rules.questionKey(this.game.privateView);
    const next = steps.findIndex((step) => step.questionKey === questionKey);
    return next < 0 ? [] : steps.slice(next);
  }

  /** Whether the next step is legal, and nothing that has been seen bears on any that are left. */
  #stands(seat: Seat, steps: readonly Step<T>[]): boolean {
    const { rules, scenario } = this.game.referee;
    const hints = planHintsOf(rules);
    const [next] = steps;
    if (!next || rules.refusal(scenario, this.game.privateView, next.action) !== null) return false;
    const areas = steps.flatMap(({ action }) => hints.areasOf(action));
    return this.#seenSince(seat, seat).every((events) => {
      const surprise = hints.surprise(events);
      return surprise !== 'everything' && !surprise.some((area) => areas.includes(area));
    });
  }

  /** Whether the viewer needs time to read what the seat's last step brought. */
  #isEventful(viewer: SeatOrTable, seat: Seat): boolean {
    const { rules } = this.game.referee;
    const isNews = (event: T['event']) =>
      rules.reveals(event) || (event.side !== sideOf(seat) && rules.hints.pauseFor(event, viewer));
    return this.#seenSince(viewer, seat).some((events) => {
      const surprise = planHintsOf(rules).surprise(events);
      return surprise === 'everything' || surprise.length > 0 || events.some(isNews);
    });
  }

  /** The events of each action that the seat's plan has not taken into account. */
  #seenSince(viewer: SeatOrTable, seat: Seat): (readonly T['event'][])[] {
    const { chronicle } = this.game;
    const since = chronicle.slice(this.#plans.get(seat)?.known ?? chronicle.length);
    return since.map((entry) => (entry.kind === 'undo' ? [] : reportTo(entry.reports, viewer)));
  }
}
