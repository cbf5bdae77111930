// What the contract is tried on: every campaign of every listed game.
import { shippedCampaigns } from '../../src/campaign/catalogue';
import { once } from '../../src/engine/once';
import type { RulesetTypes } from '../../src/engine/ruleset';
import { inDeeperFog, refereeFor, type Setup } from '../../src/games/registry';
import { type Sampling, playsOf } from '../games/random-games';
import { OPEN_FORD, SECRET_FORD } from '../games/tiny';
import { sample } from '../sample';

/** A game needs a `sampling.ts` only if random play misses much of its rules. */
const SAMPLINGS = import.meta.glob<Partial<Sampling<RulesetTypes>>>('../games/*/sampling.ts', {
  eager: true,
});

function subject(id: string, setup: Setup) {
  const referee = refereeFor(setup);
  const { plays, kindOf }: Sampling<RulesetTypes> = {
    plays: () => playsOf(referee, sample(2, 40)),
    kindOf: ({ view }) => referee.rules.questionKey(view).replace(/\d/g, ''),
    ...SAMPLINGS[`../games/${setup.ruleset}/sampling.ts`],
  };
  return { id, setup, referee, seats: referee.seats, kindOf, plays: once(() => plays(referee)) };
}

export type Subject = ReturnType<typeof subject>;

const foggy = shippedCampaigns().flatMap((setup) => inDeeperFog(setup) ?? []);

export const CAMPAIGNS = [
  ...shippedCampaigns().map((setup) => subject(setup.campaign.id, setup)),
  ...sample(foggy.slice(0, 2), foggy).map((setup) => subject(`${setup.campaign.id} in deeper fog`, setup)),
];

/** No listed game has three seats, simultaneous orders or no secrets. The tiny game keeps the contract fit for them. */
export const SUBJECTS = [
  ...CAMPAIGNS,
  ...[SECRET_FORD, OPEN_FORD].map((setup) => subject(setup.ruleset, setup)),
];
