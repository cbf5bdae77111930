import { SIDES } from '../../../src/engine/side';
import type { MarchTypes } from '../../../src/games/daily-marches/rules';
import type { Event } from '../../../src/games/daily-marches/rules/events';
import { narrate } from '../../../src/games/daily-marches/ui/narrate';
import { type Auditor, facesIn, type Roll } from './follow';

/** An initiative's and a combat's dice are a side's each, and are told in one line. */
function rollsIn(event: Event): Roll[] {
  const what = event.type;
  if (event.type === 'initiative' || event.type === 'combat')
    return [{ side: event.side, what, faces: SIDES.flatMap((side) => event.dice?.[side] ?? []) }];
  return [{ side: event.side, what, faces: facesIn(event, ['die', 'dice']) }];
}

export const marchAuditor: Auditor<MarchTypes> = {
  onTheTable: true,
  rolls: ({ events }) => events.flatMap(rollsIn),
  secretDice: () => 0,
  losses: ({ scenario, action, before, after }) =>
    scenario.units.flatMap(({ side, name }, id) =>
      after.units[id].manpower < before.units[id].manpower
        ? {
            side,
            what: `a loss at ${action.type}`,
            isToldBy: (text) =>
              /los[ti]|surrendered/.test(text) && (text.includes(name) || /attack|assault/.test(text)),
          }
        : [],
    ),
  lines: (scenario, { news, latest }, wanted) => narrate(scenario, [...news, ...latest].filter(wanted)),
};
