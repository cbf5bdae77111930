// A post that may be summoned to surrender, once it is cut off.
import * as v from 'valibot';
import { rollDice } from '../../../../engine/dice';
import { at, sum } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import { Id, whole } from '../../../../engine/map-file';
import { Side, Turn } from '../../../../engine/schema';
import { enemyOf } from '../../../../engine/side';
import { listOf, NATION } from '../../../../engine/words';
import { removeDummies } from '../dummies';
import { type Game, tell } from '../game';
import { surrender } from '../pieces';
import type { Scenario } from '../scenario';
import { type Placed, specialRule } from '../special-rule';
import { blocksIn, isInfantry } from '../state';
import { groundOf, suppliedAreas } from '../supply';
import { namesOf, totalOf } from '../words';

const Entry = v.strictObject({
  rule: v.literal('capitulation'),
  side: Side,
  area: Id,
  heights: v.array(v.strictObject({ area: Id, adds: whole(1, 9) })),
  needs: whole(2, 99),
  from: v.optional(Turn, 1),
});

export interface Capitulation extends Placed {
  /** The besieger. */
  side: Side;
  area: AreaId;
  heights: readonly { area: AreaId; adds: number }[];
  needs: number;
  from: number;
}

declare module '../special-parts' {
  interface SpecialFields {
    capitulations: Capitulation[];
  }
  interface SpecialEvents {
    summoned: { index: number; faces: readonly number[]; modifier: number; yielded: boolean };
  }
}

export const capitulationRule = specialRule({
  entries: [Entry],
  blank: () => ({ capitulations: [] }),
  prepare(entry, fields, find) {
    const heights = entry.heights.map(({ area, adds }, index) => ({
      area: find.area(area, `heights[${index}].area`),
      adds,
    }));
    fields.capitulations.push({ ...entry, area: find.area(entry.area, 'area'), heights });
  },
  describe: (scenario) => scenario.capitulations.map((rule) => capitulationWords(scenario, rule)),
  hooks: { battlesOver: rollForCapitulation },
  events: {
    summoned: {
      secret: false,
      words(scenario, event) {
        const { area, needs } = at(scenario.capitulations, event.index);
        return `${namesOf(scenario).area(area)} ${event.yielded ? 'surrendered' : 'held out'}: ${totalOf(event)}. It surrenders on ${needs}.`;
      },
    },
  },
});

/** As the besieger's turn ends, he rolls once for each of its days. */
function rollForCapitulation(game: Game): void {
  const { scenario, state, dice } = game;
  scenario.capitulations.forEach(({ side, area, heights, needs, from }, index) => {
    const besieged = () => blocksIn(state, area, enemyOf(side));
    if (side !== state.active || state.turn < from || !besieged().some(({ kind }) => kind === 'garrison'))
      return;
    const holds = (post: AreaId) => blocksIn(state, post, side).some(isInfantry);
    if (!scenario.map.roads[area]?.some(holds)) return;
    if (suppliedAreas(scenario, groundOf(state), enemyOf(side))(area)) return;
    const modifier = sum(heights, (each) => (holds(each.area) ? each.adds : 0));
    for (let day = 0; day < scenario.campaign.daysPerTurn && besieged().length > 0; day++) {
      const faces = rollDice(dice, 2);
      const yielded = sum(faces, (face) => face) + modifier >= needs;
      tell(game, { type: 'summoned', side, index, faces, modifier, yielded });
      if (!yielded) continue;
      removeDummies(game, besieged());
      surrender(game, besieged());
    }
  });
}

export function capitulationWords(
  scenario: Scenario,
  { side, area, heights, needs, from }: Capitulation,
): string {
  const names = namesOf(scenario);
  const adds = listOf(heights.map((each) => `${each.adds} for infantry at ${names.area(each.area)}`));
  return `${from > 1 ? `From turn ${from}, while` : 'While'} the garrison of ${names.area(area)} is out of supply, the ${NATION[side]} rolls two dice a day as its turn ends${adds && `, adding ${adds}`}. On ${needs} or more, all who are there surrender.`;
}
