// Improves the block general's maxims for one campaign: npm run train -- maxims CAMPAIGN PAIRS COURSE
// It goes on from the stored maxims, if there are any. Each course has seeds of its own.
import { readFileSync, writeFileSync } from 'node:fs';
import { maximsFor, NO_MAXIMS } from '../../src/games/blocks/ai/maxims';
import { shippedCampaigns } from '../../src/campaign/catalogue';
import { bySide } from '../../src/engine/side';
import type { BlockTypes } from '../../src/games/blocks/rules';
import { refereeFor, type Setup } from '../../src/games/registry';
import { tuneOnPair } from './paired-trials';

const FILE = 'src/games/blocks/ai/maxims.json';
/** It falls to nothing by the last pair, so that the maxims settle. */
const FIRST_RATE = 0.006;

const [id = '', pairs = '1000', course = '1'] = process.argv.slice(2);
const setup = shippedCampaigns().find(
  (each): each is Setup<BlockTypes> => each.ruleset === 'blocks' && each.campaign.id === id,
);
if (!setup) throw new Error(`No block campaign has the id "${id}".`);

const referee = refereeFor(setup);
let maxims = maximsFor(setup.campaign.id) ?? bySide(() => NO_MAXIMS);
for (let pair = 0; pair < Number(pairs); pair++) {
  const rate = FIRST_RATE * (1 - pair / Number(pairs));
  maxims = tuneOnPair(referee, maxims, 1_000_000 * Number(course) + pair, rate);
}

// Another campaign may have been tuned meanwhile.
const stored = JSON.parse(readFileSync(FILE, 'utf8')) as object;
const rounded = (_: string, value: unknown) => (typeof value === 'number' ? Number(value.toFixed(2)) : value);
writeFileSync(FILE, `${JSON.stringify({ ...stored, [setup.campaign.id]: maxims }, rounded, 2)}\n`);
