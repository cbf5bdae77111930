// npm run train -- thumb GAME [BATCHES] [SEED]
import { writeFileSync } from 'node:fs';
import { COURSES } from './planner/courses';
import { tune } from './planner/tune';

const [game = '', ...typed] = process.argv.slice(2);
const [batches = 500, seed = 1] = typed.map(Number);
const course = COURSES.get(game);
if (!course?.thumb || !Number.isInteger(batches) || !Number.isInteger(seed)) {
  const games = [...COURSES].flatMap(([name, { thumb }]) => (thumb ? name : []));
  console.error(`Give one of ${games.join(', ')}, and then whole numbers for the batches and the seed.`);
  process.exit(1);
}

const file = `src/games/${game}/ai/thumb.json`;
writeFileSync(file, `${JSON.stringify(tune(course, course.thumb, batches, seed), null, 2)}\n`);
console.log(`${file} is rewritten. Train the planner's weights again.`);
