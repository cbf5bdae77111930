import { timesIn } from '../../../../engine/lists';
import { SIDES } from '../../../../engine/side';
import { arrivalNeeds } from '../../rules/battle';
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
      `${names.block(block)} ${hit ? 'lost 1 SP in stragglers on the long march' : 'held together on the long march; a 6 would have cost 1 SP'}.`,
      die,
    ),
  'leader-rolled'({ leader, dice, die }) {
    const change =
      dice === 0
        ? 'its usual dice'
        : `${diceCount(Math.abs(dice))} ${dice > 0 ? 'more' : 'fewer'} each round`;
    return rolled(
      `${names.leader(leader)} rolled for how well he leads today: his side gets ${change}.`,
      die,
    );
  },
  arrival({ block, joined, modifier, die }) {
    const most = arrivalNeeds(1, 1) - modifier;
    const needed = most < 1 ? 'having too far to come' : `needing a die of ${Math.min(most, 6)} or less`;
    return rolled(
      `${names.block(block)} ${joined ? 'joined the fight' : 'did not reach the fight'}, ${needed}.`,
      die,
    );
  },
  morale: (event) => rolled(morale(event), event.die),
  'gave-way': gaveWay,
  pursuit({ side, faces, struck }) {
    const hits = timesIn(faces, 6) > 0 ? names.steps(struck, -1) : 'no hits';
    return rolled(
      `The ${NATION[side]} fired on the retreat with ${diceCount(faces.length)}: ${hits}.`,
      ...faces,
    );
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
  const numbers =
    odds === 0 ? '' : `, ${signed(odds)} for being ${odds > 0 ? 'outnumbered 2 to 1' : 'twice as strong'}`;
  const working = `a die of ${die}, ${signed(difference)} for taking ${count(difference, 'more hit')} than it gave${numbers}`;
  return `${SIDE[side]} morale ${broke ? 'broke' : 'held'}: ${working}, makes ${die + difference + odds}. On 6 or more it retreats.`;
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
