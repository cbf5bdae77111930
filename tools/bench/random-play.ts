// Random play on one core. Each action pays for its view, decision, choice, refusal, apply and event filters.
// It takes the ids of the campaigns to time, or times them all.
import { playOut } from '../../src/ai/play-out';
import { findCampaign, shippedCampaigns } from '../../src/campaign/catalogue';
import { refereeFor } from '../../src/games/registry';

const RUNS = 5;
/** Every campaign gets the same work. A fixed number of short games would time little but the compiler's warming up. */
const ACTIONS = 100_000;
/** The others are compared with it, since a ratio holds from one machine to the next. */
const YARDSTICK = 'overland-1864';

function setupOf(id: string) {
  const setup = findCampaign(id);
  if (setup) return setup;
  console.error(`There is no campaign called “${id}”.`);
  return process.exit(1);
}

const asked = process.argv.slice(2);
const ids = asked.length > 0 ? asked : shippedCampaigns().map(({ campaign }) => campaign.id);
let yardstick: number | undefined;

for (const setup of [...new Set([YARDSTICK, ...ids])].map(setupOf)) {
  const referee = refereeFor(setup);
  // Processor time, so that other work on the machine does not count.
  const run = () => {
    const began = process.cpuUsage();
    let actions = 0;
    for (let seed = 1; actions < ACTIONS; seed++) actions += playOut(referee, seed).actions;
    const { user, system } = process.cpuUsage(began);
    return Math.round(actions / ((user + system) / 1e6));
  };
  run();
  const rates = Array.from({ length: RUNS }, run).sort((a, b) => a - b);
  const median = rates[RUNS >> 1];
  yardstick ??= median;
  console.log(
    `${setup.campaign.id}: median ${median} actions a second (${rates[0]} to ${rates.at(-1)}), ` +
      `${(median / yardstick).toFixed(2)} times ${YARDSTICK}`,
  );
}
