import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { previewBackup } from '../../src/play/restore-backup';
import { openStore } from '../../src/storage/database';
import { Unreadable } from '../../src/storage/errors';
import { backupFiles } from '../../src/storage/export';
import { gameFile, readGameFile } from '../../src/storage/game-file';
import { FORMAT } from '../../src/storage/migrations';
import { pack } from '../../src/storage/packed-entry';
import { sample } from '../sample';
import { arriving, fileOf } from './files';
import { begun, playedOn, withSummary } from './played';
import { freshName } from './stored-game';

const empty = openStore(freshName());
const read = async (contents: BlobPart) => (await arriving(empty, new Blob([contents]))).game;

const game = withSummary(playedOn(begun('valley-1864'), 30), { name: 'Sam’s <b>war</b> / 2' });
const file = await fileOf(game);
const text = await file.text();

test('a file is named for its game, and gives it back whole', async () => {
  expect(file.name).toBe('Sam-s-b-war-b-2.bivouac.txt');
  expect(await read(text)).toEqual(game);
});

test.each([
  ['a byte-order mark and CRLF', `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['blank lines round it', `\n\n${text}\n\n`],
  [
    'its keys in another order',
    JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(text)).reverse())),
  ],
  ['a greeting above it', `Hi Sam, {your move}:\n\n${text}`],
  ['a signature below it', `${text}\nSent from my iPhone :-}`],
  ['its lines wrapped by a mail', `Hi,\r\n${text.replace(/.{72}/g, '$&\r\n')}\r\n-- \r\nAnn`],
  ['a mail’s quoting', `On Tuesday Ann wrote:\n${text.replace(/.{72}/g, '$&\n').replace(/^/gm, '> ')}`],
  ['no-break spaces', text.replaceAll('"bivouac": ', '"bivouac":\u00a0').replace(/^ /gm, '\u00a0')],
  ['an older file quoted below it', `${text}\n> ${await (await fileOf(begun('valley-1864'))).text()}`],
])('it reads the same with %s', async (_, changed) => {
  expect(await read(changed)).toEqual(game);
});

const edited = (change: object) => JSON.stringify({ ...JSON.parse(text), ...change });
const repacked = async (change: object) => gameFile(await pack('game', { ...game, ...change })).text();
const middle = text.length >> 1;

test.each([
  ['nothing', '', 'The file is empty.'],
  ['half a file', text.slice(0, middle), 'cut short'],
  ['half a file in a mail', `Hi,\n${text.slice(0, middle)}\nSent from my iPhone`, 'cut short'],
  ['a lost quote', text.replace('"games"', 'games"'), 'has been edited, and is no longer JSON'],
  ['a lost key', edited({ games: undefined }), '“games” is missing or wrong'],
  ['no games', edited({ games: [] }), 'There is no game in the file.'],
  [
    'a changed letter',
    text.slice(0, middle) + (text[middle] === 'A' ? 'B' : 'A') + text.slice(middle + 1),
    'edited or damaged',
  ],
  ['a picture', readFileSync('public/icon-192.png'), 'not a Bivouac game'],
  ['other JSON', '[1, 2]', 'not a Bivouac game'],
  ['a campaign', readFileSync('campaigns/valley-1864.json'), 'This is a campaign'],
  ['21 MB', ' '.repeat(21e6), 'at most 20 MB, and this is 21 MB'],
  ['a newer format', edited({ format: FORMAT + 1, games: 'unheard of' }), 'Update the app'],
  ['a newer game', await repacked({ summary: { format: FORMAT + 1 } }), 'Update the app'],
  ['a game with no position', await repacked({ head: null }), 'its position cannot be read'],
  ['a game of unknown rules', await repacked({ setup: { ...game.setup, ruleset: 'chess' } }), 'its campaign'],
  [
    'a game with half a log',
    await repacked({ chronicle: game.chronicle.slice(9) }),
    'its log cannot be read',
  ],
])('%s is refused, and the cause is named', async (_, contents, message) => {
  await expect(read(contents)).rejects.toThrow(message);
});

test('a small file that unpacks to a vast one is refused', async () => {
  await expect(read(gameFile(await pack('Vast', ' '.repeat(61e6))))).rejects.toThrow('more than 60 MB');
});

test('a game that has lost its summary is given another', async () => {
  const mended = await read(await repacked({ summary: { name: 'Tuesday' } }));
  expect(mended.summary).toMatchObject({ name: 'Tuesday', campaign: 'valley-1864', turn: game.summary.turn });
  expect(mended.head).toEqual(game.head);
});

describe.each(['valley-1864', 'memphis-1862'])('damaged copies of a save of %s', (campaign) => {
  const bytes = readFileSync(`tests/saves/format-1/${campaign}.bivouac.txt`);
  const outcomeOf = (contents: BlobPart) =>
    read(contents).catch((error) => {
      expect(error).toBeInstanceOf(Unreadable);
      return null;
    });

  test('with bytes changed, cut or added, each is refused in our own words or is the very same game', async () => {
    const whole = await read(bytes);
    // Half of the damage falls on the few lines that are not packed.
    const place = fc.oneof(fc.nat(130), fc.nat(bytes.length - 1));
    const splice = fc.tuple(
      place,
      fc.oneof(fc.nat(3), fc.nat(bytes.length)),
      fc.uint8Array({ maxLength: 4 }),
    );
    let refused = 0;
    await fc.assert(
      fc.asyncProperty(splice, async ([at, cut, added]) => {
        const outcome = await outcomeOf(
          Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + cut)]),
        );
        if (outcome) expect(outcome).toEqual(whole);
        else refused++;
      }),
      { seed: 7, numRuns: sample(75, 300) },
    );
    expect(refused).toBeGreaterThan(sample(50, 200));
  });

  test('spoilt before they were packed, each is refused in our own words or can be stored and read again', async () => {
    const whole = await read(bytes);
    const store = openStore(freshName());
    const junk = fc.constantFrom(undefined, null, -1, 1e9, 0.5, '', 'x', [], {}, true);
    let refused = 0;
    await fc.assert(
      fc.asyncProperty(fc.array(fc.nat(), { minLength: 1, maxLength: 6 }), junk, async (turns, value) => {
        const spoil = (node: unknown, [turn, ...rest]: number[]): unknown => {
          if (turn === undefined || typeof node !== 'object' || !node) return value;
          const keys = Object.keys(node);
          const key = keys[turn % keys.length];
          return Object.assign(Array.isArray(node) ? [...node] : { ...node }, {
            [key]: spoil(Reflect.get(node, key), rest),
          });
        };
        const outcome = await outcomeOf(gameFile(await pack('game', spoil(whole, turns))));
        if (!outcome) return void refused++;
        await store.put(outcome);
        expect((await store.load(outcome.summary.id)).summary).toEqual(outcome.summary);
        await store.remove(outcome.summary.id);
      }),
      { seed: 7, numRuns: sample(20, 80) },
    );
    expect(refused).toBeGreaterThan(sample(5, 20));
  });
});

test('a backup adds what is missing, keeps what has gone further, and keeps both of what has diverged', async () => {
  const [old, fresh] = [openStore(freshName()), openStore(freshName())];
  const [lost, ahead, behind, forked, binned] = ['lost', 'ahead', 'behind', 'forked', 'binned'].map((id) =>
    playedOn(begun('valley-1864', id), 4),
  );
  for (const each of [lost, playedOn(ahead, 4), behind, playedOn(forked, 9), binned]) await old.put(each);
  await old.put({ ...begun('valley-1864', 'broken'), chronicle: [] });
  await old.putCampaign({ id: 'mine', text: '{ "as": "written" }' });
  for (const each of [ahead, playedOn(behind, 4), playedOn(forked, 9, { seed: 2 }), binned])
    await fresh.put(each);
  await fresh.discard('binned');

  const [backup] = (await backupFiles(old)).files;
  const before = await fresh.list();
  const items = await previewBackup(fresh, await readGameFile(backup));
  expect(await fresh.list()).toEqual(before);
  expect(Object.fromEntries(items.map(({ name, relation }) => [name, relation]))).toEqual({
    lost: 'new',
    ahead: 'later',
    behind: 'earlier',
    forked: 'diverged',
    binned: 'new',
    broken: 'unreadable',
    'The campaign mine': 'new',
  });

  for (const { restore } of items) await restore?.();
  const revisions: Record<string, number> = {};
  for (const { id, name } of (await fresh.list()).games)
    revisions[name] = (await fresh.load(id)).head.revision;
  expect(revisions).toEqual({ lost: 4, ahead: 8, behind: 8, forked: 13, 'forked (imported)': 13, binned: 4 });
  expect(await fresh.campaigns()).toEqual(await old.campaigns());
});

test('a backup too large for one file comes in several, which together hold everything', async () => {
  const store = openStore(freshName());
  for (const id of ['a', 'b', 'c']) await store.put(withSummary(game, { id, name: id }));
  const { files } = await backupFiles(store, 2.5 * file.size);
  const contents = await Promise.all(files.map((each) => readGameFile(each)));
  expect(contents.map(({ games }) => games.map(({ name }) => name))).toEqual([['a', 'b'], ['c']]);
  expect(files[1].name).toMatch(/2-of-2/);
});
