// A finished game's battles and captures, in SP.
import { at, sum } from '../../../engine/lists';
import type { BattleRecord, Records, Transition } from '../../../engine/records';
import { bySide, enemyOf, type Side, SIDES } from '../../../engine/side';
import type { Event } from './events';
import type { Scenario } from './scenario';
import type { State } from './state';

export function records({ units, objectives }: Scenario, game: readonly Transition<State, Event>[]): Records {
  const { battles, captures }: Records = { battles: [], captures: [] };
  let { turn } = at(game, 0).before;
  let battle: BattleRecord | null = null;
  for (const event of game.flatMap(({ events }) => events)) {
    if (event.type === 'turn-began') turn = event.turn;
    if (event.type === 'captured' && objectives.some(({ area }) => area === event.area))
      captures.push({ turn, area: event.area, side: event.side });
    if (event.type === 'battle-opened') {
      const { area, side: attacker, combatants } = event;
      const strength = bySide((side) =>
        sum(combatants, ({ block, sp }) => (at(units, block).side === side ? sp : 0)),
      );
      battle = { turn, area, attacker, winner: null, strength, lost: bySide(() => 0) };
    }
    if (!battle) continue;
    for (const side of SIDES) battle.lost[side] += lostIn(event, side);
    if (event.type === 'battle-ended') {
      battles.push({ ...battle, winner: event.winner });
      battle = null;
    }
  }
  return { battles, captures };
}

function lostIn(event: Event, side: Side): number {
  switch (event.type) {
    case 'straggled':
      return Number(event.side === side && event.hit);
    case 'round':
      return event.volleys[enemyOf(side)].struck.length;
    case 'pursuit':
      return event.side === side ? 0 : event.struck.length;
    case 'surrendered':
      return event.side === side ? event.sp : 0;
    default:
      return 0;
  }
}
