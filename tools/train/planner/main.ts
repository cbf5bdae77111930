// npm run train -- planner GAME [SEED]
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Weights } from '../../../src/ai/value';
import { COURSES } from './courses';
import { playRound, ROUNDS, shareWon } from './train';

const TRIAL_BATCHES = 8;

const [game = '', typed = '1'] = process.argv.slice(2);
const [course, seed] = [COURSES.get(game), Number(typed)];
if (!course || !Number.isInteger(seed)) {
  console.error(
    `Give one of ${[...COURSES.keys()].join(', ')}, and then a whole number as the seed if it is not 1.`,
  );
  process.exit(1);
}

const read = (file: string): unknown => JSON.parse(readFileSync(file, 'utf8'));
const progress = `node_modules/.cache/training/${game}-${seed}.json`;
let { done, weights } = existsSync(progress)
  ? (read(progress) as { done: number; weights: Weights })
  : { done: 0, weights: {} };
mkdirSync(dirname(progress), { recursive: true });

const rounds = course.rounds ?? ROUNDS;
for (const round of rounds.slice(done)) {
  done += 1;
  console.log(`Round ${done} of ${rounds.length}`);
  weights = playRound(course, weights, round, seed * 1000 + done, console.log);
  writeFileSync(progress, JSON.stringify({ done, weights }));
}

const shipped = `src/games/${game}/ai/weights.json`;
const old = read(shipped) as Weights;
if (JSON.stringify(old) === JSON.stringify(weights)) console.log('These are the weights that are shipped.');
else {
  const share = shareWon(course, { fresh: weights, old }, TRIAL_BATCHES, seed * 1000);
  console.log(
    `They win ${Math.round(share * 100)}% of fresh games, and ${share > 0.5 ? 'replace' : 'do not replace'} ${shipped}.`,
  );
  if (share > 0.5) writeFileSync(shipped, `${JSON.stringify(weights)}\n`);
}
