// Objectives that count only with a line of supply.
import type { AreaId, GameMap } from '../../../engine/map';
import type { Scenario } from '../scenario';
import { type Ground, suppliedAreas } from '../supply';
import { almanacOf, closedCrossings, type Dated, mapWithout, today } from './today';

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
