import { timesIn } from '../../../../engine/lists';
import { SIDES } from '../../../../engine/side';
import type { Event, EventOf } from '../../rules/events';
import { OVERWHELMING } from '../../rules/retreat';
import { count, diceCount, NATION, SIDE, signed } from '../../../../ui/common/words';
import type { Line } from '../../../../ui/kit/EventList';
import { type EventSentences, linesOf, rolled } from '../../../../ui/kit/narration';
import type { Names } from '../names';

/** The rolls and turns of a round, other than its fire. */
export const notesOf = (names: Names, events: readonly Event[]): Line[] =>
  linesOf(events, { describeEvent: sentences(names) });

/** The same with the fire, which the eye takes from the dice. */
export const spokenNotesOf = (names: Names, events: readonly Event[]): Line[] =>
  linesOf(events, { describeEvent: { ...sentences(names), round: fire } });

const sentences = (names: Names): Partial<EventSentences<Event>> => ({
  straggled: ({ block, hit, die }) =>
    rolled(
      `${names.block(block)} ${hit ? 'lost a step to straggling' : 'held together on the long march; a 6 would cost a step'}.`,
      die,
    ),
  'leader-rolled'({ leader, dice, die }) {
    const change = dice === 0 ? 'no change' : `${signed(dice)} to his dice each round`;
    return rolled(`${names.leader(leader)}’s die: ${change}.`, die);
  },
  arrival({ block, joined, modifier, die }) {
    const needing = `needing 3 or less${modifier === 0 ? '' : ` with ${signed(modifier)}`}`;
    return rolled(`${names.block(block)} ${joined ? 'joined' : 'did not come up'}, ${needing}.`, die);
  },
  morale: (event) => rolled(morale(event), event.die),
  'gave-way': gaveWay,
  pursuit({ side, faces, struck }) {
    const hits = timesIn(faces, 6) > 0 ? names.steps(struck, -1) : 'no hits';
    return rolled(`${SIDE[side]} pursuit fire, ${diceCount(faces.length)}: ${hits}.`, ...faces);
  },
  surrendered: ({ block, sp }) => `${names.block(block)} surrendered${sp > 0 ? `, with ${sp} SP` : ''}.`,
  retreated: ({ blocks, to }) => `${names.blocks(blocks)} fell back to ${names.area(to)}.`,
  'leader-lost': ({ leader }) => `${names.leader(leader)} has no infantry left, and is out of play.`,
});

function fire({ round, volleys }: EventOf<'round'>): Line[] {
  const hits = SIDES.map((side) => `${SIDE[side]} fire, ${count(timesIn(volleys[side].faces, 6), 'hit')}`);
  return [{ side: null, text: `Round ${round}: ${hits.join('; ')}.` }];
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
