// Random play on one core. Each action pays for its view, decision, choice, refusal and apply.
// It takes the ids of the campaigns to time, or times them all.
import { playOut } from '../../src/ai/play-out';
import { findCampaign, shippedCampaigns } from '../../src/campaign/catalogue';
import { refereeFor } from '../../src/games/registry';
import { percentile } from './percentile';
import { RELEASED, released } from './released';

const RUNS = 5;
/** Every campaign gets the same work. A fixed number of short games would time little but the compiler's warming up. */
const ACTIONS = 100_000;
/** The others are compared with it, since a ratio holds from one machine to the next. */
const YARDSTICK = 'overland-1864';
/** These are also played by an earlier commit. */
const COMPARED = [YARDSTICK, 'war-1861'];

function setupOf(id: string) {
  const setup = findCampaign(id);
  if (setup) return setup;
  console.error(`There is no campaign called “${id}”.`);
  return process.exit(1);
}

/** By processor time, so that other work on the machine does not count. */
function rateOf(play: (seed: number) => { actions: number }): number {
  const began = process.cpuUsage();
  let actions = 0;
  for (let seed = 1; actions < ACTIONS; seed++) actions += play(seed).actions;
  const { user, system } = process.cpuUsage(began);
  return Math.round(actions / ((user + system) / 1e6));
}

const asked = process.argv.slice(2);
const ids = asked.length > 0 ? asked : shippedCampaigns().map(({ campaign }) => campaign.id);
let yardstick: number | undefined;

for (const id of new Set([YARDSTICK, ...ids])) {
  const referee = refereeFor(setupOf(id));
  const earlier = COMPARED.includes(id) ? released(id) : null;
  // Turn about, so that a slow spell of the machine falls on both.
  const run = () => ({
    now: rateOf((seed) => playOut(referee, seed)),
    then: earlier ? rateOf(earlier.playAtRandom) : NaN,
  });
  run();
  const runs = Array.from({ length: RUNS }, run);
  const rates = runs.map(({ now }) => now);
  const ratios = runs.map(({ now, then }) => now / then);
  const median = percentile(rates, 0.5);
  yardstick ??= median;
  console.log(
    `${id}: median ${median} actions a second (${Math.min(...rates)} to ${Math.max(...rates)}), ` +
      `${(median / yardstick).toFixed(2)} times ${YARDSTICK}` +
      (earlier ? `, ${percentile(ratios, 0.5).toFixed(2)} times commit ${RELEASED}` : ''),
  );
}
