import { writeFileSync } from 'node:fs';
import { campaignSchema } from '../../src/campaign/json-schema';
import { GAME_NAMES, loadRules } from '../../src/games/registry';

const FILE = 'docs/campaign.schema.json';

await loadRules(...GAME_NAMES);
writeFileSync(FILE, campaignSchema());
console.log(FILE);
