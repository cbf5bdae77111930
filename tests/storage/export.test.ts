import { afterEach, expect, test, vi } from 'vitest';
import { framesOf } from '../../src/engine/replay';
import { importInPlace, alterations } from '../../src/play/import-game';
import type { BlockTypes } from '../../src/games/blocks/rules';
import { rulesOf } from '../../src/games/registry';
import { backupFiles, storedGameFile } from '../../src/storage/export';
import { packGame } from '../../src/storage/pack-game';
import { gameFile, readGameFile } from '../../src/storage/game-file';
import { alterationWords } from '../../src/ui/files/alteration-words';
import { device } from '../play/devices';
import { arriving, fileOf } from './files';
import { begun, playedOn } from './played';

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

const [east, west] = ['east', 'west'].map((id) => playedOn(begun<BlockTypes>('valley-1864', id), 60));

function failToRead(id: string) {
  const { getAll } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'getAll').mockImplementation(function (this: IDBObjectStore, range) {
    if ((range as IDBKeyRange)?.lower[0] === id) throw new DOMException('', 'UnknownError');
    return getAll.call(this, range);
  });
}

test('a game that cannot be read is not exported, and a backup names it as missing', async () => {
  const { store } = await device(east, west);
  failToRead('east');
  await expect(storedGameFile(store, 'east')).rejects.toHaveProperty('name', 'UnknownError');
  const { files, shortfalls } = await backupFiles(store);
  expect(shortfalls).toMatchObject([{ name: 'east', kind: 'missing' }]);
  expect(files[0].name).toMatch(/^incomplete-backup/);
  expect((await readGameFile(files[0])).games.map(({ name }) => name)).toEqual(['west']);
});

test('a damaged game is exported, but not as a good one', async () => {
  const position = { ...east.head.position, state: {} };
  const { store } = await device({ ...east, head: { ...east.head, position } } as never, west);
  for (const { shortfalls } of [await storedGameFile(store, 'east'), await backupFiles(store)])
    expect(shortfalls).toMatchObject([{ name: 'east', kind: 'damaged' }]);
  expect((await storedGameFile(store, 'west')).shortfalls).toEqual([]);
});

test('a backup is named by the date on the device', async () => {
  const { store } = await device(east);
  vi.stubEnv('TZ', 'America/New_York');
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-03-01T02:00Z') });
  expect((await backupFiles(store)).files[0].name).toBe('backup-2027-02-28.bivouac.txt');
});

test('a game of a large campaign, which unpacks to 70 MB, is imported whole', async () => {
  // Views as long as those of 900 areas, and as hard to pack.
  const views = JSON.stringify(Array.from({ length: 1e6 }, (_, nth) => (nth % 11 ? 0 : (nth * nth) % 9973)));
  const chronicle = east.chronicle.map((entry, revision) => (revision < 32 ? { ...entry, views } : entry));
  expect(views.length * 32).toBeGreaterThan(70e6);
  const { packed, shortfalls } = await packGame({ ...east, chronicle });
  expect(shortfalls).toEqual([]);
  const { game } = await arriving((await device()).store, gameFile(packed));
  expect(game.chronicle[31]).toHaveProperty('views.length', views.length);
});

test('a game too large for any file loses stops of its replay and nothing else, and takes none from a copy here', async () => {
  const later = playedOn(east, 60);
  const whole = await packGame(later);
  const { packed, shortfalls } = await packGame(later, 0.9 * whole.packed.data.length);
  expect(shortfalls).toEqual([{ name: 'east', kind: 'thinned' }]);

  const { store } = await device(east);
  const incoming = await arriving(store, gameFile(packed));
  const [before, after] = [later, incoming.game].map(({ chronicle }) =>
    framesOf(rulesOf('blocks'), chronicle),
  );
  expect(after.length).toBeLessThan(before.length);
  expect(after.flatMap(({ events }) => events.both)).toEqual(before.flatMap(({ events }) => events.both));
  expect(incoming).toMatchObject({ relation: 'later', game: { head: later.head } });
  await importInPlace(store, incoming);
  expect((await store.load('east')).chronicle.slice(0, 61)).toEqual(east.chronicle);
  await expect(packGame(later, 100)).rejects.toThrow('too large');
});

test('a later file with another par is named as altered, and the game that it replaces is kept', async () => {
  const { campaign } = east.setup;
  const setup = { ...east.setup, campaign: { ...campaign, victory: { ...campaign.victory, par: -99 } } };
  const altered = { ...playedOn(east, 2), setup };
  const { store, survey } = await device(east);
  expect(await survey(await (await device(altered)).backUp())).toMatchObject([{ relation: 'altered' }]);

  const incoming = await arriving(store, await fileOf(altered));
  expect(incoming.relation).toBe('altered');
  expect(alterationWords(alterations(incoming.game, east))).toEqual([
    `victory.par is -99 in the file, and ${campaign.victory.par} here.`,
  ]);
  await importInPlace(store, incoming);
  const [{ id }] = (await store.list()).deleted;
  expect((await store.load(id, true)).setup).toEqual(east.setup);
});

test('back up, resign, delete and restore: the backup’s game comes back, and the resigned one stays in the bin', async () => {
  const { store, open, backUp, restore } = await device(east);
  const backup = await backUp();
  const match = await open('east');
  match.seats.lift();
  await match.resign('union');
  await store.discard('east');
  await restore(backup);
  const { games, deleted } = await store.list();
  expect(games).toMatchObject([{ id: 'east', result: null }]);
  expect((await store.load(deleted[0].id, true)).summary.result).toMatchObject({ resigned: true });
});
