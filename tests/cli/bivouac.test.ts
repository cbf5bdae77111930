import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { sum } from '../../src/engine/lists';
import { gameFile } from '../../src/storage/game-file';
import { pack } from '../../src/storage/packed-entry';
import { begun } from '../storage/played';

// These run the built command, as an installed copy would.
const BIVOUAC = 'dist/cli/bivouac.js';
const bivouac = (...args: string[]) => spawnSync(process.execPath, [BIVOUAC, ...args], { encoding: 'utf8' });
const simulate = (...args: string[]) => ({
  ...JSON.parse(bivouac('simulate', ...args, '--json').stdout),
  seconds: 0,
});

const folder = mkdtempSync(join(tmpdir(), 'bivouac-'));
afterAll(() => rmSync(folder, { recursive: true }));

function copyOfOverland(edit: (text: string) => string) {
  const file = join(folder, 'mine.json');
  writeFileSync(file, edit(readFileSync('campaigns/overland-1864.json', 'utf8')));
  return file;
}

test('campaigns gives the infantry and garrison SP of the printed set-up', () => {
  expect(JSON.parse(bivouac('campaigns', '--json').stdout)).toContainEqual({
    id: 'overland-1864',
    title: 'Overland',
    ruleset: 'blocks',
    turns: 15,
    strength: { union: 81, confederate: 53 },
  });
});

test('campaigns gives all the manpower of a hex campaign, hidden or not, that starts on the map', () => {
  const listed = JSON.parse(bivouac('campaigns', '--json').stdout);
  expect(listed.find(({ id }) => id === 'staunton-1864')).toMatchObject({
    ruleset: 'daily-marches',
    strength: { union: 18, confederate: 8 },
  });
});

test('campaigns gives the men of a department campaign, less those who come later', () => {
  const listed = JSON.parse(bivouac('campaigns', '--json').stdout);
  const { departments } = JSON.parse(readFileSync('campaigns/twin-rivers-1862.json', 'utf8'));
  const [union, confederate] = departments.map(({ forces }) =>
    sum(forces, ({ turn, infantry = 0, cavalry = 0, artillery = 0 }) =>
      turn ? 0 : 3000 * infantry + 1500 * cavalry + 500 * artillery,
    ),
  );
  expect(listed.find(({ id }) => id === 'twin-rivers-1862')).toMatchObject({
    ruleset: 'departments',
    strength: { union, confederate },
  });
});

test('campaigns gives the stands of a battle, less those who come later', () => {
  const listed = JSON.parse(bivouac('campaigns', '--json').stdout);
  expect(listed.find(({ id }) => id === 'meade-1862')).toMatchObject({
    ruleset: 'brigades',
    strength: { union: 88, confederate: 104 },
  });
});

test('a battle of a player’s own, on his own field, is checked and played', () => {
  const file = join(folder, 'battle.json');
  writeFileSync(file, readFileSync('docs/brigade-campaigns.md', 'utf8').match(/```json\n([^`]*)```/)![1]);
  expect(bivouac('check', file)).toMatchObject({ status: 0, stdout: `${file}: ok\n` });
  const report = simulate(file, '--games', '4', '--union', 'easy', '--confederate', 'normal');
  expect(report).toMatchObject({ turns: 32, handOvers: 0, objectives: { ridge: expect.anything() } });
  expect(report.battles).toBeGreaterThan(0);
});

test('simulate plays every game to a win, and repeats itself for the same seed alone', () => {
  const report = simulate('overland-1864', '--games', '5', '--seed', '7');
  expect(report.wins.union + report.wins.confederate).toBe(5);
  expect(simulate('overland-1864', '--games', '5', '--seed', '7')).toEqual(report);
  expect(simulate('overland-1864', '--games', '5', '--seed', '70').actions).not.toBe(report.actions);
});

test('a campaign file plays the same with a byte-order mark and CRLF', () => {
  const file = copyOfOverland((text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`);
  expect(simulate(file, '--games', '2')).toEqual(simulate('overland-1864', '--games', '2'));
});

test.each([
  [['simulate', 'overlnad'], 'no such campaign or file; the campaigns are burnside-1862, maryland-1862'],
  [['simulate', 'overland-1864', '--games', '0'], 'Give a whole number from 1'],
  [['simulate', 'overland-1864', '--union', 'genius'], 'Allowed choices are random'],
  [['simulat'], 'there is no command "simulat"'],
  [['chekc', 'a.json'], 'there is no command "chekc"; did you mean "check"?'],
  [['simulat', 'overland-1864', '--games', '2'], 'did you mean "simulate"?'],
  [['simulate', 'meade-1862', '--confederate', 'split-up'], 'brigades campaigns have no player "split-up"'],
  [['--port', 'eighty'], 'Give a whole number from 0 to 65535'],
])('%j is refused with its cause', (args, cause) => {
  expect(bivouac(...args)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(cause) });
});

test('a fault in a campaign file is given with its place', () => {
  const file = copyOfOverland((text) => text.replace('"elk-run",\n      "sp"', '"elk-tavern",\n      "sp"'));
  expect(bivouac('simulate', file).stderr).toBe(`${file}: setup[3].area: no area "elk-tavern"\n`);
});

test('check passes every shipped campaign', () => {
  const files = readdirSync('campaigns').flatMap((name) =>
    name.endsWith('.json') ? `campaigns/${name}` : [],
  );
  expect(files).toHaveLength(JSON.parse(bivouac('campaigns', '--json').stdout).length);
  expect(bivouac('check', ...files)).toMatchObject({
    status: 0,
    stdout: files.map((file) => `${file}: ok\n`).join(''),
  });
});

test('check goes on past a bad file, and gives each problem a line', () => {
  const file = copyOfOverland((text) =>
    text.replace('"elk-run",\n      "sp": 8', '"Elk Run",\n      "sp": 80'),
  );
  expect(bivouac('check', file, 'nowhere.json', 'campaigns', 'campaigns/war-1861.json')).toMatchObject({
    status: 1,
    stdout: 'campaigns/war-1861.json: ok\n',
    stderr: [
      `${file}: setup[3].sp: at most 12, not 80`,
      `${file}: setup[3].area: no area "Elk Run"; did you mean "elk-run"?`,
      'nowhere.json: no such file',
      'campaigns: not a file\n',
    ].join('\n'),
  });
});

const saved = await gameFile(await pack('Mine', begun('piedmont-1864'))).text();
const utf16 = Buffer.from(`\uFEFF${saved}`, 'utf16le');

test.each([
  ['as it was exported', saved],
  ['under a greeting', `Your move!\r\n\r\n${saved}\r\nSent from my phone`],
  ['in UTF-16', utf16],
  ['in big-endian UTF-16', Buffer.from(utf16).swap16()],
  ['larger than any campaign', saved.padEnd(6e6)],
])('check knows a saved game %s', (_how, contents) => {
  const file = join(folder, 'game.bivouac.txt');
  writeFileSync(file, contents);
  expect(bivouac('check', file)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`${file}: this is a saved game, not a campaign`),
  });
});

test('schema prints the JSON Schema', () => {
  expect(bivouac('schema').stdout).toBe(readFileSync('docs/campaign.schema.json', 'utf8'));
});

test('with no command it serves the app, and a second copy says that the port is taken', async () => {
  const server = spawn(process.execPath, [BIVOUAC, '--port', '0']);
  onTestFinished(() => void server.kill());
  const [line] = await once(server.stdout, 'data');
  const url = new URL(String(line).match(/http:\S+/)![0]);
  expect(url.hostname).toBe('localhost');
  expect(await (await fetch(url)).text()).toContain('<title>Bivouac</title>');
  expect(bivouac('--port', url.port)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('EADDRINUSE'),
  });
});

test('the server gives nothing outside the app’s folder, and sends its policy with what it does give', async () => {
  const server = spawn(process.execPath, [BIVOUAC, '--port', '0']);
  onTestFinished(() => void server.kill());
  const { hostname, port } = new URL(String(await once(server.stdout, 'data')).match(/http:\S+/)![0]);
  // Not fetch, which would tidy the path before it was sent.
  const ask = async (path: string) => {
    const [response] = await once(get({ hostname, port, path }), 'response');
    return response.resume();
  };
  for (const outside of ['cli/bivouac.js', '../package.json'])
    for (const up of [
      '../',
      '%2e%2e/',
      '..%2f',
      '%2e%2e%2f',
      '..%5c',
      '%252e%252e/',
      'assets/../../',
      '%00/../../',
    ])
      expect((await ask(`/${up}${outside}`)).statusCode, up + outside).toBe(404);
  expect((await ask(`/${resolve('package.json')}`)).statusCode).toBe(404);
  expect((await ask('/%')).statusCode).toBe(404);

  const { statusCode, headers } = await ask('/sw.js');
  expect(statusCode).toBe(200);
  expect(headers['content-security-policy']).toMatch(/default-src 'none'.*frame-ancestors 'none'/);
});
