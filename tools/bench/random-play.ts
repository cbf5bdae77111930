// Random play on one core, which nobody watches. With CHECKED=1 each action is played as any other player's is.
// It takes the ids of the campaigns to time, or times them all.
import { playOut, randomPlayer } from '../../src/ai/play-out';
import { findCampaign, shippedCampaigns } from '../../src/campaign/catalogue';
import { refereeFor } from '../../src/games/registry';
import { percentile } from './percentile';
import { RELEASED, released } from './released';

const RUNS = 5;
/** Every campaign gets the same work. A fixed number of short games would time little but the compiler's warming up. */
const ACTIONS = 100_000;
const STINT = 10_000;
/** The others are compared with it, since a ratio holds from one machine to the next. */
const YARDSTICK = 'overland-1864';
/** These are also played by an earlier commit. */
const COMPARED = [YARDSTICK, 'war-1861'];

/** A play-out trusts only the random player itself. */
const player: typeof randomPlayer = process.env.CHECKED ? (...asked) => randomPlayer(...asked) : randomPlayer;
const players = { union: player, confederate: player };

function setupOf(id: string) {
  const setup = findCampaign(id);
  if (setup) return setup;
  console.error(`There is no campaign called “${id}”.`);
  return process.exit(1);
}

/** Plays on through the seeds. It counts processor time, so that other work on the machine does not count. */
function timer(play: (seed: number) => { actions: number }) {
  let [seed, actions, seconds] = [1, 0, 0];
  return {
    playUpTo(total: number) {
      const began = process.cpuUsage();
      while (actions < total) actions += play(seed++).actions;
      const { user, system } = process.cpuUsage(began);
      seconds += (user + system) / 1e6;
    },
    rate: () => Math.round(actions / seconds),
  };
}

const asked = process.argv.slice(2);
const ids = asked.length > 0 ? asked : shippedCampaigns().map(({ campaign }) => campaign.id);
let yardstick: number | undefined;

for (const id of new Set([YARDSTICK, ...ids])) {
  const referee = refereeFor(setupOf(id));
  const earlier = COMPARED.includes(id) ? released(id) : null;
  // Turn about, so that a slow spell of the machine falls on both.
  const run = () => {
    const now = timer((seed) => playOut(referee, seed, undefined, players));
    const then = earlier && timer(earlier.playAtRandom);
    for (let total = STINT; total <= ACTIONS; total += STINT) {
      now.playUpTo(total);
      then?.playUpTo(total);
    }
    return { now: now.rate(), then: then?.rate() ?? NaN };
  };
  run();
  const runs = Array.from({ length: RUNS }, run);
  const rates = runs.map(({ now }) => now);
  const ratios = runs.map(({ now, then }) => now / then);
  const median = percentile(rates, 0.5);
  const [least, middle, most] = [Math.min(...ratios), percentile(ratios, 0.5), Math.max(...ratios)].map(
    (ratio) => ratio.toFixed(2),
  );
  yardstick ??= median;
  console.log(
    `${id}: median ${median} actions a second (${Math.min(...rates)} to ${Math.max(...rates)}), ` +
      `${(median / yardstick).toFixed(2)} times ${YARDSTICK}` +
      (earlier ? `, ${middle} times commit ${RELEASED} (${least} to ${most})` : ''),
  );
}
