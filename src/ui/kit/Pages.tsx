import { type LucideIcon, ScrollText } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import type { RulesetTypes } from '../../engine/ruleset';
import { Dialog } from '../common/Dialog';
import type { Line } from './EventList';
import { GameMenu } from '../game/GameMenu';
import { withAnswers } from '../standing/answers';
import { Log } from './Log';
import type { BoardState } from './useBoard';

/** A page of reference. */
export interface Page {
  name: string;
  icon: LucideIcon;
  /** False leaves it out of the menu. */
  body: ComponentChildren;
}

interface Props<T extends RulesetTypes> {
  state: BoardState<T>;
  pages: readonly Page[];
  log: () => readonly Line[];
}

/** The menu, and the pages behind it. */
export function Pages<T extends RulesetTypes>({ state, pages, log }: Props<T>) {
  const { match, screen, page, openPage } = state;
  const close = () => openPage(null);
  if (page === 'Menu') {
    const listed = [{ name: 'Log', icon: ScrollText }, ...pages.filter(({ body }) => body)];
    const entries = listed.map(({ name, icon }) => ({ name, icon, open: () => openPage(name) }));
    return <GameMenu match={match} view={screen.view} pages={entries} onClose={close} />;
  }
  if (page === 'Log') return <Log lines={withAnswers(log(), match)} onClose={close} />;
  const shown = pages.find(({ name }) => name === page);
  return shown ? (
    <Dialog title={shown.name} onClose={close}>
      {shown.body}
    </Dialog>
  ) : null;
}
