import type { Records, Transition } from '../../../engine/records';
import { bySide, enemyOf, plus } from '../../../engine/side';
import { ADVANCE } from './chart';
import type { Event } from './events';
import type { State } from './state';

/** Its figures are manpower. The attacker wins a combat that drives the defender out, and loses any other. */
export function records(_: unknown, game: readonly Transition<State, Event>[]): Records {
  const all: Records = { battles: [], captures: [] };
  for (const event of game.flatMap(({ events }) => events)) {
    const last = all.battles.at(-1);
    if (event.type === 'captured') all.captures.push({ turn: event.turn, area: event.hex, side: event.side });
    else if (event.type === 'combat') {
      const { turn, attack, side, result, manpower, effects } = event;
      const [winner, lost] = [result >= ADVANCE ? side : enemyOf(side), bySide((each) => effects[each].lost)];
      all.battles.push({ turn, area: attack.target, attacker: side, winner, strength: manpower, lost });
    } else if (
      last &&
      (event.type === 'surrendered' || (event.type === 'retreated' && event.kind !== 'cavalry'))
    )
      last.lost = plus(last.lost, event.side, event.lost);
  }
  return all;
}
