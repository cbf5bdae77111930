// What is placed by turns on the table can be taken back until the other player acts.
import { describe, expect, it } from 'vitest';
import { randomAction } from '../../src/ai/random';
import { SeededDice, seedFrom } from '../../src/engine/dice';
import { advance, takeBack, undoerOf } from '../../src/engine/game';
import { enemyOf, type Side } from '../../src/engine/side';
import { Match } from '../../src/play/match';
import { byFileAs } from '../../src/storage/seating';
import type { FieldArmyTypes } from '../../src/games/field-armies/rules';
import { refereeFor } from '../../src/games/registry';
import { sleighsOf, type Step } from '../../src/games/field-armies/rules/state';
import { openStore } from '../../src/storage/database';
import type { SavedGame } from '../../src/storage/format';
import { type Seating, TWO_PEOPLE } from '../../src/storage/summary';
import { begun, playedOn, withSummary } from '../storage/played';
import { freshName } from '../storage/stored-game';
import { scripted } from './scripted';
import { answer, board, until } from './solo-game';

type Game = SavedGame<FieldArmyTypes>;

const WAR: Game = begun('war-1862', 'war');
const referee = refereeFor(WAR.setup);
const at = (step: Step) => playedOn(WAR, ({ view }) => view.board.step === step, { level: 'normal' });
const MARKERS = at('markers');
const first = MARKERS.head.position.state.board.active;
const second = enemyOf(first);
const marker = (side: Side) =>
  ({ type: 'marker', army: sleighsOf(MARKERS.head.position.state.board, side)[0].id }) as const;
const placed = (match: Match<FieldArmyTypes>) =>
  [first, second].map((side) => board(match).view.board.accounts[side].markers);

async function device(game: Game, seating: Seating) {
  const store = openStore(freshName());
  await store.put(withSummary(game, { seating }));
  const load = async () => (await store.load('war')) as Game;
  async function open() {
    const computer = scripted<FieldArmyTypes>(() => [marker(second)], 'field-armies');
    const match = new Match(store, await load(), computer);
    match.seats.lift();
    return match;
  }
  return { load, open };
}

describe('a marker', () => {
  it('goes back between two people, with its RP, even after a reload', async () => {
    const { load, open } = await device(MARKERS, TWO_PEOPLE);
    await (await open()).act(marker(first));
    const match = await open();
    expect(board(match)).toMatchObject({ asked: second, canUndo: true });
    await match.undo();
    expect(board(match)).toMatchObject({ asked: first, canUndo: false, view: { viewer: 'table' } });
    expect((await load()).head.position).toEqual(MARKERS.head.position);
  });

  it('stands once the other player has acted, even if he takes his own back', async () => {
    const match = await (await device(MARKERS, TWO_PEOPLE)).open();
    await match.act(marker(first));
    await match.act(marker(second));
    await match.undo();
    expect([placed(match), board(match).canUndo]).toEqual([[1, 0], false]);
  });

  it('stands once the computer has answered it', async () => {
    const match = await (await device(MARKERS, { ...TWO_PEOPLE, [second]: 'easy' })).open();
    await answer(match, marker(first));
    await match.undo();
    expect([placed(match), board(match).canUndo]).toEqual([[1, 1], false]);
  });

  it('goes back by file for the player who placed it, and not for the one who is sent it', async () => {
    const here = await device(MARKERS, byFileAs(first));
    const sender = await here.open();
    await sender.act(marker(first));
    await until(() => board(sender).interlude?.state === 'absent');

    const receiver = await (await device(await here.load(), byFileAs(second))).open();
    await receiver.undo();
    expect([placed(receiver), board(receiver).canUndo]).toEqual([[1, 0], false]);

    expect(board(sender).canUndo).toBe(true);
    await sender.undo();
    expect([placed(sender), board(sender).decision?.side]).toEqual([[0, 0], first]);
  });

  it('stays once it has been sent, after a reload too', async () => {
    const { open } = await device(MARKERS, byFileAs(first));
    const sender = await open();
    await sender.act(marker(first));
    await until(() => board(sender).interlude?.state === 'absent');
    await sender.markSent();
    for (const match of [sender, await open()]) {
      await until(() => board(match).interlude?.state === 'absent');
      await match.undo();
      expect([placed(match), board(match).canUndo]).toEqual([[1, 0], false]);
    }
  });
});

it('what was last done on the table is still told after a curtain, a look and a reload', async () => {
  const { open } = await device(MARKERS, TWO_PEOPLE);
  const match = await open();
  await match.act(marker(first));
  const { latest } = board(match);
  expect(latest).not.toEqual([]);
  match.seats.cover();
  match.seats.lift();
  expect(board(match).latest).toEqual(latest);
  match.peek(first);
  match.passOn();
  for (const each of [match, await open()]) expect(board(each).latest).toEqual(latest);
});

it.each(['redoubts', 'depots', 'markers'] as const)('a pass in %s goes back too', (step) => {
  const { head } = at(step);
  const passed = advance(referee, head, { type: 'pass' }).head;
  expect(passed.position.state.board.active).not.toBe(head.position.state.board.active);
  expect(takeBack(passed)?.head.position).toEqual(head.position);
});

it('no undo goes back past the other side’s action, a die, or a change in anyone’s secrets', () => {
  const dice = new SeededDice(seedFrom(5));
  const steps = new Set<Step>();
  let { head } = WAR;
  for (let moment; (moment = referee.look(head.position)).decision && head.revision < 1500;) {
    const { side } = moment.decision;
    head = advance(referee, head, randomAction(moment.decision, dice)).head;
    for (const { state, dice } of head.undos)
      expect([state.board.active, dice]).toEqual([side, head.position.dice]);
    if ([undefined, head.position.state.board.active].includes(undoerOf(referee, head))) continue;
    steps.add(moment.view.board.step);
    expect(head.position.state.secrets).toEqual(moment.position.state.secrets);
    expect(referee.look(head.position).holder).toBe('table');
  }
  expect([...steps].sort()).toEqual(['depots', 'markers', 'redoubts', 'removal']);
});
