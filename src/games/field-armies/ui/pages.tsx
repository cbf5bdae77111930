import { Boxes as BoxesIcon, CalendarDays, GalleryHorizontalEnd, Mail } from 'lucide-preact';
import type { Event } from '../rules/events';
import { ruleOf } from '../rules/special';
import type { Page } from '../../../ui/kit/Pages';
import { Boxes } from './Boxes';
import { Dispatch } from './Dispatch';
import { CardsInPlay } from './EventCard';
import type { PanelProps } from './panel-props';
import { TurnTrack } from './TurnTrack';

export function pagesOf(context: PanelProps, log: readonly Event[]): Page[] {
  const { scenario, board, view, finalViews } = context;
  const { own, viewer } = view;
  const boxes = (finalViews ? Object.values(finalViews) : [view]).flatMap((each) =>
    each.own ? <Boxes key={each.viewer} context={{ ...context, view: each }} own={each.own} /> : [],
  );
  const dispatch = own && viewer !== 'table' && ruleOf(scenario, 'dispatches') && (
    <Dispatch context={context} side={viewer} own={own} log={log} />
  );
  const cards = board.laid.length > 0 && <CardsInPlay scenario={scenario} board={board} />;
  return [
    { name: 'Field Army Boxes', icon: BoxesIcon, body: boxes.length > 0 && boxes },
    { name: 'Dispatch', icon: Mail, body: dispatch },
    { name: 'Cards in play', icon: GalleryHorizontalEnd, body: cards },
    { name: 'Turn track', icon: CalendarDays, body: <TurnTrack context={context} /> },
  ];
}
