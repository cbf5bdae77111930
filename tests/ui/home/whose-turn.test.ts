import { expect, test } from 'vitest';
import { byFileAs } from '../../../src/storage/seating';
import { cardName } from '../../../src/ui/home/card-names';
import { turnIn, yoursFirst } from '../../../src/ui/home/whose-turn';
import { begun, playedOn, withSummary } from '../../storage/played';

const start = begun('piedmont-1864');
const confederateToPlay = playedOn(start, ({ decision }) => decision.side === 'confederate');
const unionToPlay = playedOn(start, ({ decision }) => decision.side === 'union');
const seated = (game, seating, id = 'game') => withSummary(game, { seating, id }).summary;
const alone = { union: 'person', confederate: 'normal', watcher: 'table' };

test('between two people, a game says which side is to play', () => {
  expect(turnIn(unionToPlay.summary)).toEqual({ yours: true, words: 'The Union to play' });
  expect(turnIn(confederateToPlay.summary)).toEqual({ yours: true, words: 'The Confederacy to play' });
});

test('by file, a game waits on you or on the other player', () => {
  expect(turnIn(seated(unionToPlay, byFileAs('union')))).toEqual({ yours: true, words: 'Your turn' });
  expect(turnIn(seated(confederateToPlay, byFileAs('union')))).toEqual({
    yours: false,
    words: 'Waiting for the Confederacy',
  });
});

test('the computer plays only when its game is open, so that game waits on you too', () => {
  expect(turnIn(seated(confederateToPlay, alone))).toEqual({ yours: true, words: 'Your turn' });
});

test('games that wait on you come first and finished ones last, each in the order given', () => {
  const games = [
    seated(playedOn(start, Infinity), alone, 'over'),
    seated(confederateToPlay, byFileAs('union'), 'his'),
    seated(unionToPlay, byFileAs('union'), 'yours'),
    seated(unionToPlay, alone, 'also yours'),
  ];
  expect(yoursFirst(games).map(({ id }) => id)).toEqual(['yours', 'also yours', 'his', 'over']);
});

test('games of one name are told apart, whichever was played last', () => {
  const games = [seated(start, alone, 'b'), seated(start, alone, 'a'), begun('piedmont-1864', 'Ann').summary];
  const names = (list) => games.map((game) => cardName(game, list));
  expect(names(games)).toEqual(['piedmont-1864 · 2', 'piedmont-1864 · 1', 'Ann']);
  expect(names(games.toReversed())).toEqual(names(games));
});
