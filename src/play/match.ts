import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { advance, andThen, type Change, resign, takeBack } from '../engine/game';
import { type Frame, framesOf } from '../engine/replay';
import { type BySide, enemyOf, type Side, SIDES } from '../engine/side';
import { refereeFor, type RulesetName, type Rulesets, type Setup } from '../rules';
import { StaleGame } from '../storage/faults';
import type { SavedGame } from '../storage/format';
import { gameFile } from '../storage/game-file';
import { pack } from '../storage/parcel';
import type { Player, Seating, Summary } from '../storage/summary';
import { Adviser } from './adviser';
import { CUSTOMS } from './customs';
import { GameInPlay } from './game-in-play';
import { Keeper, type Keeping } from './keeper';
import { breached, lockOn, opens, withPin } from './locks';
import type { Opponent } from './opponent';
import { curtainFor, PassAndPlay } from './pass-and-play';
import type { BoardScreen, Screen } from './screen';
import { byFileAs, isByFile, peopleIn, soleViewer } from './seating';
import { Solo } from './solo';
import { Staff } from './staff';

/** One game being played on this device. The state stays in here; only views go out, on `screen`. */
export class Match<K extends RulesetName> {
  readonly setup: Setup<K>;
  readonly scenario: Rulesets[K]['scenario'];
  readonly screen: ReadonlySignal<Screen<Rulesets[K]>>;

  readonly #keeper: Keeper;
  readonly #opponent: Opponent<Rulesets[K]>;
  readonly #game: GameInPlay<Rulesets[K]>;
  readonly #adviser: Adviser<Rulesets[K]>;
  readonly #screen: Signal<Screen<Rulesets[K]>>;
  #seating: Seating;
  /** Null between one and the next, and once the game has been left. */
  #mode: PassAndPlay<Rulesets[K]> | Solo<Rulesets[K]> | null = null;
  #saving: Promise<unknown> = Promise.resolve();
  #left = false;

  constructor(
    store: Keeping,
    saved: SavedGame<K>,
    opponent: Opponent<Rulesets[K]>,
    /** A guided game plays only those of the person's actions that this lets through. */
    private readonly admits?: (change: Change<Rulesets[K]>) => boolean,
  ) {
    const { summary, setup, head, chronicle } = saved;
    const referee = refereeFor(setup);
    this.setup = setup;
    this.scenario = referee.scenario;
    this.#keeper = new Keeper(store, summary);
    this.#opponent = opponent;
    this.#seating = summary.seating;
    this.#game = new GameInPlay(referee, CUSTOMS[setup.ruleset], head, chronicle, (change, progress) =>
      this.#keeper.save(change, progress),
    );
    this.#adviser = new Adviser(() => new Staff(referee, opponent));
    this.#screen = signal(curtainFor(this.#game, 'table', 'resume'));
    this.screen = computed(() => {
      const screen = this.#screen.value;
      const suggestion = screen.kind === 'board' && this.#adviser.suggestionFor(screen.view.viewer);
      return suggestion ? { ...screen, suggestion } : screen;
    });
    const viewer = soleViewer(summary.seating);
    const guarded = viewer && (isByFile(summary.seating) || lockOn(summary.locks, viewer));
    if (guarded && this.#game.moment.decision) this.#screen.value = curtainFor(this.#game, viewer, 'resume');
    else this.#sitDown({ recap: true })?.open();
  }

  /** As it was when the game was opened or last rearranged. */
  get summary(): Summary {
    return this.#keeper.summary.value;
  }

  get seating(): Seating {
    return this.#seating;
  }

  get guided(): boolean {
    return this.admits !== undefined;
  }

  /** It holds both sides' secrets, so there is none until the game is over. */
  replay(): Frame<Rulesets[K]>[] {
    const { referee, chronicle, moment } = this.#game;
    return moment.view.result ? framesOf(referee.rules, chronicle) : [];
  }

  /** The game as it stands, with any action that could not be stored. A file that is sent `to` a side seats him. */
  async file(to?: Side): Promise<File> {
    const { referee, held, head: stored, chronicle: past } = this.#game;
    const [head, chronicle] = held ? [held.head, [...past, held.entry]] : [stored, past];
    const { turn, result } = referee.view(head.position, 'table');
    const seating = to ? byFileAs(to) : this.#seating;
    const summary = { ...this.summary, turn, result, seating, playedAt: Date.now() };
    return gameFile(
      await pack(summary.name, { summary, setup: this.setup, head, chronicle }),
      `turn ${turn}${to ? ` to ${to}` : ''}`,
    );
  }

  /** Returns false if it was the wrong PIN. */
  lift(pin = ''): boolean {
    const screen = this.#screen.value;
    if (screen.kind !== 'curtain') return true;
    if (!opens(this.summary.locks, screen.viewer, pin)) return false;
    if (this.#mode) this.#twoPlayers?.lift();
    else this.#sitDown({ recap: screen.cause === 'resume' })?.open();
    return true;
  }

  /** For a page that is hidden or has lost the focus. One person alone is covered only if he has a PIN. */
  cover(): void {
    this.#twoPlayers?.cover();
    const viewer = this.#solo && soleViewer(this.#seating);
    if (!viewer || !lockOn(this.summary.locks, viewer) || !this.#game.moment.decision) return;
    this.#standDown();
    this.#screen.value = curtainFor(this.#game, viewer, 'resume');
  }

  /** Sets or takes off the PIN of the side whose own view is up. */
  async setPin(pin: string | null): Promise<void> {
    const screen = this.#screen.value;
    if (screen.kind !== 'board' || screen.view.viewer === 'table') return;
    await this.#keeper.arrange({ locks: withPin(this.summary.locks, screen.view.viewer, pin) });
  }

  /** Takes off the PIN that holds the curtain, and puts that on record. */
  async breakPin(): Promise<void> {
    const screen = this.#screen.value;
    if (screen.kind !== 'curtain' || screen.viewer === 'table') return;
    await this.#keeper.arrange({ locks: breached(this.summary.locks, screen.viewer, screen.turn) });
  }

  /** From the curtain of a game for two: that side has been sent the game, and plays by file from now on. */
  async sentTo(side: Side): Promise<void> {
    if (!this.#twoPlayers || this.#screen.value.kind !== 'curtain') return;
    const seating = byFileAs(enemyOf(side));
    await this.#keeper.arrange({ seating });
    this.#standDown();
    this.#seating = seating;
    this.#screen.value = curtainFor(this.#game, enemyOf(side), 'resume');
  }

  /** A person who has a PIN resigns, or gives up his side, only from his own view. */
  speaksFor(side: Side): boolean {
    const screen = this.#screen.value;
    if (screen.kind !== 'board') return false;
    return screen.view.viewer === side || this.#seating[side] !== 'person' || !this.summary.locks[side];
  }

  /** Another window has changed the stored game. */
  outdate(): void {
    this.leave();
    this.#screen.value = { kind: 'unsaved', stale: true, error: new StaleGame() };
  }

  /** From the table, one player asks to see his own secrets. */
  peek(side: Side): void {
    this.#twoPlayers?.peek(side);
  }

  /** Goes on to whoever the game is waiting for. */
  passOn(): void {
    this.#twoPlayers?.passOn();
    this.#adviser.dismiss();
  }

  /** Goes on from what an interlude is showing. */
  proceed(): void {
    this.#solo?.proceed();
  }

  skip(): void {
    this.#solo?.skip();
  }

  /** Several actions are played as one. */
  async act(...[action, ...more]: readonly Rulesets[K]['action'][]): Promise<void> {
    const screen = this.#showing();
    if (!screen?.decision || !action) return;
    const game = this.#game;
    this.#adviser.dismiss();
    const first = this.#solo ? game.inPrivate(action) : advance(game.referee, game.head, action);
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
    if (this.#seating[side] !== 'person' || !this.speaksFor(side)) return;
    if (!(await this.#rise())) return;
    const { referee, head, moment } = this.#game;
    const mode = this.#sitDown();
    if (moment.decision) await this.#commit(resign(referee, head, side));
    else mode?.open();
  }

  /** Hands sides to the computer, takes them back or changes a level. If this rejects, nothing has changed. */
  async reseat(players: BySide<Player>): Promise<void> {
    const screen = this.#screen.value;
    if (screen.kind !== 'board') return;
    if (SIDES.some((side) => players[side] !== this.#seating[side] && !this.speaksFor(side)))
      throw new Error('That side has a PIN, so only its own player can give it up.');
    const seating = { ...players, watcher: screen.view.viewer };
    await this.#keeper.arrange({ seating });
    const company = (each: Seating) => [...peopleIn(each), isByFile(each)].join();
    if (company(seating) === company(this.#seating)) {
      this.#seating = seating;
      return;
    }
    const mayGoOn = await this.#rise();
    this.#seating = seating;
    if (!mayGoOn) return;
    const viewer = soleViewer(seating);
    if (viewer && viewer !== seating.watcher)
      this.#screen.value = curtainFor(this.#game, viewer, 'hand-over');
    else this.#sitDown()?.open();
  }

  /** Asks the computer again, or stores the very same result again: a failed write buys no second roll. */
  async retry(): Promise<void> {
    const { held } = this.#game;
    if (this.#screen.value.kind !== 'unsaved' || !held) return this.#solo?.retry();
    this.#sitDown({ recap: true })?.open();
    await this.#commit(held);
  }

  leave(): void {
    this.#left = true;
    this.#standDown();
    this.#opponent.stop();
  }

  get #twoPlayers() {
    return this.#mode instanceof PassAndPlay ? this.#mode : null;
  }

  get #solo() {
    return this.#mode instanceof Solo ? this.#mode : null;
  }

  #sitDown({ recap } = { recap: false }) {
    if (this.#left) return null;
    const [game, viewer] = [this.#game, soleViewer(this.#seating)];
    if (viewer) this.#opponent.standBy();
    this.#mode = viewer
      ? new Solo({
          game,
          viewer,
          recap,
          staff: new Staff(game.referee, this.#opponent),
          playerOf: (side) => this.#seating[side],
          commit: (change) => this.#commit(change),
          show: (board) => this.#show(() => (this.#screen.value = board)),
        })
      : new PassAndPlay(game, this.#screen);
    return this.#mode;
  }

  #standDown(): void {
    this.#solo?.close();
    this.#mode = null;
    this.#adviser.dismiss();
  }

  /** Stops play, and lets any action on its way to the store get there. Returns whether it did. */
  async #rise(): Promise<boolean> {
    this.#standDown();
    await this.#saving;
    return !this.#game.held;
  }

  /** A suggestion that was taken stays up until the next screen is ready, and not a moment longer. */
  #show(next: () => unknown): void {
    batch(() => {
      this.#adviser.taken();
      next();
    });
  }

  #commit(change: Change<Rulesets[K]>): Promise<void> {
    const saving = this.#game.store(change).then(
      () => (this.#solo ? this.#solo.stored(change) : this.#show(() => this.#twoPlayers?.stored(change))),
      (error: unknown) => {
        this.#standDown();
        this.#screen.value = { kind: 'unsaved', stale: error instanceof StaleGame, error };
      },
    );
    this.#saving = saving;
    return saving;
  }

  /** The board, if it is up, is the game as it stands, and no action is on its way to the store. */
  #showing(): BoardScreen<Rulesets[K]> | null {
    const screen = this.screen.value;
    const current = this.#twoPlayers ?? this.#solo?.caughtUp;
    return screen.kind === 'board' && current && !this.#game.held ? screen : null;
  }
}
