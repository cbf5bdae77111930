import type { Side } from '../../src/engine/side';
import { receive } from '../../src/play/import-game';
import type { Match } from '../../src/play/match';
import type { RulesetName } from '../../src/rules';
import type { SavedGame, Store } from '../../src/storage/format';
import { gameFile, readGameFile } from '../../src/storage/game-file';
import { pack } from '../../src/storage/packed-entry';

export const fileOf = async (game: SavedGame) => gameFile(await pack(game.summary.name, game));

export const arriving = async (store: Store, file: Blob) =>
  receive(store, (await readGameFile(file)).games[0]);

export const fileFrom = async (match: Match<RulesetName>, to?: Side) => (await match.export(to)).files[0];
