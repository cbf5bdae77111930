// VP for the first infantry into each area of a region.
import * as v from 'valibot';
import { at } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import { Id, Name } from '../../../../engine/map-file';
import { Side, Vp } from '../../../../engine/schema';
import type { Move } from '../actions';
import type { Game } from '../game';
import { holdsEnemy } from '../move-refusal';
import { moversOf } from '../prospects';
import type { Scenario } from '../scenario';
import { type Placed, type SpecialProspect, specialRule } from '../special-rule';
import { type Block, isInfantry, type State } from '../state';
import { award } from '../victory';
import type { View } from '../view';
import { namesOf } from '../words';

const Entry = v.strictObject({ rule: v.literal('first-entry'), title: Name, side: Side, vp: Vp, region: Id });

export interface Inroad extends Placed {
  title: string;
  side: Side;
  areas: ReadonlySet<AreaId>;
  vp: number;
}

declare module '../special-parts' {
  interface SpecialProspects {
    inroad: { areas: AreaId[]; vp: number };
  }
  interface SpecialFields {
    inroads: Inroad[];
  }
  interface SpecialAwards {
    inroad: true;
  }
}

export const inroadsRule = specialRule({
  entries: [Entry],
  blank: () => ({ inroads: [] }),
  prepare(entry, fields, find) {
    fields.inroads.push({ ...entry, areas: new Set(find.region(entry.region, 'region')) });
  },
  check({ inroads }, report) {
    for (const { place, areas } of inroads) {
      if (areas.size === 0) report(place, 'there is no area in play where it could score');
    }
  },
  hooks: { occupied: scoreInroads, prospects: inroadsAhead },
  awards: {
    inroad: {
      name: ({ inroads }, index) => at(inroads, index).title,
      words: (scenario, { area }, earned) =>
        area === undefined ? null : `Infantry entered ${namesOf(scenario).area(area)}: ${earned}.`,
    },
  },
});

/** Whether an area has still to pay under one of the scenario's inroads. */
export function isUnentered(
  scenario: Scenario,
  { awards }: Pick<State, 'awards'>,
  index: number,
  area: AreaId,
) {
  return (
    at(scenario.inroads, index).areas.has(area) &&
    !awards.some((each) => each.source === 'inroad' && each.index === index && each.area === area)
  );
}

function scoreInroads(game: Game, block: Block, area: AreaId): void {
  const { scenario, state } = game;
  scenario.inroads.forEach(({ side, vp }, index) => {
    if (side === block.side && isInfantry(block) && isUnentered(scenario, state, index, area)) {
      award(game, { side, vp, source: 'inroad', index, area });
    }
  });
}

function inroadsAhead(scenario: Scenario, view: View, move: Move): SpecialProspect[] {
  const block = moversOf(view, move).find(isInfantry);
  const way = move.path.slice(1).filter((area) => !holdsEnemy(view, area));
  return scenario.inroads.flatMap(({ side, vp }, index) => {
    const areas = way.filter((area) => isUnentered(scenario, view, index, area));
    return side === block?.side && areas.length > 0 ? { kind: 'inroad', areas, vp: vp * areas.length } : [];
  });
}
