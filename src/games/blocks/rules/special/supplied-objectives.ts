// Objectives that count only with a line of supply.
import type { AreaId, GameMap } from '../../../../engine/map';
import type { Scenario } from '../scenario';
import type { Game } from '../game';
import { type Ground, groundOf, suppliedAreas } from '../supply';
import { almanacOf, closedCrossings, type Dated, mapWithout, note, today } from './today';

/** The roads that such a line may use. */
export function wagonRoads(scenario: Scenario, facts: Dated): GameMap {
  if (!scenario.lifeline?.noFords) return today(scenario, facts).map;
  return mapWithout(scenario, closedCrossings(scenario, almanacOf(facts), true));
}

export function onLifeline(scenario: Scenario, facts: Ground & Dated): (area: AreaId) => boolean {
  const { lifeline, sources } = scenario;
  if (!lifeline) return () => true;
  return suppliedAreas({ sources, map: wagonRoads(scenario, facts) }, facts, lifeline.side);
}

/** A line that is cut does no harm until its side has had a turn to mend it, or the last move would decide the game. */
export function stockObjectives(game: Game): void {
  const { scenario, state } = game;
  if (scenario.lifeline?.side !== state.active) return;
  const supplied = onLifeline(scenario, { ...groundOf(state), almanac: state.almanac });
  note(game, { stocked: scenario.objectives.map(({ area }) => area).filter(supplied) });
}
