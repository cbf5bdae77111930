import type { Event } from '../../rules/field-armies/events';
import type { Board } from '../../rules/field-armies/state';

/** What is done between turns, out of the other player's sight. */
const BETWEEN_TURNS: readonly Event['type'][] = [
  'raised',
  'garrisoned',
  'promoted',
  'reverted',
  'kentucky',
  'grip',
  'election',
];

/** Nearly all of a turn is watched on the table, so a player who takes the device needs only the rest. */
export function unseenIn(news: readonly Event[], { phase }: Board): Event[] {
  return news.filter((event) =>
    event.type === 'attrition'
      ? event.own !== null
      : phase !== 'movement' && BETWEEN_TURNS.includes(event.type),
  );
}

/** What a panel shows by other means than a line of the journal. */
const SHOWN_ELSEWHERE: readonly Event['type'][] = [
  'turn-began',
  'scouted',
  'drew',
  'laid',
  'arrived',
  'upgraded',
];
const ON_THE_BATTLEFIELDS: readonly Event['type'][] = [
  'fortune',
  'fought',
  'hits-taken',
  'moved',
  'split',
  'discarded',
];

export function worthALine(events: readonly Event[], onBattlefields: boolean): Event[] {
  return events.filter(
    ({ type }) => !SHOWN_ELSEWHERE.includes(type) && !(onBattlefields && ON_THE_BATTLEFIELDS.includes(type)),
  );
}
