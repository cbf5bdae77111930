import { writeFileSync } from 'node:fs';
import { campaignSchema } from '../../src/campaign/json-schema';
import { GAME_NAMES, loadRules } from '../../src/games/registry';

await loadRules(...GAME_NAMES);
writeFileSync(`docs/${'docs/campaign.schema.json'}`, campaignSchema());
console.log(`docs/${'docs/campaign.schema.json'}`);
