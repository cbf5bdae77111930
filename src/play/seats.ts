import type { RulesetTypes } from '../engine/ruleset';
import { type Seat, seatsIn } from '../engine/seat';
import {
  absentIn,
  computersIn,
  isByFile,
  ownSeats,
  peopleIn,
  type Players,
  recordedOwnSeats,
  seatingOf,
} from '../storage/seating';
import type { Seating } from '../storage/summary';
import type { Device } from './device';
import type { GameInPlay } from './game-in-play';
import { type Guard, guardedSeats, keepersOf, opens, withBreach, withPin } from './locks';
import { OwnOrders } from './own-orders';
import type { SaveQueue } from './save-queue';

/** A seat that goes away is no longer this device's own, unless it is the last. */
function stillOwn(own: readonly Seat[], players: Players): readonly Seat[] {
  const staying = own.filter((seat) => players[seat] !== 'absent');
  return staying.length > 0 ? staying : own;
}

/** Who plays each seat, and the PINs that guard them. */
export class Seats<T extends RulesetTypes> {
  readonly #game: GameInPlay<T>;
  readonly #saves: SaveQueue;
  readonly #device: Device<T>;
  /** Stops play, and lets any action on its way to the store get there. Returns whether it did. */
  readonly #stopPlay: () => Promise<boolean>;

  constructor(game: GameInPlay<T>, saves: SaveQueue, device: Device<T>, stopPlay: () => Promise<boolean>) {
    this.#game = game;
    this.#saves = saves;
    this.#device = device;
    this.#stopPlay = stopPlay;
  }

  get #locks() {
    return this.#saves.summary.value.locks;
  }

  get #screen() {
    return this.#device.screen.value;
  }

  get #keepers() {
    const screen = this.#screen;
    return screen.kind === 'curtain' ? keepersOf(this.#locks, screen) : [];
  }

  get seating(): Seating {
    return this.#device.seating;
  }

  /** If not, there is no curtain, and nothing for a PIN to guard. */
  get haveSecrets(): boolean {
    return this.#device.hasSecrets;
  }

  /** Whether the game has any small choices to leave to standing orders. */
  get haveStandingOrders(): boolean {
    return !!this.#device.standing.declared;
  }

  hasCurtain(seat: Seat): boolean {
    return this.#device.hasCurtain(seat);
  }

  /** The standing orders of the person whose own view is up or, on the table, of one with no secrets who is asked. */
  get standing(): OwnOrders<T> | null {
    const screen = this.#screen;
    const { standing } = this.#device;
    if (screen.kind !== 'board' || !standing.declared) return null;
    const { viewer } = screen.view;
    const { askedSeat } = screen;
    const seat = viewer !== 'table' ? viewer : askedSeat && !this.#device.keepsSecret(askedSeat) && askedSeat;
    return seat && this.seating[seat] === 'person'
      ? new OwnOrders(seat, standing.declared, this.#game, standing)
      : null;
  }

  /** Whether this is only a draft of orders ahead. */
  get areDrafting(): boolean {
    return !!this.#game.head.position.draft;
  }

  /** Returns false if it was the wrong PIN. */
  lift(pin = ''): boolean {
    const keepers = this.#keepers;
    if (keepers.length > 0 && !keepers.some((seat) => opens(this.#locks, seat, pin))) return false;
    this.#device.lift();
    return true;
  }

  /** For a page that is hidden or has lost the focus. */
  cover(): void {
    this.#device.cover();
  }

  /** Sets or takes off the PIN of the seat whose own view is up. */
  async setPin(pin: string | null): Promise<void> {
    const screen = this.#screen;
    if (screen.kind !== 'board' || screen.view.viewer === 'table') return;
    await this.#saves.arrange({ locks: withPin(this.#locks, screen.view.viewer, pin) });
  }

  /** Takes off the PIN that holds the curtain, and puts that on record. */
  async breakPin(): Promise<void> {
    const [seat] = this.#keepers;
    if (seat) await this.#removePin(seat);
  }

  /** The PINs that a file of the game would get round. A seat whose own view is up has given its PIN. */
  fileGuards(): Guard[] {
    const screen = this.#screen;
    const { turn, result } = this.#game.moment.view;
    const shown = screen.kind === 'board' && screen.view.viewer;
    const seats = result ? [] : guardedSeats(this.seating, this.#locks).filter((seat) => seat !== shown);
    return seats.map((seat) =>
      this.#guard(seat, () =>
        this.#saves.arrange({ locks: withBreach(this.#locks, seat, { kind: 'exported', turn }) }),
      ),
    );
  }

  /**
   * The seats that these players would take over behind another person's back: his own if he plays by file, or one
   * of the computer's, whose secrets a person would then see.
   */
  takenOverBy(players: Players): Seat[] {
    const { seating } = this;
    const away = absentIn(seating).filter((seat) => players[seat] !== 'absent');
    const inCompany = isByFile(seating) || peopleIn(seating).length > 1;
    const opened = inCompany ? computersIn(seating).filter((seat) => players[seat] === 'person') : [];
    return [...away, ...opened].filter((seat) => !ownSeats(seating).includes(seat));
  }

  /** A seat that is taken over with its PIN still on would leave the player at a curtain that he cannot lift. */
  takeOverGuard(seat: Seat): Guard | null {
    return this.#locks[seat] ? this.#guard(seat, () => this.#removePin(seat)) : null;
  }

  #guard(seat: Seat, waive: Guard['waive']): Guard {
    return { seat, seatNames: this.#saves.summary.value.seatNames, locks: this.#locks, waive };
  }

  #removePin(seat: Seat): Promise<void> {
    const { turn } = this.#game.moment.view;
    return this.#saves.arrange({ locks: withBreach(withPin(this.#locks, seat, null), seat, { turn }) });
  }

  /** From the curtain between people here: that seat has been sent the game, and plays by file from now on. */
  async sentTo(seat: Seat): Promise<void> {
    if (!this.#device.isShared || this.#screen.kind !== 'curtain') return;
    const players = { ...this.seating, [seat]: 'absent' };
    const own = stillOwn(recordedOwnSeats(this.seating), players);
    const seating = seatingOf(players, peopleIn(players)[0] ?? 'table', own);
    await this.#saves.arrange({ seating, sent: this.#game.head.revision, unsent: false });
    this.#device.stop();
    this.#device.seating = seating;
    this.#device.open();
  }

  /** A person who has a PIN resigns, or gives up his seat, only from his own view. That holds while he plays by file. */
  speaksFor(seat: Seat): boolean {
    const screen = this.#screen;
    return screen.kind === 'board' && (screen.view.viewer === seat || !this.#locks[seat]);
  }

  /**
   * Hands seats to the computer, takes them back or changes a level. `pins` are those of the seats that are taken
   * over. If this rejects, nothing has changed.
   */
  async reseat(changes: Players, ...pins: readonly string[]): Promise<void> {
    const screen = this.#screen;
    if (screen.kind !== 'board') return;
    const before = this.seating;
    const players = { ...before, ...changes };
    // A seat that comes back to a person here, or stays with the computer, is still behind its PIN.
    const givenUp = seatsIn(before).filter((seat) => {
      const staysWithComputer = [before, players].every((each) => computersIn(each).includes(seat));
      return players[seat] !== before[seat] && players[seat] !== 'person' && !staysWithComputer;
    });
    if (givenUp.some((seat) => !this.speaksFor(seat) && !pins.some((pin) => opens(this.#locks, seat, pin))))
      throw new Error('That side has a PIN, so only its own player can give it up.');

    const { viewer, turn } = screen.view;
    const seating = seatingOf(players, viewer, stillOwn(ownSeats(before), players));
    const locks = this.takenOverBy(players).reduce(
      (sofar, seat) => withBreach(sofar, seat, { kind: 'taken-over', turn }),
      this.#locks,
    );
    await this.#saves.arrange({ seating, locks });
    const whoIsWhere = (each: Seating) => JSON.stringify([peopleIn(each), absentIn(each)]);
    const mustRestart = whoIsWhere(seating) !== whoIsWhere(before) && (await this.#stopPlay());
    this.#device.seating = seating;
    if (mustRestart) this.#device.resume();
  }
}
