import { batch, computed, type ReadonlySignal, type Signal } from '@preact/signals';
import { andThen, type Change, resign, takeBack, undoerOf } from '../engine/game';
import { calendarOf, refereeFor } from '../engine/loaded-rules';
import { type Frame, framesOf } from '../engine/replay';
import type { RulesetTypes } from '../engine/ruleset';
import { type BySeat, bySeat, type Seat, type SeatOrTable } from '../engine/seat';
import type { Setup } from '../engine/setup';
import { turnNumber } from '../engine/turn-number';
import { StaleGame } from '../storage/errors';
import { type Exported, packGame } from '../storage/pack-game';
import type { OpenedGame } from '../storage/format';
import { gameFile } from '../storage/game-file';
import { byFileAs, ownSeats } from '../storage/seating';
import type { Summary } from '../storage/summary';
import { Adviser } from './adviser';
import { Device } from './device';
import { GameInPlay } from './game-in-play';
import { Notes } from './notes';
import type { Opponent } from './opponent';
import { OrdersByFile } from './orders-by-file';
import { SaveQueue, type SaveTarget } from './save-queue';
import type { BoardScreen, Screen } from './screen';
import { Seats } from './seats';

/** One game being played on this device. The state stays in here; only views go out, on `screen`. */
export class Match<T extends RulesetTypes> {
  readonly setup: Setup<T>;
  readonly scenario: T['scenario'];
  readonly screen: ReadonlySignal<Screen<T>>;
  readonly seats: Seats<T>;
  readonly notes: Notes;
  /** Null unless the game has simultaneous orders. */
  readonly ordersByFile: OrdersByFile<T> | null;

  readonly #saves: SaveQueue;
  readonly #opponent: Opponent<T>;
  readonly #game: GameInPlay<T>;
  readonly #adviser: Adviser<T>;
  readonly #device: Device<T>;
  readonly #screen: Signal<Screen<T>>;
  #saving: Promise<unknown> = Promise.resolve();

  constructor(
    store: SaveTarget,
    saved: OpenedGame<T>,
    opponent: Opponent<T>,
    /** A guided game plays only those of the person's actions that this lets through. */
    private readonly admits?: (change: Change<T>) => boolean,
  ) {
    const { summary, setup, head, chronicle, readWhole } = saved;
    const referee = refereeFor(setup);
    this.setup = setup;
    this.scenario = referee.scenario;
    this.#saves = new SaveQueue(store, summary);
    this.notes = new Notes(this.#saves);
    this.#opponent = opponent;
    this.#game = new GameInPlay(
      referee,
      head,
      chronicle,
      (change, progress) =>
        this.#saves.save(change, { ...progress, ...this.ordersByFile?.progressAfter(change) }),
      readWhole,
    );
    this.ordersByFile = referee.rules.simultaneous ? new OrdersByFile(this.#game, this.#saves) : null;
    // In company, a question that takes the device from the table ends a plan. A guide's script cannot look ahead.
    const plansFor = (view: T['view']) =>
      !this.guided && !(this.#device.isShared && referee.rules.hints.consult(view));
    this.#adviser = new Adviser(this.#game, opponent, plansFor);
    this.#device = new Device(
      {
        game: this.#game,
        opponent,
        adviser: this.#adviser,
        notes: this.notes,
        locks: () => this.summary.locks,
        commit: (change) => this.#commit(change),
      },
      summary.seating,
    );
    this.#screen = this.#device.screen;
    this.screen = computed(() => {
      const screen = this.#screen.value;
      if (screen.kind !== 'board') return screen;
      if (screen.canUndo && this.#isSent(screen)) return { ...screen, canUndo: false };
      const advised = this.#advisedOn(screen);
      const suggestion = advised && this.#adviser.suggestionFor(advised);
      return suggestion ? { ...screen, suggestion } : screen;
    });
    this.seats = new Seats(this.#game, this.#saves, this.#device, () => this.#stopPlay());
    this.#screen.subscribe(() => this.#suggestAgain());
    this.#device.open();
  }

  /** As it was when the game was opened or last rearranged. */
  get summary(): Summary {
    return this.#saves.summary.value;
  }

  get guided(): boolean {
    return this.admits !== undefined;
  }

  isMidBattle(view: T['view']): boolean {
    return this.#game.referee.rules.midBattle(view);
  }

  /** It holds every seat's secrets, so there is none until the game is over. */
  replay(): Frame<T>[] {
    const { referee, chronicle, moment } = this.#game;
    return moment.view.result ? framesOf(referee.rules, chronicle) : [];
  }

  /** What each seat sees at the end, and likewise null until then. */
  finalViews(): BySeat<T['view']> | null {
    const { referee, head, moment } = this.#game;
    return moment.view.result ? bySeat(referee.seats, (seat) => referee.view(head.position, seat)) : null;
  }

  /** The game as it stands, with any action that could not be stored. A file that is sent `to` a player seats him. */
  async export(
    to?: Seat,
    seating = to ? byFileAs(to, this.seats.seating) : this.seats.seating,
  ): Promise<Exported> {
    const { referee, held, head: stored, chronicle: past } = this.#game;
    const [head, chronicle] = held ? [held.head, [...past, held.entry]] : [stored, [...past]];
    const { turn, result } = referee.view(head.position, 'table');
    const [own] = ownSeats(this.seats.seating);
    // Notes that could not be stored go in the file all the same.
    const summary = { ...this.summary, ...this.notes.inSummary, turn, result, seating, playedAt: Date.now() };
    const screen = this.#screen.value;
    const viewer = screen.kind === 'board' && screen.view.viewer;
    const from = viewer && viewer !== 'table' ? viewer : own;
    const address = to ? { to } : { from };
    // A file is how a game is rescued from a store that has failed, so it goes with a shorter replay if it must.
    const error = await this.#game.restoreViews().catch((error: unknown) => error);
    const { packed, shortfalls } = await packGame({
      summary,
      setup: this.setup,
      head,
      chronicle,
      ...address,
    });
    if (error) shortfalls.push({ name: packed.name, kind: 'thinned', error });
    const nameOf = (seat: Seat) => summary.seatNames?.[seat] ?? seat;
    const whose = to ? ` to ${nameOf(to)}` : from && this.ordersByFile ? ` from ${nameOf(from)}` : '';
    const moment = `turn ${turnNumber(calendarOf(this.setup), turn)}${whose}`;
    return { files: [gameFile(packed, moment)], shortfalls, own, seatNames: summary.seatNames };
  }

  /** A file has gone out, so what is in it can no longer be taken back. */
  async markSent(toAnother = true): Promise<void> {
    const screen = this.screen.value;
    if (screen.kind === 'board' && screen.interlude?.state === 'absent')
      await this.#saves.arrange({ sent: this.#game.head.revision, unsent: !toAnother && !this.awaitsReply });
  }

  /** The game as it stands has gone to another player. */
  get awaitsReply(): boolean {
    return this.summary.unsent === false && this.summary.sent === this.#game.head.revision;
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
  peek(seat: Seat): void {
    this.#device.peek(seat);
  }

  /** Goes on to whoever the game is waiting for. */
  passOn(): void {
    this.#adviser.taken();
    this.#device.passOn();
  }

  /** Goes on from what an interlude is showing, or to the next step of a plan that is being carried out. */
  proceed(): void {
    if (this.#showing()?.suggestion?.state === 'taking') void this.takePlan();
    else this.#device.loop?.proceed();
  }

  skip(): void {
    this.#device.loop?.skip();
  }

  /** Several actions are played as one. */
  async act(...[action, ...more]: readonly T['action'][]): Promise<void> {
    const screen = this.#showing();
    const { loop } = this.#device;
    if (!screen?.decision || !loop || !action) return;
    const game = this.#game;
    this.#adviser.dismiss(game.asked);
    const change = more.reduce((sofar, next) => andThen(game.referee, sofar, next), loop.play(action));
    if (this.admits?.(change) !== false) await this.#commit(change);
    // Half-made choices lapse with their view, so the learner starts again from what was offered.
    else this.#screen.value = { ...screen, view: { ...screen.view }, suggestion: null };
  }

  async undo(): Promise<void> {
    const change = this.#showing()?.canUndo && takeBack(this.#game.head);
    if (!change) return;
    this.#adviser.dismiss(undoerOf(this.#game.referee, this.#game.head));
    await this.#commit(change);
  }

  /** A suggestion is drawn from the player's secrets, so from the table he goes through the curtain for it. */
  async suggest(): Promise<void> {
    const screen = this.#showing();
    if (!screen?.askedSeat || !(screen.decision || screen.view.viewer === screen.askedSeat)) return;
    if (this.#device.keepsSecret(screen.askedSeat)) this.peek(screen.askedSeat);
    await this.#adviser.ask(screen.askedSeat);
  }

  /** Takes one step of the suggested plan. */
  takeSuggestion(): Promise<void> {
    return this.#takeStep('steps');
  }

  /** Takes its first step, and lets `proceed` take the rest for as long as they stand. */
  takePlan(): Promise<void> {
    return this.#takeStep('plan');
  }

  /** What is left of a plan that is being carried out is put to the player again. */
  pausePlan(): void {
    this.#adviser.pause();
    if (this.#showing()?.suggestion?.state !== 'taking') return;
    batch(() => {
      this.#adviser.taken();
      this.#suggestAgain();
    });
  }

  /** A player who came through the curtain for it goes back to the table. */
  dismissSuggestion(): void {
    this.#adviser.dismiss(this.#game.asked);
    this.#device.passOn();
  }

  async #takeStep(consent: 'steps' | 'plan'): Promise<void> {
    const { suggestion, askedSeat } = this.#showing() ?? {};
    if (!askedSeat || (suggestion?.state !== 'ready' && suggestion?.state !== 'taking')) return;
    const action = this.#adviser.take(askedSeat, this.guided ? null : consent);
    if (action !== undefined) await this.#commit(this.#game.inPrivate(action));
  }

  /** A player who took his last suggestion gets the next with his question, unless that would need a curtain. */
  #suggestAgain(): void {
    const screen = this.#showing();
    const seat = screen?.askedSeat;
    if (!screen?.decision || screen.suggestion || !seat || !this.#adviser.isFollowedBy(seat)) return;
    if (this.#advisedOn(screen) === seat) void this.#adviser.ask(seat);
    else this.#adviser.carryOn(seat);
  }

  /** Whose suggestion a board may show. */
  #advisedOn({ view, askedSeat }: BoardScreen<T>): SeatOrTable | null {
    const isOpen = view.viewer === 'table' && askedSeat && !this.#device.keepsSecret(askedSeat);
    return isOpen ? askedSeat : view.viewer;
  }

  /** The seat gives up for its whole side. */
  async resign(seat: Seat): Promise<void> {
    if (this.seats.seating[seat] !== 'person' || !this.seats.speaksFor(seat)) return;
    if (!(await this.#stopPlay())) return;
    const { referee, head, asked } = this.#game;
    if (asked) {
      this.#device.resumeQuietly();
      await this.#commit(resign(referee, head, seat));
    } else this.#device.open();
  }

  /** Asks the computer again, or stores the very same result again: a failed write buys no second roll. */
  async retry(): Promise<void> {
    const { held } = this.#game;
    if (this.#screen.value.kind !== 'unsaved' || !held) return this.#device.loop?.retry();
    this.#device.resume({ recap: true });
    await this.#commit(held);
  }

  leave(): void {
    this.#device.leave();
    this.#opponent.stop();
  }

  async #stopPlay(): Promise<boolean> {
    this.#device.stop();
    await this.#saving;
    return !this.#game.held;
  }

  #commit(change: Change<T>): Promise<void> {
    const saving = this.#game.store(change).then(
      () => this.#device.stored(change),
      (error: unknown) => {
        this.#device.stop();
        this.#screen.value = { kind: 'unsaved', stale: error instanceof StaleGame, error };
      },
    );
    this.#saving = saving;
    return saving;
  }

  /** The board, if it is up, is the game as it stands, and no action is on its way to the store. */
  #showing(): BoardScreen<T> | null {
    const screen = this.screen.value;
    return screen.kind === 'board' && this.#device.loop?.caughtUp && !this.#game.held ? screen : null;
  }
}
