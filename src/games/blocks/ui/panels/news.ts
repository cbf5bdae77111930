import type { Event } from '../../rules/events';
import { type Line, withoutBareHeading } from '../../../../ui/kit/EventList';
import { onwardPanel, type Panel } from '../../../../ui/kit/panel-builders';
import { arrowsOf } from '../scene';

export function newsPanel(news: readonly Event[], lines: readonly Line[], onDone: () => void): Panel {
  const arrows = arrowsOf(news);
  const opens = arrows.length === 0 && news.some((event) => event.type === 'turn-began' && event.turn === 1);
  const title = opens ? 'The campaign opens' : 'Since you last looked';
  return {
    ...onwardPanel(title, withoutBareHeading(lines), 'Carry on', onDone),
    scene: arrows.length > 0 ? { arrows, focus: arrows.flatMap(({ path }) => path), centred: true } : {},
  };
}
