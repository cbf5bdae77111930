import { SIDES } from '../../../src/engine/side';
import type { MarchTypes } from '../../../src/games/daily-marches/rules';
import type { Event } from '../../../src/games/daily-marches/rules/events';
import { battleIn, isBattle } from '../../../src/games/daily-marches/ui/battle/record';
import { narrate } from '../../../src/games/daily-marches/ui/narrate';
import { type Auditor, facesIn, type Roll } from './follow';

/** An initiative's and a combat's dice are a side's each. */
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
  lines(scenario, { news, latest, log }, wanted) {
    // Some dice are told in words, and a battle's on its card.
    const lines = narrate(scenario, [...news, ...latest].filter(wanted)).map((line) => {
      const [, own, other = own] =
        /(?:won the initiative, \D*| rolled )(\d)(?: to (\d))?/.exec(line.text) ?? [];
      return own && !line.faces ? { ...line, faces: [own, other].map(Number) } : line;
    });
    const card = battleIn(log, latest.filter(wanted).findLast(isBattle));
    const onCard = card ? [...narrate(scenario, card.before), ...rollsIn(card.opened)] : [];
    return [...lines, ...onCard.map(({ side, faces }) => ({ side, faces, text: '' }))];
  },
};
