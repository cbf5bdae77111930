import type { Records, Transition } from '../../../engine/records';
import { enemyOf } from '../../../engine/side';
import type { Event } from './events';
import type { State } from './state';

/** Each charge is a battle. Its figures are stands, and its losses count the fire before it and those taken after. */
export function records(_: unknown, game: readonly Transition<State, Event>[]): Records {
  const { battles, captures }: Records = { battles: [], captures: [] };
  let inCharges = false;
  for (const event of game.flatMap(({ events }) => events)) {
    const { turn, side } = event;
    if (event.type === 'half-turn' || event.type === 'charge') inCharges = event.type === 'charge';
    if (event.type === 'key') captures.push({ turn, area: event.area, side });
    if (event.type === 'charge') {
      const { area, taken, strength, lost } = event;
      battles.push({
        turn,
        area,
        attacker: side,
        winner: taken ? side : enemyOf(side),
        strength: { ...strength },
        lost: { ...lost },
      });
    }
    const last = battles.at(-1);
    if (event.type !== 'unit-lost' || !inCharges || !last) continue;
    last.lost[side] += event.stands;
    last.strength[side] = Math.max(last.strength[side], last.lost[side]);
  }
  return { battles, captures };
}
