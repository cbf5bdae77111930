import fc from 'fast-check';
import { expect, it } from 'vitest';
import { shippedCampaigns, MAPS, shippedText } from '../../src/campaign/catalogue';
import { readCampaignText } from '../../src/campaign/read';
import { drawFrom, drawSeed, type Dice } from '../../src/engine/dice';
import { CampaignError } from '../../src/engine/problem';
import { refereeFor } from '../../src/games/registry';
import { diceFrom, playOn } from '../games/random-games';
import { sample } from '../sample';

type Spot = { parent: object; key: string; value: unknown };

function spotsIn(parent: unknown, spots: Spot[] = []): Spot[] {
  if (typeof parent !== 'object' || parent === null) return spots;
  for (const [key, value] of Object.entries(parent)) {
    spots.push({ parent, key, value });
    spotsIn(value, spots);
  }
  return spots;
}

/** Most of these leave a file well formed, since those are the ones that get as far as the rules. */
function damage(file: Record<string, unknown>, dice: Dice) {
  const section = drawFrom(dice, Object.keys(file));
  const { parent, key, value } = drawFrom(dice, [
    { parent: file, key: section, value: file[section] },
    ...spotsIn(file[section]),
  ]);
  const set = (to: unknown) => void Reflect.set(parent, key, structuredClone(to));
  const kin = () =>
    spotsIn(file).filter(
      (spot) => typeof spot.value === typeof value && (spot.key === key || /^\d/.test(key + spot.key)),
    );
  const harms = [
    () => set(drawFrom(dice, kin()).value),
    () => set(drawFrom(dice, kin()).value),
    () =>
      set(
        typeof value === 'number'
          ? drawFrom(dice, [0, 1, 2, 12, value + 1, value - 1])
          : Array.isArray(value)
            ? []
            : !value,
      ),
    () => (Array.isArray(parent) ? parent.splice(Number(key), 1) : Reflect.deleteProperty(parent, key)),
    () => (Array.isArray(parent) ? parent.push(structuredClone(value)) : set([value])),
    () => set(drawFrom(dice, [null, '', -1, 0.5, 1e9, {}, 'toString'])),
  ];
  drawFrom(dice, harms)();
}

it.each(shippedCampaigns().map(({ campaign }) => campaign.id))(
  '%s, damaged at random, is refused with a message or plays to its end',
  (id) => {
    const fates = { refused: 0, played: 0 };
    const [plain, mapped] = [shippedText(id, false), shippedText(id, true)];
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 1, max: 3 }), fc.boolean(), (seed, blows, withMap) => {
        const dice = diceFrom(seed);
        const file = JSON.parse(withMap ? mapped : plain);
        for (let blow = 0; blow < blows; blow++) damage(file, dice);
        let setup;
        try {
          setup = readCampaignText(JSON.stringify(file), MAPS);
        } catch (error) {
          if (!(error instanceof CampaignError)) throw error;
          expect(
            error.problems.filter(({ place, problem }) => !place || /^$|undefined|\[object/.test(problem)),
          ).toEqual([]);
          expect(error.problems.length).toBeGreaterThan(0);
          fates.refused += 1;
          return;
        }
        const referee = refereeFor(setup);
        expect(
          playOn(referee, referee.start(drawSeed(dice)).moment.position, dice).view.result,
        ).not.toBeNull();
        fates.played += 1;
      }),
      { seed: 1861, numRuns: sample(24, 120), endOnFailure: true },
    );
    expect(Math.min(fates.refused, fates.played)).toBeGreaterThan(sample(0, 10));
  },
);
