// Objectives that count only with a line of supply.
import * as v from 'valibot';
import type { AreaId, GameMap } from '../../../../engine/map';
import { Flag, Side } from '../../../../engine/schema';
import { SIDE } from '../../../../engine/words';
import { type Game, updateAlmanac } from '../game';
import type { Scenario } from '../scenario';
import { type EntryOf, specialRule } from '../special-rule';
import type { State } from '../state';
import { type Ground, groundOf, suppliedAreas } from '../supply';
import { almanacOf, type HasAlmanac, mapWithout, today } from '../today';
import type { View } from '../view';
import { closedCrossings } from './crossings';

const Entry = v.strictObject({ rule: v.literal('objectives-in-supply'), side: Side, noFords: Flag });

export type SuppliedObjectives = EntryOf<typeof Entry>;

declare module '../special-parts' {
  interface SpecialFields {
    suppliedObjectives: SuppliedObjectives | null;
  }
}

export const suppliedObjectivesRule = specialRule({
  entries: [Entry],
  single: true,
  blank: () => ({ suppliedObjectives: null }),
  prepare(entry, fields) {
    fields.suppliedObjectives = entry;
  },
  describe({ suppliedObjectives: rule }) {
    if (!rule) return [];
    const line = rule.noFords ? ', by a line that uses no ford without a pontoon' : '';
    return [
      `A ${SIDE[rule.side]} objective counts only while it is in supply${line}. If its supply is cut, it still counts for one more turn.`,
    ];
  },
  hooks: { playerTurnEnds: recordSuppliedObjectives, objectivesCutOff },
});

/** The roads that such a line may use. */
export function wagonRoads(scenario: Scenario, facts: HasAlmanac): GameMap {
  if (!scenario.suppliedObjectives?.noFords) return today(scenario, facts).map;
  return mapWithout(scenario, closedCrossings(scenario, almanacOf(facts), true));
}

export function objectiveSupply(scenario: Scenario, facts: Ground & HasAlmanac): (area: AreaId) => boolean {
  const { suppliedObjectives, sources } = scenario;
  if (!suppliedObjectives) return () => true;
  return suppliedAreas({ sources, map: wagonRoads(scenario, facts) }, facts, suppliedObjectives.side);
}

/** A line that is cut does no harm until its side has had a turn to mend it, or the last move would decide the game. */
function recordSuppliedObjectives(game: Game): void {
  const { scenario, state } = game;
  if (scenario.suppliedObjectives?.side !== state.active) return;
  const supplied = objectiveSupply(scenario, { ...groundOf(state), almanac: state.almanac });
  updateAlmanac(game, { stocked: scenario.objectives.map(({ area }) => area).filter(supplied) });
}

function objectivesCutOff(scenario: Scenario, facts: State | View, side: Side): AreaId[] {
  if (scenario.suppliedObjectives?.side !== side) return [];
  const supplied = objectiveSupply(
    scenario,
    'stacks' in facts ? facts : { ...groundOf(facts), almanac: facts.almanac },
  );
  const { stocked } = almanacOf(facts);
  return scenario.objectives
    .map(({ area }) => area)
    .filter((area) => !supplied(area) && !stocked.includes(area));
}
