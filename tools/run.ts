// Runs one of the tasks by name: npm run SCRIPT -- NAME [ARGUMENT...]
import { spawnSync } from 'node:child_process';
import { type Command, TASKS } from './tasks';

function run([program, ...args]: Command): void {
  const { status, error } = spawnSync(program, args, { stdio: 'inherit' });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

const [script = '', name, ...args] = process.argv.slice(2);
const tasks = Object.entries(TASKS[script] ?? {});
const [, task] = tasks.find(([each]) => each === name) ?? [];

if (!task) {
  const width = Math.max(...tasks.map(([each]) => each.length));
  if (name) console.error(`There is no “${name}”.`);
  console.error(`Give one of these names, as in: npm run ${script} -- NAME`);
  for (const [each, { about }] of tasks) console.error(`  ${each.padEnd(width)}  ${about}`);
  process.exit(1);
}

if (task.needs) run(task.needs);
run([...task.command, ...args]);
