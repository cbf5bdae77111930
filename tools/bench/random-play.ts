// Random play on one core. Each action pays for its view, decision, choice, refusal, apply and event filters.
import { playOut } from '../../src/ai/play-out';
import { shippedCampaigns } from '../../src/campaign/catalogue';
import { refereeFor } from '../../src/games/registry';

const RUNS = 5;
/** Every campaign gets the same work. A fixed number of short games would time little but the compiler's warming up. */
const ACTIONS = 100_000;

for (const setup of shippedCampaigns()) {
  const referee = refereeFor(setup);
  const run = () => {
    const began = performance.now();
    let actions = 0;
    for (let seed = 1; actions < ACTIONS; seed++) actions += playOut(referee, seed).actions;
    return Math.round(actions / ((performance.now() - began) / 1000));
  };
  run();
  const rates = Array.from({ length: RUNS }, run).sort((a, b) => a - b);
  console.log(
    `${setup.campaign.id}: median ${rates[RUNS >> 1]} actions a second (${rates[0]} to ${rates.at(-1)})`,
  );
}
