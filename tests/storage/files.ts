import type { Side } from '../../src/engine/side';
import { receive } from '../../src/play/import-game';
import type { Match } from '../../src/play/match';
import type { RulesetTypes } from '../../src/engine/ruleset';
import type { SavedGame, Store } from '../../src/storage/format';
import { gameFile, readGameFile } from '../../src/storage/game-file';
import { pack } from '../../src/storage/packed-entry';

export const fileOf = async (game: SavedGame) => gameFile(await pack(game.summary.name, game));

export const arriving = async (store: Store, file: Blob) =>
  receive(store, (await readGameFile(file)).games[0]);

export const fileFrom = async (match: Match<RulesetTypes>, to?: Side) => (await match.export(to)).files[0];
