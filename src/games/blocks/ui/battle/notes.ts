import { timesIn } from '../../../../engine/lists';
import { SIDES } from '../../../../engine/side';
import type { Event, EventOf } from '../../rules/events';
import { OVERWHELMING } from '../../rules/retreat';
import { count, diceCount, NATION, SIDE, signed } from '../../../../ui/common/words';
import type { Line } from '../../../../ui/game/EventList';
import type { Names } from '../names';

/** The rolls and turns of a round, other than its fire. */
export function notesOf(names: Names, events: readonly Event[]): Line[] {
  return events.flatMap((event) => {
    const text = noteOf(names, event);
    const faces =
      'die' in event && event.die !== null ? [event.die] : event.type === 'pursuit' ? event.faces : [];
    return text ? { side: event.side, text, faces } : [];
  });
}

/** The same with the fire, which the eye takes from the dice. */
export function spokenNotesOf(names: Names, events: readonly Event[]): Line[] {
  return events.flatMap((event) => {
    if (event.type !== 'round') return notesOf(names, [event]);
    const hits = SIDES.map(
      (side) => `${SIDE[side]} fire, ${count(timesIn(event.volleys[side].faces, 6), 'hit')}`,
    );
    return { side: null, text: `Round ${event.round}: ${hits.join('; ')}.` };
  });
}

function noteOf(names: Names, event: Event): string | null {
  switch (event.type) {
    case 'straggled':
      return `${names.block(event.block)} ${event.hit ? 'lost a step to straggling' : 'held together on the long march; a 6 would cost a step'}.`;
    case 'leader-rolled':
      return `${names.leader(event.leader)}’s die: ${event.dice === 0 ? 'no change' : `${signed(event.dice)} to his dice each round`}.`;
    case 'arrival': {
      const modifier = event.modifier === 0 ? '' : ` with ${signed(event.modifier)}`;
      return `${names.block(event.block)} ${event.joined ? 'joined' : 'did not come up'}, needing 3 or less${modifier}.`;
    }
    case 'morale':
      return morale(event);
    case 'gave-way':
      return gaveWay(event);
    case 'pursuit': {
      const hits = timesIn(event.faces, 6) > 0 ? names.steps(event.struck, -1) : 'no hits';
      return `${SIDE[event.side]} pursuit fire, ${diceCount(event.faces.length)}: ${hits}.`;
    }
    case 'surrendered':
      return `${names.block(event.block)} surrendered${event.sp > 0 ? `, with ${event.sp} SP` : ''}.`;
    case 'retreated':
      return `${names.blocks(event.blocks)} fell back to ${names.area(event.to)}.`;
    case 'leader-lost':
      return `${names.leader(event.leader)} has no infantry left, and is out of play.`;
    default:
      return null;
  }
}

function morale({ side, die, difference, odds, broke }: EventOf<'morale'>): string {
  const numbers = odds === 0 ? '' : `, ${signed(odds)} ${odds > 0 ? 'outnumbered' : 'outnumbering'} 2 to 1`;
  const working = `${die}, ${signed(difference)} for ${difference > 1 ? 'extra hits' : 'the extra hit'}${numbers}`;
  return `${SIDE[side]} morale ${broke ? 'broke' : 'held'}: ${working}, makes ${die + difference + odds}; 6 or more breaks.`;
}

function gaveWay({ side, cause, cutOff, stranded }: EventOf<'gave-way'>): string | null {
  const who = `the ${NATION[side]}`;
  const why = {
    broken: '',
    withdrew: `The ${NATION[side]} withdrew.`,
    nightfall: `Night fell, and ${who} had to give way.`,
    'no-fighters': `The ${NATION[side]} had no one left in the fight.`,
  }[cause];
  const trap = stranded
    ? `Out of supply and outnumbered ${OVERWHELMING} to 1, ${who} could not get away.`
    : cutOff
      ? `Every line of retreat was closed to ${who}.`
      : '';
  return `${why} ${trap}`.trim() || null;
}
