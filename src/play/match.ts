import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { advance, andThen, type Change, resign, takeBack } from '../engine/game';
import { type Frame, framesOf } from '../engine/replay';
import { type BySide, bySide, type Side, type Viewer } from '../engine/side';
import { turnNumber } from '../engine/turn-number';
import type { RulesetTypes } from '../engine/ruleset';
import { calendarOf, refereeFor, type Setup } from '../games/registry';
import { type Exported, packGame } from '../storage/export';
import { StaleGame } from '../storage/errors';
import type { SavedGame } from '../storage/format';
import { gameFile } from '../storage/game-file';
import { ownSide, type Summary } from '../storage/summary';
import { Adviser } from './adviser';
import { Seats } from './seats';
import { GameInPlay } from './game-in-play';
import { SaveQueue, type SaveTarget } from './save-queue';
import type { Opponent } from './opponent';
import { curtainFor } from './pass-and-play';
import type { BoardScreen, Screen } from './screen';
import { byFileAs } from './seating';
import { Solo } from './solo';
import { PlanRunner } from './plan-runner';

/** One game being played on this device. The state stays in here; only views go out, on `screen`. */
export class Match<T extends RulesetTypes> {
  readonly setup: Setup<T>;
  readonly scenario: T['scenario'];
  readonly screen: ReadonlySignal<Screen<T>>;
  readonly seats: Seats<T>;

  readonly #saves: SaveQueue;
  readonly #opponent: Opponent<T>;
  readonly #game: GameInPlay<T>;
  readonly #adviser: Adviser<T>;
  readonly #screen: Signal<Screen<T>>;
  #saving: Promise<unknown> = Promise.resolve();

  constructor(
    store: SaveTarget,
    saved: SavedGame<T>,
    opponent: Opponent<T>,
    /** A guided game plays only those of the person's actions that this lets through. */
    private readonly admits?: (change: Change<T>) => boolean,
  ) {
    const { summary, setup, head, chronicle } = saved;
    const referee = refereeFor(setup);
    this.setup = setup;
    this.scenario = referee.scenario;
    this.#saves = new SaveQueue(store, summary);
    this.#opponent = opponent;
    this.#game = new GameInPlay(referee, head, chronicle, (change, progress) =>
      this.#saves.save(change, progress),
    );
    this.#adviser = new Adviser(() => new PlanRunner(referee, opponent));
    this.#screen = signal(curtainFor(this.#game, 'table', 'resume'));
    this.screen = computed(() => {
      const screen = this.#screen.value;
      if (screen.kind === 'board' && screen.canUndo && this.#isSent(screen))
        return { ...screen, canUndo: false };
      const suggestion = screen.kind === 'board' && this.#adviser.suggestionFor(screen.view.viewer);
      return suggestion ? { ...screen, suggestion } : screen;
    });
    this.seats = new Seats({
      game: this.#game,
      saves: this.#saves,
      screen: this.#screen,
      alone: (viewer, recap) => this.#alone(viewer, recap),
      onStanding: () => this.#adviser.dismiss(),
      saving: () => this.#saving,
    });
    this.seats.fill();
  }

  /** As it was when the game was opened or last rearranged. */
  get summary(): Summary {
    return this.#saves.summary.value;
  }

  get guided(): boolean {
    return this.admits !== undefined;
  }

  /** It holds both sides' secrets, so there is none until the game is over. */
  replay(): Frame<T>[] {
    const { referee, chronicle, moment } = this.#game;
    return moment.view.result ? framesOf(referee.rules, chronicle) : [];
  }

  /** What each side sees at the end, and likewise null until then. */
  finalViews(): BySide<T['view']> | null {
    const { referee, head, moment } = this.#game;
    return moment.view.result ? bySide((side) => referee.view(head.position, side)) : null;
  }

  /** The game as it stands, with any action that could not be stored. A file that is sent `to` a side seats him. */
  async export(to?: Side): Promise<Exported> {
    const { referee, held, head: stored, chronicle: past } = this.#game;
    const [head, chronicle] = held ? [held.head, [...past, held.entry]] : [stored, past];
    const { turn, result } = referee.view(head.position, 'table');
    const seating = to ? byFileAs(to) : this.seats.seating;
    const summary = { ...this.summary, turn, result, seating, playedAt: Date.now() };
    const screen = this.#screen.value;
    const viewer = screen.kind === 'board' && screen.view.viewer;
    const from = viewer && viewer !== 'table' ? viewer : ownSide(seating);
    const address = to ? { to } : { from };
    const { packed, shortfalls } = await packGame({
      summary,
      setup: this.setup,
      head,
      chronicle,
      ...address,
    });
    const moment = `turn ${turnNumber(calendarOf(this.setup), turn)}${to ? ` to ${to}` : ''}`;
    return { files: [gameFile(packed, moment)], shortfalls, own: ownSide(this.seats.seating) };
  }

  /** A file has gone out, so what is in it can no longer be taken back. */
  async markSent(): Promise<void> {
    const screen = this.screen.value;
    if (screen.kind === 'board' && screen.canUndo && screen.interlude?.state === 'absent')
      await this.#saves.arrange({ sent: this.#game.head.revision });
  }

  #isSent({ interlude }: BoardScreen<T>): boolean {
    return interlude?.state === 'absent' && this.summary.sent === this.#game.head.revision;
  }

  /** Another window has changed the stored game. */
  outdate(): void {
    this.leave();
    this.#screen.value = { kind: 'unsaved', stale: true, error: new StaleGame() };
  }

  /** From the table, one player asks to see his own secrets. */
  peek(side: Side): void {
    this.seats.twoPlayers?.peek(side);
  }

  /** Goes on to whoever the game is waiting for. */
  passOn(): void {
    this.seats.twoPlayers?.passOn();
    this.#adviser.dismiss();
  }

  /** Goes on from what an interlude is showing. */
  proceed(): void {
    this.seats.solo?.proceed();
  }

  skip(): void {
    this.seats.solo?.skip();
  }

  /** Several actions are played as one. */
  async act(...[action, ...more]: readonly T['action'][]): Promise<void> {
    const screen = this.#showing();
    if (!screen?.decision || !action) return;
    const game = this.#game;
    this.#adviser.dismiss(screen.decision.side);
    const first = this.seats.solo ? game.inPrivate(action) : advance(game.referee, game.head, action);
    const change = more.reduce((sofar, next) => andThen(game.referee, sofar, next), first);
    if (this.admits?.(change) !== false) await this.#commit(change);
    // Half-made choices lapse with their view, so the learner starts again from what was offered.
    else this.#screen.value = { ...screen, view: { ...screen.view }, suggestion: null };
  }

  async undo(): Promise<void> {
    const change = this.#showing()?.canUndo && takeBack(this.#game.head);
    if (!change) return;
    this.#adviser.dismiss();
    await this.#commit(change);
  }

  /** A suggestion is drawn from the player's secrets, so from the table he goes through the curtain for it. */
  async suggest(): Promise<void> {
    const screen = this.#showing();
    if (!screen?.asked || !(screen.decision || screen.view.viewer === screen.asked)) return;
    this.peek(screen.asked);
    await this.#adviser.ask(this.#game.privateView);
  }

  async takeSuggestion(): Promise<void> {
    const suggestion = this.#showing()?.suggestion;
    if (suggestion?.state === 'ready') await this.#commit(this.#game.inPrivate(suggestion.action));
  }

  /** A player who came through the curtain for it goes back to the table. */
  dismissSuggestion(): void {
    this.passOn();
  }

  async resign(side: Side): Promise<void> {
    if (this.seats.seating[side] !== 'person' || !this.seats.speaksFor(side)) return;
    if (!(await this.seats.rise())) return;
    const { referee, head, moment } = this.#game;
    const mode = this.seats.sitDown();
    if (moment.decision) await this.#commit(resign(referee, head, side));
    else mode?.open();
  }

  /** Asks the computer again, or stores the very same result again: a failed write buys no second roll. */
  async retry(): Promise<void> {
    const { held } = this.#game;
    if (this.#screen.value.kind !== 'unsaved' || !held) return this.seats.solo?.retry();
    this.seats.sitDown({ recap: true })?.open();
    await this.#commit(held);
  }

  leave(): void {
    this.seats.leave();
    this.#opponent.stop();
  }

  #alone(viewer: Viewer, recap: boolean): Solo<T> {
    this.#opponent.standBy();
    return new Solo({
      game: this.#game,
      viewer,
      recap,
      planRunner: new PlanRunner(this.#game.referee, this.#opponent),
      playerOf: (side) => this.seats.seating[side],
      commit: (change) => this.#commit(change),
      show: (board) => this.#show(() => (this.#screen.value = board)),
    });
  }

  /** A suggestion that was taken stays up until the next screen is ready, and not a moment longer. */
  #show(next: () => unknown): void {
    batch(() => {
      this.#adviser.taken();
      next();
    });
  }

  #commit(change: Change<T>): Promise<void> {
    const saving = this.#game.store(change).then(
      () =>
        this.seats.solo
          ? this.seats.solo.stored(change)
          : this.#show(() => this.seats.twoPlayers?.stored(change)),
      (error: unknown) => {
        this.seats.standDown();
        this.#screen.value = { kind: 'unsaved', stale: error instanceof StaleGame, error };
      },
    );
    this.#saving = saving;
    return saving;
  }

  /** The board, if it is up, is the game as it stands, and no action is on its way to the store. */
  #showing(): BoardScreen<T> | null {
    const screen = this.screen.value;
    const current = this.seats.twoPlayers ?? this.seats.solo?.caughtUp;
    return screen.kind === 'board' && current && !this.#game.held ? screen : null;
  }
}
