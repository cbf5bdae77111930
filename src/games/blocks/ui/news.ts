import type { Event } from '../rules/events';
import type { BlockTypes } from '../rules';
import type { Line } from '../../../ui/kit/EventList';
import type { Screen } from '../../../ui/kit/useBoard';
import type { BattleControls } from './battle/useBattle';
import type { PanelProps } from './panel-props';

/** A battle is told as a whole, so one whose end was missed is told from its opening. */
function withWholeBattles(news: readonly Event[], log: readonly Event[]): readonly Event[] {
  const first = news.find(({ type }) => type === 'battle-opened' || type === 'battle-ended');
  if (first?.type !== 'battle-ended') return news;
  const before = log.slice(0, log.indexOf(first));
  const fought = before.slice(before.findLastIndex(({ type }) => type === 'battle-opened'));
  return [...fought.filter((event) => !news.includes(event)), ...news];
}

/** A turn that opened on the table, after a battle, is told again from its beginning. */
export function newsOf({ news: missed, log, view, solo }: Screen<BlockTypes>): readonly Event[] {
  const news = solo ? withWholeBattles(missed, log) : missed;
  const opening = log.slice(log.findLastIndex(({ type }) => type === 'turn-began'));
  const opensNow = opening[0]?.side === view.viewer && news.some((event) => opening.includes(event));
  return opensNow && !opening.some(({ type }) => type === 'moved')
    ? [...news.filter((event) => !opening.includes(event)), ...opening]
    : news;
}

/** The opening of a turn is not worth a page of its own, if it is all the news there is. */
const isRoutine = ({ type }: Event) => type === 'turn-began' || type === 'cap-rolled';

/** Against the computer, what belongs to a battle in progress is read on its board. */
export function isWorthAPage(
  { view, solo }: Screen<BlockTypes>,
  news: readonly Event[],
  lines: readonly Line[],
  { isLive, shown }: BattleControls,
): boolean {
  if (view.result || (solo && lines.every(({ heading }) => heading))) return false;
  const onTheBoard = (event: Event) => solo && isLive && shown?.events.includes(event);
  return news.some((event) => !onTheBoard(event) && (event.side !== view.viewer || !isRoutine(event)));
}

/** The enemy's last turn, until the viewer has moved in his own. An attack still to be fought has its own arrow. */
export function trailOf({ log, view }: Screen<BlockTypes>): readonly Event[] {
  const began = log.findLastIndex(({ type, side }) => type === 'turn-began' && side !== view.viewer);
  const since = log.slice(Math.max(0, began));
  if (since.some(({ type, side }) => type === 'moved' && side === view.viewer)) return [];
  return since.filter((event) => view.active === view.viewer || event.type !== 'moved' || !event.attack);
}

/** A battle's one line is made from all of its events, so its last round alone has none. */
export function verdictOf({ latest, recent }: PanelProps, events: readonly Event[]) {
  const ends = events.some(({ type }) => type === 'battle-ended') && !latest.some(({ onOpen }) => onOpen);
  return ends ? recent.filter(({ onOpen }) => onOpen).slice(-1) : [];
}
