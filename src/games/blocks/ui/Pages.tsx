import { BookOpen, ScrollText, Trophy, Users } from 'lucide-preact';
import type { BlockTypes } from '../rules';
import { SIDES } from '../../../engine/side';
import type { Match } from '../../../play/match';
import { Dialog } from '../../../ui/common/Dialog';
import { GameMenu } from '../../../ui/game/GameMenu';
import type { Line } from '../../../ui/game/EventList';
import { Log } from '../../../ui/game/Log';
import { Briefing } from './Briefing';
import { Forces } from './Forces';
import { Ledger } from './Ledger';
import type { PanelProps } from './panel-props';

const PAGES = [
  { name: 'Log', icon: ScrollText },
  { name: 'Victory points', icon: Trophy },
  { name: 'Forces', icon: Users },
  { name: 'The campaign', icon: BookOpen },
] as const;

export type Page = 'Menu' | (typeof PAGES)[number]['name'];

interface Props {
  page: Page;
  match: Match<BlockTypes>;
  context: PanelProps;
  log: readonly Line[];
  open: (page: Page | null) => void;
}

/** The menu, and the pages of reference behind it. */
export function Pages({ page, match, context: { view, finalViews }, log, open }: Props) {
  const { scenario } = match;
  const close = () => open(null);
  if (page === 'Menu') {
    const pages = PAGES.map((each) => ({ ...each, open: () => open(each.name) }));
    return <GameMenu match={match} view={view} pages={pages} onClose={close} />;
  }
  if (page === 'Log') return <Log lines={log} onClose={close} />;
  return (
    <Dialog title={page} onClose={close}>
      {page === 'Victory points' && (
        <Ledger scenario={scenario} view={view} decides={!view.result?.resigned} />
      )}
      {page === 'Forces' &&
        (view.viewer === 'confederate' ? SIDES.toReversed() : SIDES).map((side) => (
          <Forces key={side} scenario={scenario} view={finalViews?.[side] ?? view} side={side} />
        ))}
      {page === 'The campaign' && <Briefing scenario={scenario} />}
    </Dialog>
  );
}
