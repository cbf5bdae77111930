import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { TASKS } from '../../tools/tasks';

const run = (...args: string[]) =>
  spawnSync(process.execPath, ['--import', '@oxc-node/core/register', 'tools/run.ts', ...args], {
    encoding: 'utf8',
  });

test('a wrong name is refused with the right ones', () => {
  const { status, stderr } = run('generate', 'mpas');
  expect(status).toBe(1);
  expect(stderr).toMatch(/no “mpas”.*maps.*schema.*saves.*screenshots/s);
});

test('a task is given its arguments, and its failure is passed on', () => {
  expect(run('train', 'thumb', 'nowhere')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Give one of blocks'),
  });
});

test.each(Object.entries(TASKS))('%s is an npm script, and its tasks’ files exist', (script, tasks) => {
  expect(JSON.parse(readFileSync('package.json', 'utf8')).scripts[script]).toContain(`run.ts ${script}`);
  const paths = Object.values(tasks)
    .flatMap(({ needs, command }) => (needs ? [needs, command] : [command]))
    .map((command) => command.at(-1)!.replace('--config=', ''));
  expect(paths.filter((path) => !existsSync(path))).toEqual([]);
});
