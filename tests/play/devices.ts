// What a player does with files, as the screens do it.
import { importInPlace } from '../../src/play/import-game';
import type { IncomingGame } from '../../src/play/incoming-game';
import { recordGoingBack } from '../../src/play/going-back';
import { likelySeat, seatingFor } from '../../src/play/import-seats';
import { Match } from '../../src/play/match';
import { previewBackup } from '../../src/play/restore-backup';
import { byFileAs } from '../../src/storage/seating';
import { openStore } from '../../src/storage/database';
import { backupFiles } from '../../src/storage/export';
import type { SavedGame } from '../../src/storage/format';
import { readGameFile } from '../../src/storage/game-file';
import { arriving } from '../storage/files';
import { freshName } from '../storage/stored-game';
import { scripted } from './scripted';

export async function device(...games: SavedGame[]) {
  const store = openStore(freshName());
  for (const game of games) await store.put(game);
  const survey = async (file: File) => previewBackup(store, await readGameFile(file));
  const open = async (id = 'game') =>
    new Match(
      store,
      await recordGoingBack(store, await store.load(id)),
      scripted(() => new Promise(() => {})),
    );
  return {
    store,
    open,
    survey,
    /** Takes the side that is offered, and opens the game. */
    async take(file: File, how = importInPlace) {
      const incoming: IncomingGame = await arriving(store, file);
      return open(
        await how(store, incoming, seatingFor(incoming) ?? byFileAs(likelySeat(incoming) ?? 'union')),
      );
    },
    backUp: async () => (await backupFiles(store)).files[0],
    async restore(file: File) {
      for (const { restore } of await survey(file)) await restore?.();
    },
  };
}
