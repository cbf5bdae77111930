// Registers the two forms of the tiny game.
import * as v from 'valibot';
import { AreaMapFile } from '../../../src/engine/map-file';
import { CampaignHead } from '../../../src/engine/ruleset';
import type { Setup } from '../../../src/engine/setup';
import type { GameDefinition } from '../../../src/games/definition';
import { loadRules, register } from '../../../src/games/registry';
import { tinyRules, type TinyTypes, TURNS } from './rules';

const map = v.parse(AreaMapFile, {
  id: 'ford',
  title: 'The Ford',
  areas: [
    { id: 'north', name: 'North Bank', at: [-77, 38.1] },
    { id: 'south', name: 'South Bank', at: [-77, 38] },
  ],
  links: [{ between: ['north', 'south'] }],
});
const campaign = v.parse(CampaignHead, { id: 'ford', title: 'The Ford', map: 'ford', turns: TURNS });

async function registered(ruleset: string, secret: boolean): Promise<Setup<TinyTypes>> {
  // It has no screens, and its computer is each test's own.
  register(ruleset, { rules: async () => ({ rules: tinyRules({ secret }) }) } as GameDefinition<TinyTypes>);
  await loadRules(ruleset);
  return { ruleset, campaign, map };
}

export const SECRET_FORD = await registered('tiny', true);
export const OPEN_FORD = await registered('tiny-open', false);
