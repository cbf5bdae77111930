import { writeFileSync } from 'node:fs';
import { campaignSchema, SCHEMA_FILE } from '../../src/campaign/json-schema';
import { GAME_NAMES, loadRules } from '../../src/games/registry';

await loadRules(...GAME_NAMES);
writeFileSync(`docs/${SCHEMA_FILE}`, campaignSchema());
console.log(`docs/${SCHEMA_FILE}`);
