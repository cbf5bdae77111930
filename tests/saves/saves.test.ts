// The files here stand for the games on players' devices. They are never edited or made again.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { randomAction } from '../../src/ai/random';
import { shippedCampaigns } from '../../src/campaign/catalogue';
import { SeededDice, seedFrom } from '../../src/engine/dice';
import { calendarOf, refereeFor } from '../../src/games/registry';
import { importInPlace } from '../../src/play/import-game';
import { Match } from '../../src/play/match';
import { openStore } from '../../src/storage/database';
import type { SavedGame } from '../../src/storage/format';
import { readGameFile } from '../../src/storage/game-file';
import { FORMAT } from '../../src/storage/migrations';
import { unpack } from '../../src/storage/packed-entry';
import { scripted } from '../play/scripted';
import { arriving } from '../storage/files';
import { freshName } from '../storage/stored-game';

const SAVES = readdirSync('tests/saves', { recursive: true, encoding: 'utf8' }).filter((path) =>
  path.endsWith('.txt'),
);

test('every campaign has a save in the current format', () => {
  const wanted = shippedCampaigns().map(({ campaign }) => `format-${FORMAT}/${campaign.id}.bivouac.txt`);
  expect(SAVES).toEqual(expect.arrayContaining(wanted));
});

test.each(SAVES)('%s opens the same from a file and from storage, and is played to its end', async (path) => {
  const file = new Blob([readFileSync(`tests/saves/${path}`)]);
  const store = openStore(freshName());
  const game = await store.load(await importInPlace(store, await arriving(store, file)));

  const asItWas = (await unpack((await readGameFile(file)).games[0])) as SavedGame;
  const oldStore = openStore(freshName());
  await oldStore.put(asItWas);
  expect(await oldStore.load(game.summary.id)).toMatchObject({ head: game.head, chronicle: game.chronicle });
  expect(game.chronicle).toHaveLength(asItWas.chronicle.length);
  expect(game.summary).toMatchObject({ turn: asItWas.summary.turn, result: null });

  const match = new Match(store, game, scripted());
  const dice = new SeededDice(seedFrom(1));
  for (let screen; (screen = match.screen.value).kind !== 'board' || !screen.view.result;) {
    if (screen.kind === 'unsaved') throw screen.error;
    if (screen.kind === 'curtain') match.seats.lift();
    else if (screen.decision) await match.act(randomAction(screen.decision, dice));
    else match.passOn();
  }
  expect((await store.list()).games[0].result).not.toBeNull();
  // The replay begins at the first turn, and not where the game was saved.
  const { rules, scenario } = refereeFor(game.setup);
  const opening = match.replay()[0].views.union;
  expect(opening.turn).toBe(calendarOf(game.setup).firstTurn);
  expect(rules.questionKey(opening)).not.toBe(
    rules.questionKey(rules.view(scenario, game.head.position.state, 'union')),
  );
});
