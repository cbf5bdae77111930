import { expect } from 'vitest';
import type { Seat } from '../../../src/engine/seat';
import type { Setup } from '../../../src/engine/setup';
import { recordGoingBack } from '../../../src/play/going-back';
import { importInPlace } from '../../../src/play/import-game';
import { seatingFor } from '../../../src/play/import-seats';
import { Match } from '../../../src/play/match';
import { newGame } from '../../../src/play/new-game';
import type { Screen } from '../../../src/play/screen';
import { openStore } from '../../../src/storage/database';
import type { SavedGame } from '../../../src/storage/format';
import type { Players } from '../../../src/storage/seating';
import { scripted } from '../../play/scripted';
import { board, until } from '../../play/solo-game';
import { arriving } from '../../storage/files';
import { freshName } from '../../storage/stored-game';
import { SECRET_FORD } from '.';
import { passwordOf, SEATS, type TinyTypes } from './rules';

type Tiny = Match<TinyTypes>;

export const [POTOMAC, JAMES, VIRGINIA] = SEATS;
export const SUBMIT = { type: 'submit' } as const;
export const draft = (men: number) => ({ type: 'draft', men }) as const;

/** A phone or tablet, with every screen that it has shown and every view that its computer was given. */
export function tinyDevice() {
  const store = openStore(freshName());
  const screens: Screen<TinyTypes>[] = [];
  const computer = scripted<TinyTypes>(
    ({ beaten }) => (beaten ? [{ type: 'fight-on' }] : [draft(2), SUBMIT]),
    'tiny',
  );
  let id = '';
  let match: Tiny | undefined;
  async function open() {
    match?.leave();
    match = new Match(
      store,
      (await recordGoingBack(store, await store.load(id))) as SavedGame<TinyTypes>,
      computer,
    );
    match.screen.subscribe((screen) => screens.push(screen));
    return match;
  }
  return {
    store,
    screens,
    computer,
    open,
    async begin(players: Players, setup: Setup = SECRET_FORD) {
      id = await newGame(store, setup, 'The Ford', players);
      return open();
    },
    async take(file: File) {
      const incoming = await arriving(store, file);
      id = await importInPlace(store, incoming, seatingFor(incoming)!);
      return open();
    },
  };
}

/** Sits through what is shown, until there is a curtain, a question, a file to send or a result. */
export const settled = (match: Tiny) =>
  until(() => {
    match.proceed();
    const screen = match.screen.value;
    return screen.kind !== 'board' || !screen.interlude || screen.interlude.state === 'absent';
  });

export async function act(match: Tiny, action: TinyTypes['action']) {
  const before = match.screen.value;
  await match.act(action);
  await until(() => match.screen.value !== before);
  await settled(match);
}

/** The people at the device play until the game is over or must be sent on. */
export async function playOn(match: Tiny) {
  for (let steps = 0; steps < 200; steps++) {
    await settled(match);
    if (match.screen.value.kind === 'curtain') {
      match.seats.lift();
      continue;
    }
    const { view, decision, interlude, askedSeat } = board(match);
    if (view.result || interlude) return;
    if (!decision) match.passOn();
    else if (view.beaten) await act(match, { type: 'fight-on' });
    else await act(match, view.drafts[askedSeat!]!.men === 0 ? draft(1) : SUBMIT);
  }
  throw new Error('The game goes round in a circle.');
}

export const secretsIn = (anything: unknown): Seat[] =>
  SEATS.filter((seat) => JSON.stringify(anything).includes(passwordOf(seat)));

/** No screen holds any secrets but its viewer's, and no seat's view comes up unless the curtain was lifted for it. */
export function expectSecretsKept({ screens, computer }: ReturnType<typeof tinyDevice>) {
  let looking: string | undefined;
  for (const screen of screens) {
    const viewer = screen.kind === 'board' ? screen.view.viewer : 'table';
    expect(secretsIn(screen)).toEqual(viewer === 'table' ? [] : [viewer]);
    if (viewer !== 'table') expect(viewer).toBe(looking ?? viewer);
    looking = screen.kind === 'curtain' ? screen.viewer : viewer;
  }
  for (const [view] of computer.think.mock.calls) expect(secretsIn(view)).toEqual([view.viewer]);
}
