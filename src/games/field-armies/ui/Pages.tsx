import {
  BookOpen,
  Boxes as BoxesIcon,
  CalendarDays,
  GalleryHorizontalEnd,
  Mail,
  ScrollText,
  Trophy,
} from 'lucide-preact';
import type { FieldArmyTypes } from '../rules';
import type { Match } from '../../../play/match';
import type { Event } from '../rules/events';
import { ruleOf } from '../rules/special';
import { Dialog } from '../../../ui/common/Dialog';
import { GameMenu } from '../../../ui/game/GameMenu';
import { Log } from '../../../ui/game/Log';
import { Boxes } from './Boxes';
import { Briefing } from './Briefing';
import type { PanelProps } from './panel-props';
import { Dispatch } from './Dispatch';
import { CardsInPlay } from './EventCard';
import { narrate } from './narrate';
import { Score } from './Score';
import { TurnTrack } from './TurnTrack';

const PAGES = [
  { name: 'Field Army Boxes', icon: BoxesIcon },
  { name: 'Dispatch', icon: Mail },
  { name: 'Cards in play', icon: GalleryHorizontalEnd },
  { name: 'Turn track', icon: CalendarDays },
  { name: 'Score', icon: Trophy },
  { name: 'Log', icon: ScrollText },
  { name: 'The campaign', icon: BookOpen },
] as const;

export type Page = 'Menu' | (typeof PAGES)[number]['name'];

interface Props {
  page: Page;
  match: Match<FieldArmyTypes>;
  context: PanelProps;
  log: readonly Event[];
  open: (page: Page | null) => void;
}

/** The menu, and the pages of reference behind it. */
export function Pages({ page, match, context, log, open }: Props) {
  const { scenario, board, view, finalViews } = context;
  const close = () => open(null);
  if (page === 'Menu') {
    const pages = PAGES.filter(({ name }) => name !== 'Field Army Boxes' || view.own || finalViews)
      .filter(({ name }) => name !== 'Dispatch' || (view.own && ruleOf(scenario, 'dispatches')))
      .filter(({ name }) => name !== 'Cards in play' || board.laid.length > 0)
      .map((each) => ({ ...each, open: () => open(each.name) }));
    return <GameMenu match={match} view={view} pages={pages} onClose={close} />;
  }
  if (page === 'Log') return <Log lines={narrate(scenario, log)} onClose={close} />;
  return (
    <Dialog title={page} onClose={close}>
      {page === 'Field Army Boxes' &&
        (finalViews ? Object.values(finalViews) : [view]).map(
          (each) =>
            each.own && <Boxes key={each.viewer} context={{ ...context, view: each }} own={each.own} />,
        )}
      {page === 'Dispatch' && view.own && view.viewer !== 'table' && (
        <Dispatch context={context} side={view.viewer} own={view.own} log={log} />
      )}
      {page === 'Cards in play' && <CardsInPlay scenario={scenario} board={board} />}
      {page === 'Turn track' && <TurnTrack context={context} />}
      {page === 'Score' && <Score scenario={scenario} board={board} />}
      {page === 'The campaign' && <Briefing scenario={scenario} />}
    </Dialog>
  );
}
