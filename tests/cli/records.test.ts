import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { sum } from '../../src/engine/lists';
import type { Records } from '../../src/engine/records';
import { type Side, SIDES } from '../../src/engine/side';

const simulate = (...args: string[]) =>
  spawnSync(process.execPath, ['dist/cli/bivouac.js', 'simulate', ...args], { encoding: 'utf8' });
const reportOf = (...args: string[]) => ({ ...JSON.parse(simulate(...args, '--json').stdout), seconds: 0 });

const folder = mkdtempSync(join(tmpdir(), 'bivouac-'));
afterAll(() => rmSync(folder, { recursive: true }));

const linesIn = (file: string): (Records & { seed: number; winner: Side; turns: number })[] =>
  readFileSync(file, 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

describe.each(['overland-1864', 'war-1862', 'staunton-1864', 'twin-rivers-1862', 'meade-1862'])(
  'the records of %s',
  (campaign) => {
    const file = join(folder, `${campaign}.jsonl`);
    // On hexes or a battlefield, random marchers take nothing.
    const players = ['staunton-1864', 'meade-1862'].includes(campaign) ? ['--union', 'rush'] : [];
    const args = [campaign, '--games', '6', '--seed', '7', ...players];

    test('replace the file, agree with the report, and leave it as it was', () => {
      writeFileSync(file, 'an earlier run\n');
      const report = reportOf(...args, '--records', file);
      expect(report).toEqual(reportOf(...args));

      const games = linesIn(file);
      expect(games.map(({ seed }) => seed)).toEqual([7, 8, 9, 10, 11, 12]);
      expect(games.filter(({ winner }) => winner === 'union')).toHaveLength(report.wins.union);
      expect(sum(games, ({ turns }) => turns)).toBe(report.turns);
      const battles = games.flatMap((game) => game.battles);
      const captures = games.flatMap((game) => game.captures);
      expect(battles).toHaveLength(report.battles);
      for (const side of SIDES) {
        const lost = sum(battles, (battle) => battle.lost[side]);
        if (campaign === 'overland-1864') expect(lost).toBe(report.losses[side]);
        // Cavalry that retires through a zone loses men in no battle.
        else if (campaign === 'staunton-1864') expect(report.losses[side] - lost).toBeOneOf([0, 1, 2]);
        // A fort that is starved out is no battle.
        else if (campaign === 'twin-rivers-1862') expect(lost).toBeLessThanOrEqual(report.losses[side]);
        // Nor is fire at troops who are in no charge.
        else if (campaign === 'meade-1862') expect(lost).toBeLessThanOrEqual(report.losses[side]);
        else expect(lost).toBeGreaterThanOrEqual(report.losses[side]);
      }

      expect(Object.keys(games[0]!)).toEqual(['seed', 'winner', 'turns', 'battles', 'captures']);
      expect(Object.keys(battles[0]!)).toEqual(['turn', 'area', 'attacker', 'winner', 'strength', 'lost']);
      expect(Object.keys(captures[0]!)).toEqual(['turn', 'area', 'side']);
      expect(battles[0]!.area).toMatch(campaign === 'staunton-1864' ? /^\d{4}$/ : /^[a-z]/);
      for (const { area } of captures) expect(Object.keys(report.objectives)).toContain(area);
      for (const game of games) {
        for (const { turn } of [...game.battles, ...game.captures]) {
          expect(turn).toBeGreaterThanOrEqual(1);
          expect(turn).toBeLessThanOrEqual(game.turns);
        }
      }
    });
  },
);

// A million games would outlast the test, if any were played first.
test.each([
  [join(folder, 'nowhere', 'games.jsonl'), 'no such file or directory'],
  [folder, 'illegal operation on a directory'],
])('a path that cannot be written is refused at once', (path, cause) => {
  expect(simulate('overland-1864', '--games', '1000000', '--records', path)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: `${path}: cannot write the records there (${cause})\n`,
  });
});

test('the records never replace the campaign', () => {
  const file = join(folder, 'mine.json');
  copyFileSync('campaigns/overland-1864.json', file);
  expect(simulate(file, '--records', file).stderr).toContain('it is the campaign file');
  expect(readFileSync(file, 'utf8')).toBe(readFileSync('campaigns/overland-1864.json', 'utf8'));
});

test('a mistyped campaign leaves the file alone', () => {
  const file = join(folder, 'untouched.jsonl');
  expect(simulate('overlnad', '--records', file).status).toBe(1);
  expect(existsSync(file)).toBe(false);
});
