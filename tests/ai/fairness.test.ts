// The computer is seated as in any game, and the game is changed behind its back.
import { GENERALS } from './generals';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { playOut } from '../../src/ai/play-out';
import { playerFor } from '../../src/ai/players';
import { findCampaign } from '../../src/campaign/catalogue';
import { LEVELS } from '../../src/engine/level';
import type { Moment } from '../../src/engine/referee';
import { bySide } from '../../src/engine/side';
import type { RulesetTypes } from '../../src/engine/ruleset';
import { inDeeperFog, refereeFor, type Setup } from '../../src/games/registry';
import { diceFrom } from '../games/random-games';

const RUNS = 60;

describe.each([
  'valley-1864',
  'gettysburg-1863',
  'petersburg-1864',
  'piedmont-1864',
  'early-1864, in fog',
  'burnside-1862',
  'memphis-1862',
  'war-1862',
  'west-1861',
])('in %s', (id) => {
  it('changing the enemy’s secrets and the dice to come never changes the computer’s choice', () => {
    const [plain, fog] = id.split(', ');
    const setup = fog ? inDeeperFog(findCampaign(plain)!)! : (findCampaign(plain) as Setup);
    const referee = refereeFor(setup);
    const moments: Moment<RulesetTypes>[] = [];
    const players = bySide(() => playerFor(GENERALS[setup.ruleset], referee, 'normal'));
    playOut(referee, 1, (before) => moments.push(before), players);

    let changed = 0;
    fc.assert(
      fc.property(fc.nat(moments.length - 1), fc.constantFrom(...LEVELS), fc.nat(), (index, level, seed) => {
        const choiceAt = (moment: (typeof moments)[number]) =>
          playerFor(GENERALS[setup.ruleset], referee, level)(
            moment.decision!,
            () => referee.viewOfAsked(moment),
            diceFrom(seed),
          );
        const real = moments[index];
        const other = referee.look(referee.imagine(referee.viewOfAsked(real), diceFrom(seed + 1)));
        expect(other.position.dice).not.toEqual(real.position.dice);
        if (JSON.stringify(other.position.state) !== JSON.stringify(real.position.state)) changed++;
        expect(referee.viewOfAsked(other)).toEqual(referee.viewOfAsked(real));
        expect(choiceAt(other)).toEqual(choiceAt(real));
      }),
      { seed: 1864, numRuns: RUNS },
    );
    expect(changed, 'the samples in which a secret really changed').toBeGreaterThan(RUNS / 2);
  });
});
