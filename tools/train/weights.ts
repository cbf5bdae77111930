// Teaches the block general by playing him against himself: npm run train -- weights TERMS COURSE
// Course 0 starts from nothing. Any other goes on from the stored weights, with seeds of its own.
import { writeFileSync } from 'node:fs';
import { LESSONS } from '../../src/games/blocks/ai/lessons';
import { findCampaign } from '../../src/campaign/catalogue';
import { SeededDice, seedFrom } from '../../src/engine/dice';
import { sum } from '../../src/engine/lists';
import type { BlockTypes } from '../../src/games/blocks/rules';
import { refereeFor, type Setup } from '../../src/games/registry';
import { selfPlay, type Exercise } from './self-play';
import { errorIn, GradientDescent } from './gradient-descent';

/** Each term a campaign is played until it has given this many readings of a lesson. */
const READINGS = 2000;
/** Older exercises than this were answered by a worse general. */
const TERMS_KEPT = 60;

const terms = Number(process.argv[2] ?? 1);
const course = Number(process.argv[3] ?? 1);
// The closer maps' campaigns turn on special rules that the accounts do not keep. The seeds follow this order.
const referees = ['valley-1864', 'overland-1864', 'gettysburg-1863', 'petersburg-1864'].map((id) =>
  refereeFor(findCampaign(id) as Setup<BlockTypes>),
);
const descent = new GradientDescent(Object.values(LESSONS), new SeededDice(seedFrom(terms)));
if (course === 0) descent.forget();

const kept: Exercise[][] = [];
let seed = 1_000_000 * (course + 1);
for (let term = 0; term < terms; term++) {
  const fresh = referees.map((referee) => {
    const exercises: Exercise[] = [];
    while (sum(exercises, ({ readings }) => readings.length) < READINGS)
      exercises.push(...selfPlay(referee, seed++));
    return exercises;
  });
  const errors = fresh.map((each) =>
    Math.sqrt(sum(each, (one) => errorIn(one) ** 2) / each.length).toFixed(2),
  );
  console.log(`Term ${term + 1}: errors of ${errors.join(', ')} VP`);
  kept.push(fresh.flat());
  if (kept.length > Math.min(TERMS_KEPT, 3 + term / 2)) kept.shift();
  descent.teach(kept.flat(), 150, 0.003 * (1 - (0.8 * term) / terms));
  const rounded = Object.entries(LESSONS).map(([name, { weights }]) => [
    name,
    Array.from(weights, (weight) => Number(weight.toFixed(3))),
  ]);
  writeFileSync('src/games/blocks/ai/lessons.json', JSON.stringify(Object.fromEntries(rounded)));
}
