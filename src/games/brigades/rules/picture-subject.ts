// Where a battle's attack is headed, which its picture shows.
import { at, best } from '../../../engine/lists';
import { shortestPath } from '../../../engine/map';
import type { Scenario } from './scenario';

function thrustOf({ map, attacker, rear, sectors, linksFrom }: Scenario) {
  const thrusts = at(sectors, 0).key.areas.flatMap((to) => rear[attacker].map((from) => ({ from, to })));
  const { from = 0, to = from } = best(thrusts, (each) => -at(linksFrom(each.from), each.to)) ?? {};
  return { side: attacker, path: shortestPath(map, from, to) };
}

export const subject = {
  thrustOf,
  objectivesOf: ({ sectors }: Scenario) => sectors.flatMap(({ key }) => key.areas),
};
