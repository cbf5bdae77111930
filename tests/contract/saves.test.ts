// A game of any campaign can be put away and taken up again, here or on another device.
import 'fake-indexeddb/auto';
import { describe, expect, it } from 'vitest';
import { importInPlace } from '../../src/play/import-game';
import { openStore } from '../../src/storage/database';
import { storedGameFile } from '../../src/storage/export';
import type { SavedGame } from '../../src/storage/format';
import { validateGame } from '../../src/storage/validate';
import { sample } from '../sample';
import { arriving } from '../storage/files';
import { begunFrom, playedOn } from '../storage/played';
import { SUBJECTS } from './campaigns';

const emptyStore = () => openStore(crypto.randomUUID());

/** A file drops keys whose value is undefined. */
const contentsOf = ({ setup, head, chronicle }: SavedGame) =>
  JSON.parse(JSON.stringify({ setup, head, chronicle }));

describe.each(SUBJECTS)('$id', ({ setup }) => {
  it.each(sample([25], [0, 25, 150, Infinity]))(
    'saved after %d actions, reopens from the store and from a file, and plays on the same',
    async (actions) => {
      const game = playedOn(begunFrom(setup, 'game'), actions);
      const [here, there] = [emptyStore(), emptyStore()];
      await here.put(game);
      const { files, shortfalls } = await storedGameFile(here, 'game');
      expect(shortfalls).toEqual([]);
      await importInPlace(there, await arriving(there, files[0]));

      for (const store of [here, there]) {
        const reopened = await validateGame(await store.load('game'));
        expect(reopened.summary).toMatchObject({ turn: game.summary.turn, result: game.summary.result });
        expect(contentsOf(reopened)).toEqual(contentsOf(game));
        expect(playedOn(reopened, 10).head.position).toEqual(playedOn(game, 10).head.position);
      }
    },
  );
});
