// Checks every shipped campaign, has its pictures drawn, and prints the index as JSON.
import { MAPS, shippedCampaigns, shippedText } from '../../src/campaign/catalogue';
import { listingOf, type ShippedListing, shortestFirst } from '../../src/campaign/listing';
import { readCampaignText } from '../../src/campaign/read';
import { CampaignError } from '../../src/engine/problem';
import { gameNamed, refereeFor, type Setup } from '../../src/games/registry';
import { sketchOf } from '../../src/ui/map/sketch-subject';
import { pictureFile } from './picture-cache';

function check(id: string): void {
  try {
    readCampaignText(shippedText(id, false), MAPS);
  } catch (error) {
    if (!(error instanceof CampaignError)) throw error;
    console.error(error.message.replace(/^/gm, `campaigns/${id}.json: `));
    process.exit(1);
  }
}

async function entryOf(setup: Setup): Promise<ShippedListing> {
  const { id } = setup.campaign;
  check(id);
  const { subject } = await gameNamed(setup.ruleset).sketch();
  const sketch = sketchOf(subject, refereeFor(setup).scenario, false);
  const [day, lamplight] = await Promise.all([
    pictureFile(id, sketch, 'day'),
    pictureFile(id, sketch, 'lamplight'),
  ]);
  return { ...listingOf(setup), pictures: { day, lamplight } };
}

const index = await Promise.all(shippedCampaigns().map(entryOf));
console.log(JSON.stringify(index.sort(shortestFirst)));
