import type { Signal } from '@preact/signals';
import { LEVELS } from '../engine/level';
import type { RulesetTypes } from '../engine/ruleset';
import { type BySide, enemyOf, type Side, SIDES, type Viewer } from '../engine/side';
import { ownSide, type Player, type Seating } from '../storage/summary';
import type { GameInPlay } from './game-in-play';
import type { SaveQueue } from './save-queue';
import { type Guard, guardedSides, lockOn, opens, withBreach, withPin } from './locks';
import { curtainFor, PassAndPlay } from './pass-and-play';
import type { Screen } from './screen';
import { byFileAs, isByFile, peopleIn, soleViewer } from './seating';
import { Solo } from './solo';

/** What the seats need of their match. */
interface Room<T extends RulesetTypes> {
  game: GameInPlay<T>;
  saves: SaveQueue;
  screen: Signal<Screen<T>>;
  alone: (viewer: Viewer, recap: boolean) => Solo<T>;
  onStanding: () => void;
  /** Settles when no action is on its way to the store. */
  saving: () => Promise<unknown>;
}

/** Who plays each side, and who may lift the curtain. */
export class Seats<T extends RulesetTypes> {
  readonly #room: Room<T>;
  readonly #game: GameInPlay<T>;
  readonly #screen: Signal<Screen<T>>;
  #seating: Seating;
  /** Null between one and the next, and once the game has been left. */
  #mode: PassAndPlay<T> | Solo<T> | null = null;
  #left = false;

  constructor(room: Room<T>) {
    this.#room = room;
    this.#game = room.game;
    this.#screen = room.screen;
    this.#seating = room.saves.summary.peek().seating;
  }

  get #locks() {
    return this.#room.saves.summary.value.locks;
  }

  get seating(): Seating {
    return this.#seating;
  }

  /** Opens the game, behind the curtain if its one player has a PIN or plays by file. */
  fill(): void {
    const viewer = soleViewer(this.#seating);
    const guarded = viewer && (isByFile(this.#seating) || lockOn(this.#locks, viewer));
    if (guarded && this.#game.moment.decision) this.#screen.value = curtainFor(this.#game, viewer, 'resume');
    else this.sitDown({ recap: true })?.open();
  }

  /** Returns false if it was the wrong PIN. */
  lift(pin = ''): boolean {
    const screen = this.#screen.value;
    if (screen.kind !== 'curtain') return true;
    if (!opens(this.#locks, screen.viewer, pin)) return false;
    if (this.#mode) this.twoPlayers?.lift();
    else this.sitDown({ recap: screen.cause === 'resume' })?.open();
    return true;
  }

  /** For a page that is hidden or has lost the focus. One person alone is covered only if he has a PIN. */
  cover(): void {
    this.twoPlayers?.cover();
    const viewer = this.solo && soleViewer(this.#seating);
    if (!viewer || !lockOn(this.#locks, viewer) || !this.#game.moment.decision) return;
    this.standDown();
    this.#screen.value = curtainFor(this.#game, viewer, 'resume');
  }

  /** Sets or takes off the PIN of the side whose own view is up. */
  async setPin(pin: string | null): Promise<void> {
    const screen = this.#screen.value;
    if (screen.kind !== 'board' || screen.view.viewer === 'table') return;
    await this.#room.saves.arrange({ locks: withPin(this.#locks, screen.view.viewer, pin) });
  }

  /** Takes off the PIN that holds the curtain, and puts that on record. */
  async breakPin(): Promise<void> {
    const screen = this.#screen.value;
    if (screen.kind !== 'curtain' || screen.viewer === 'table') return;
    await this.#removePin(screen.viewer);
  }

  /** The PINs that a file of the game would get round. A side whose own view is up has given its PIN. */
  fileGuards(): Guard[] {
    const screen = this.#screen.value;
    const { turn, result } = this.#game.moment.view;
    const shown = screen.kind === 'board' && screen.view.viewer;
    const sides = result ? [] : guardedSides(this.#seating, this.#locks).filter((side) => side !== shown);
    return sides.map((side) =>
      this.#guard(side, () =>
        this.#room.saves.arrange({ locks: withBreach(this.#locks, { kind: 'exported', side, turn }) }),
      ),
    );
  }

  /** The other player's side, if these players would take it over while he is away. */
  takenOverBy(players: BySide<Player>): Side | undefined {
    const own = ownSide(this.#seating);
    return SIDES.find(
      (side) => side !== own && this.#seating[side] === 'absent' && players[side] !== 'absent',
    );
  }

  /** A side that is taken over with its PIN still on would leave the player at a curtain that he cannot lift. */
  takeOverGuard(side: Side): Guard | null {
    return this.#locks[side] && this.#guard(side, () => this.#removePin(side));
  }

  #guard(side: Side, waive: Guard['waive']): Guard {
    return { side, locks: this.#locks, waive };
  }

  #removePin(side: Side): Promise<void> {
    const { turn } = this.#game.moment.view;
    return this.#room.saves.arrange({ locks: withBreach(withPin(this.#locks, side, null), { side, turn }) });
  }

  /** From the curtain of a game for two: that side has been sent the game, and plays by file from now on. */
  async sentTo(side: Side): Promise<void> {
    if (!this.twoPlayers || this.#screen.value.kind !== 'curtain') return;
    const seating = { ...byFileAs(enemyOf(side)), own: this.#seating.own };
    await this.#room.saves.arrange({ seating });
    this.standDown();
    this.#seating = seating;
    this.#screen.value = curtainFor(this.#game, enemyOf(side), 'resume');
  }

  /** A person who has a PIN resigns, or gives up his side, only from his own view. That holds while he plays by file. */
  speaksFor(side: Side): boolean {
    const screen = this.#screen.value;
    if (screen.kind !== 'board') return false;
    return screen.view.viewer === side || !this.#locks[side];
  }

  /**
   * Hands sides to the computer, takes them back or changes a level. `pin` is that of a side that is taken over.
   * If this rejects, nothing has changed.
   */
  async reseat(players: BySide<Player>, pin = ''): Promise<void> {
    const screen = this.#screen.value;
    if (screen.kind !== 'board') return;
    // A side that comes back to a person here, or stays with the computer, is still behind its PIN.
    const byComputer = (player: Player) => LEVELS.some((level) => level === player);
    const givenUp = SIDES.filter((side) => {
      const [before, after] = [this.#seating[side], players[side]];
      return after !== before && after !== 'person' && !(byComputer(before) && byComputer(after));
    });
    if (givenUp.some((side) => !this.speaksFor(side) && !opens(this.#locks, side, pin)))
      throw new Error('That side has a PIN, so only its own player can give it up.');
    const seating = { ...players, watcher: screen.view.viewer, own: ownSide(this.#seating) };
    const side = this.takenOverBy(players);
    const { turn } = screen.view;
    const locks = side ? withBreach(this.#locks, { kind: 'taken-over', side, turn }) : this.#locks;
    await this.#room.saves.arrange({ seating, locks });
    const company = (each: Seating) => [...peopleIn(each), isByFile(each)].join();
    if (company(seating) === company(this.#seating)) {
      this.#seating = seating;
      return;
    }
    const mayGoOn = await this.rise();
    this.#seating = seating;
    if (!mayGoOn) return;
    const viewer = soleViewer(seating);
    if (viewer && viewer !== seating.watcher)
      this.#screen.value = curtainFor(this.#game, viewer, 'hand-over');
    else this.sitDown()?.open();
  }

  leave(): void {
    this.#left = true;
    this.standDown();
  }

  get twoPlayers() {
    return this.#mode instanceof PassAndPlay ? this.#mode : null;
  }

  get solo() {
    return this.#mode instanceof Solo ? this.#mode : null;
  }

  sitDown({ recap } = { recap: false }) {
    if (this.#left) return null;
    const viewer = soleViewer(this.#seating);
    this.#mode = viewer ? this.#room.alone(viewer, recap) : new PassAndPlay(this.#game, this.#screen);
    return this.#mode;
  }

  standDown(): void {
    this.solo?.close();
    this.#mode = null;
    this.#room.onStanding();
  }

  /** Stops play, and lets any action on its way to the store get there. Returns whether it did. */
  async rise(): Promise<boolean> {
    this.standDown();
    await this.#room.saving();
    return !this.#game.held;
  }
}
