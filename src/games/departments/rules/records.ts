import type { Records, Transition } from '../../../engine/records';
import { bySide } from '../../../engine/side';
import type { Event } from './events';
import type { State } from './state';

/** Its figures are men. They are secret in a game of more than two, so they are read from the states. */
export function records(_: unknown, game: readonly Transition<State, Event>[]): Records {
  const decided = new Set(game.flatMap(({ after }) => after.decided));
  return {
    battles: [...decided].map(({ turn, battle: { area, attacker, winner, parties, lost } }) => ({
      turn,
      area,
      attacker,
      winner,
      strength: bySide((side) => parties[side].later.men),
      lost,
    })),
    captures: game
      .flatMap(({ events }) => events)
      .flatMap((event) =>
        event.type === 'taken' && event.city && event.side
          ? { turn: event.turn, area: event.area, side: event.side }
          : [],
      ),
  };
}
