// The few ways of dividing an army that a general would think of.
import { clamp } from '../../../engine/clamp';
import { best, without } from '../../../engine/lists';
import { crOf, scrOf, seniorOf, spanOf } from '../rules/command';
import type { Box } from '../rules/state';
import { stepsOf, type Unit } from '../rules/units';
import { MOST_TO_SAIL } from '../rules/travel-costs';
import { ablestFirst } from './might';
import type { Force } from './position';
import type { Survey } from './survey';

export function detachments({ scenario, board }: Survey, { side, area }: Force, box: Box): Box[] {
  const { units, commanders } = box;
  if (units.length < 2 || commanders.length < 2) return [];
  const { leaders, units: span } = spanOf(scenario, board, box, seniorOf(scenario, board, commanders));
  const idle = without(commanders, leaders);
  const spare = ablestFirst(scenario, board, idle.length > 0 ? idle : leaders.slice(-1));
  const least = spare.slice(-1);
  const head = best(spare, (id) => crOf(board, id) + scrOf(scenario, id) * 1.5) ?? -1;
  const juniors = without(commanders, [head, ...leaders.slice(0, 1)]).filter(
    (id) => scrOf(scenario, id) === 0,
  );
  const directed = (from: readonly number[]) => [head, ...from.slice(0, scrOf(scenario, head))];

  // The last of an arm is the last to go.
  const isFirstOfArm = (unit: Unit, index: number) =>
    units.findIndex((other) => other >> 1 === unit >> 1) === index;
  const expendable = units
    .map((unit, index) => ({
      unit,
      loss: stepsOf(unit) + (unit >> 1) / 10 + (isFirstOfArm(unit, index) ? 2 : 0),
    }))
    .sort((a, b) => a.loss - b.loss)
    .map(({ unit }) => unit);

  const picket = { units: expendable.slice(0, 1), commanders: least };
  const column = {
    units: expendable.slice(0, clamp(units.length - span, 2, MOST_TO_SAIL)),
    commanders: directed(juniors.filter((id) => idle.includes(id))),
  };
  const landingParty = { units: expendable.slice(-MOST_TO_SAIL), commanders: directed(juniors.toReversed()) };
  const allButPicket = { units: expendable.slice(1), commanders: without(commanders, least) };
  const canSail = side === 'union' && scenario.map.areas[area]?.port;
  return [
    picket,
    ...(units.length > 3 ? [column] : []),
    ...(canSail && units.length > MOST_TO_SAIL ? [landingParty] : []),
    ...(scenario.cities.has(area) && board.garrisons[area] === null ? [allButPicket] : []),
  ];
}
