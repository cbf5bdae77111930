// One device in a game of simultaneous orders by file, used as the screens use it.
import 'fake-indexeddb/auto';
import { randomAction } from '../../src/ai/random';
import { type Dice, SeededDice, seedFrom } from '../../src/engine/dice';
import { at } from '../../src/engine/lists';
import type { Seat } from '../../src/engine/seat';
import { type DepartmentTypes, rules } from '../../src/games/departments/rules';
import type { Action, Seal } from '../../src/games/departments/rules/actions';
import { plainSeal } from '../../src/games/departments/rules/decision';
import type { View } from '../../src/games/departments/rules/state';
import { refereeFor } from '../../src/games/registry';
import { recordGoingBack } from '../../src/play/going-back';
import { importInPlace } from '../../src/play/import-game';
import { importOrders } from '../../src/play/import-orders';
import { seatingFor, withSeatsChosen } from '../../src/play/import-seats';
import { Match } from '../../src/play/match';
import { joiningAs } from '../../src/play/orders-by-file';
import { openStore } from '../../src/storage/database';
import type { SavedGame } from '../../src/storage/format';
import { readGameFile } from '../../src/storage/game-file';
import { unpack } from '../../src/storage/packed-entry';
import { arriving } from '../storage/files';
import { freshName } from '../storage/stored-game';
import { scripted } from './scripted';

export type Game = SavedGame<DepartmentTypes>;

export const gameIn = async (file: File) => (await unpack((await readGameFile(file)).games[0])) as Game;

/** Any one instruction. */
export function anyOrder({ setup }: Pick<Game, 'setup'>, view: View, dice: Dice): Action {
  const decision = rules.decision(refereeFor(setup).scenario, view)!;
  return randomAction({ ...decision, choices: decision.choices.filter(({ kind }) => kind === 'menu') }, dice);
}

export class Correspondent {
  readonly store = openStore(freshName());
  readonly dice: Dice;
  match!: Match<DepartmentTypes>;

  /** No two devices' computers give the same orders, and all fight alike. */
  constructor(seed: number) {
    this.dice = new SeededDice(seedFrom(seed));
  }

  static async hosting(game: Game, seed = 1) {
    const host = new Correspondent(seed);
    await host.store.put(game);
    await host.open();
    return host;
  }

  /** With no seats given, the file must say which. */
  static async joining(file: File, seats: Seat[] = [], seed = 2) {
    const guest = new Correspondent(seed);
    const incoming = await arriving(guest.store, file);
    const seating = seatingFor(incoming);
    const chosen = joiningAs(seats, incoming.game.summary.seating);
    await importInPlace(
      guest.store,
      seating ? incoming : withSeatsChosen(incoming, chosen),
      seating ?? chosen,
    );
    await guest.open();
    return guest;
  }

  stored = async () => (await this.store.load('game')) as Game;

  get board() {
    const screen = this.match.screen.value;
    if (screen.kind !== 'board') throw new Error(`The screen shows ${screen.kind}.`);
    return screen;
  }

  get draft() {
    return this.board.view.departments.flatMap(({ draft }) => draft);
  }

  async open() {
    this.match?.leave();
    const game = (await recordGoingBack(this.store, await this.store.open('game'))) as Game;
    const computer = scripted<DepartmentTypes>(
      (view) =>
        view.battle
          ? [{ type: 'tactic', tactic: 'fight' }]
          : [plainSeal(view, [anyOrder(game, view, this.dice) as Seal['orders'][0]])],
      'departments',
    );
    this.match = new Match(this.store, game, computer);
    await this.settle();
  }

  /** Until a person here is asked, the game waits for a file, or it is over. */
  async settle() {
    for (const { match } = this; ; await new Promise(setImmediate)) {
      const screen = match.screen.value;
      if (screen.kind === 'unsaved') throw screen.error;
      if (screen.kind === 'curtain') match.seats.lift('1234');
      else if (screen.interlude?.state === 'failed') throw screen.interlude.error;
      else if (screen.interlude?.state === 'showing') match.proceed();
      else if (screen.waitsOn) match.passOn();
      else if (screen !== this.#actedOn && screen.interlude?.state !== 'thinking') return;
    }
  }

  #actedOn: unknown;

  async act(action: Action) {
    this.#actedOn = this.board;
    await this.match.act(action);
    await this.settle();
  }

  order = () => this.act(anyOrder(this.match, this.board.view, this.dice));

  seal = (settings: Partial<Seal> = {}) =>
    this.act({ ...plainSeal(this.board.view), delegates: true, ...settings });

  async send() {
    const gone = this.match.ordersByFile!.sending();
    const file = at((await this.match.export()).files, 0);
    await gone();
    return file;
  }

  /** What the importer makes of it. */
  async offer(file: File) {
    const merged = await importOrders(this.store, await arriving(this.store, file));
    if (merged && 'stored' in merged && merged.stored) await this.open();
    return merged;
  }

  async take(file: File) {
    const merged = await this.offer(file);
    if (!merged || 'clash' in merged) throw new Error(`It did not merge: ${JSON.stringify(merged)}`);
    return merged;
  }
}
