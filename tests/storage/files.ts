import { receive } from '../../src/play/arrival';
import type { SavedGame, Store } from '../../src/storage/format';
import { gameFile, readGameFile } from '../../src/storage/game-file';
import { pack } from '../../src/storage/parcel';

export const fileOf = async (game: SavedGame) => gameFile(await pack(game.summary.name, game));

export const arriving = async (store: Store, file: Blob) =>
  receive(store, (await readGameFile(file)).games[0]);
