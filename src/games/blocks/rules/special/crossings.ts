// Rivers that cannot be crossed without a pontoon: always, or at a ford, in rain.
import * as v from 'valibot';
import { linkBetween } from '../../../../engine/map';
import { Id } from '../../../../engine/map-file';
import { anyOf } from '../../../../engine/words';
import { repeats } from '../checks';
import type { Scenario } from '../scenario';
import { type Placed, specialRule } from '../special-rule';
import type { Almanac } from '../state';
import type { LinkEnds } from '../today';
import { namesOf } from '../words';

const Crossings = v.optional(v.array(v.strictTuple([Id, Id])), []);

const Entry = v.strictObject({ rule: v.literal('crossings'), unfordable: Crossings, fords: Crossings });

export interface RiverCrossing extends Placed, LinkEnds {
  ford: boolean;
}

declare module '../special-parts' {
  interface SpecialFields {
    crossings: RiverCrossing[];
  }
}

export const crossingsRule = specialRule({
  entries: [Entry],
  blank: () => ({ crossings: [] }),
  prepare(entry, fields, find) {
    for (const list of ['unfordable', 'fords'] as const) {
      entry[list].forEach(([one, other], index) => {
        const field = `${list}[${index}]`;
        const ends = [find.area(one, field), find.area(other, field)] as const;
        fields.crossings.push({ place: `${entry.place}.${field}`, ends, ford: list === 'fords' });
      });
    }
  },
  check({ map, crossings }, report) {
    const given = repeats();
    for (const { place, ends } of crossings) {
      if (!linkBetween(map, ...ends)?.river) report(place, 'no link crosses a river between these areas');
      if (given(ends.toSorted().join())) report(place, 'it is listed twice');
    }
  },
  describe(scenario) {
    const high = scenario.crossings.filter(({ ford }) => !ford).map((each) => siteName(scenario, each));
    return high.length > 0 ? [`There is no way over at ${anyOf(high)} without a pontoon.`] : [];
  },
  hooks: { closedLinks: (scenario, almanac, { rain }) => closedCrossings(scenario, almanac, rain) },
});

export function closedCrossings({ crossings }: Scenario, { bridged }: Almanac, fordsToo: boolean) {
  return crossings.filter(({ ford }, index) => (fordsToo || !ford) && !bridged.includes(index));
}

export const siteName = (scenario: Scenario, { ends }: RiverCrossing) =>
  ends.map(namesOf(scenario).area).join('–');
