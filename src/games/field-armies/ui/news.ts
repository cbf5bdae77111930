import type { FieldArmyTypes } from '../rules';
import type { Event } from '../rules/events';
import type { Board } from '../rules/state';
import { wereSeen } from '../../../ui/kit/seen-dice';
import type * as kit from '../../../ui/kit/useBoard';
import { diceOf } from './pace';

type Screen = kit.Screen<FieldArmyTypes>;

/** What is done between turns, out of the other player's sight. */
const BETWEEN_TURNS: readonly Event['type'][] = [
  'raised',
  'garrisoned',
  'promoted',
  'reverted',
  'kentucky',
  'grip',
  'election',
  'gunboats-fought',
];

/** A die or a loss of the viewer's that the table was not shown. */
export function isPrivateNews(event: Event): boolean {
  if (event.type === 'merged') return !!event.own?.surplus;
  if (event.type === 'scouted') return !!event.roll;
  if (event.type === 'attrition' || event.type === 'cavalry-raided') return event.own !== null;
  return event.type === 'pursued';
}

/** Nearly all of a turn is watched on the table, so a player who takes the device needs only the rest. */
function unseenIn(news: readonly Event[], { phase }: Board): Event[] {
  return news.filter(
    (event) => isPrivateNews(event) || (phase !== 'movement' && BETWEEN_TURNS.includes(event.type)),
  );
}

/** Against the computer, nothing has been watched on the table: the news is all that he missed. */
export const eventsOn = ({ news, latest, view, solo }: Screen) => [
  ...(solo ? news : unseenIn(news, view.board)),
  ...latest,
];

export const isPicking = ({ view, decision }: Screen) => view.board.step === 'battlefield' && !!decision;

/** Whether the battlefields are up, and not the map. The player may have `toggled` from one to the other. */
export function showsBattlefields(screen: Screen, toggled: boolean): boolean {
  const { view, latest, solo } = screen;
  const { battle } = view.board;
  // Once the dice are read, the ground is given and taken on the map.
  const onTheMap =
    latest.some(({ type }) => type === 'retreated' || type === 'advanced') ||
    (!!battle?.over &&
      (wereSeen(diceOf(view.board)) ||
        !latest.some(({ type }) => type === 'fought' || type === 'hits-taken')));
  return (isPicking(screen) || (!!battle?.fields && (!view.own || solo))) && toggled === onTheMap;
}

/** What a panel shows by other means than a line of the journal. */
const SHOWN_ELSEWHERE: readonly Event['type'][] = ['turn-began', 'drew', 'laid', 'arrived', 'upgraded'];
const ON_THE_BATTLEFIELDS: readonly Event['type'][] = [
  'fortune',
  'fought',
  'hits-taken',
  'moved',
  'split',
  'discarded',
];

export function worthALine(events: readonly Event[], onBattlefields: boolean): Event[] {
  return events.filter((event) => {
    // The dispatch has every report, but not the dice.
    if (event.type === 'scouted') return !!event.roll;
    return (
      !SHOWN_ELSEWHERE.includes(event.type) && !(onBattlefields && ON_THE_BATTLEFIELDS.includes(event.type))
    );
  });
}
