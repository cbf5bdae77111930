import { expect, test } from 'vitest';
import { Match } from '../../src/play/match';
import { storedGame } from '../storage/stored-game';
import { scripted } from './scripted';
import { board } from './solo-game';

async function lockedByTheUnion() {
  const { store } = await storedGame();
  const open = async () =>
    new Match(
      store,
      await store.load('game'),
      scripted(() => new Promise(() => {})),
    );
  const match = await open();
  match.seats.lift();
  await match.seats.setPin('1863');
  match.seats.cover();
  return { store, match, open };
}

test('a curtain with a PIN lifts for that PIN alone, after a reload too, and the PIN is not stored as typed', async () => {
  const { store, match, open } = await lockedByTheUnion();
  for (const each of [match, await open()]) {
    expect([each.seats.lift(), each.seats.lift('1864'), each.screen.value.kind]).toEqual([
      false,
      false,
      'curtain',
    ]);
    expect([each.seats.lift('1863'), each.screen.value.kind]).toEqual([true, 'board']);
  }
  expect(Object.values((await store.load('game')).summary.locks.union!)).not.toContain('1863');
});

test('it cannot be changed from the curtain, and the other side needs none', async () => {
  const { match } = await lockedByTheUnion();
  await match.seats.setPin(null);
  expect(match.seats.lift()).toBe(false);
  match.seats.lift('1863');
  await match.act({ type: 'end-drafts' });
  await match.act({ type: 'end-orders' });
  expect(match.seats.lift()).toBe(true);
  expect(board(match).view.viewer).toBe('confederate');
});

test('the other player cannot get round it by playing that side against the computer', async () => {
  const { match, open } = await lockedByTheUnion();
  match.seats.lift('1863');
  await match.act({ type: 'end-drafts' });
  await match.act({ type: 'end-orders' });
  match.seats.lift();
  await match.seats.reseat({ union: 'person', confederate: 'easy' });
  expect(match.seats.lift()).toBe(false);
  const reloaded = await open();
  expect([reloaded.screen.value.kind, reloaded.seats.lift()]).toEqual(['curtain', false]);
  reloaded.seats.lift('1863');
  reloaded.seats.cover();
  expect(reloaded.screen.value.kind).toBe('curtain');
});

test('nor can he hand that side to the computer, or resign for it', async () => {
  const { match } = await lockedByTheUnion();
  match.seats.lift('1863');
  await match.act({ type: 'end-drafts' });
  await match.act({ type: 'end-orders' });
  match.seats.lift();
  await expect(match.seats.reseat({ union: 'easy', confederate: 'person' })).rejects.toThrow('has a PIN');
  await match.resign('union');
  expect(board(match).view.result).toBeNull();
});

test('nor can he get round that by sending the game to its player', async () => {
  const { match } = await lockedByTheUnion();
  await match.seats.sentTo('union');
  match.seats.lift();
  await expect(match.seats.reseat({ union: 'easy', confederate: 'person' })).rejects.toThrow('has a PIN');
  await match.seats.reseat({ union: 'person', confederate: 'person' });
  expect(match.screen.value).toMatchObject({ kind: 'curtain', viewer: 'union' });
  expect(match.seats.lift()).toBe(false);
});

test('a forgotten PIN can be taken off, and that stays on record under a new one', async () => {
  const { match, open } = await lockedByTheUnion();
  await match.seats.breakPin();
  expect(match.seats.lift()).toBe(true);
  await match.seats.setPin('0000');
  expect((await open()).summary.locks.breaches).toMatchObject([{ side: 'union', turn: 1 }]);
});
