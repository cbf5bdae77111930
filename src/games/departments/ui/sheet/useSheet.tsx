import { Newspaper } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { EventList, type Line } from '../../../../ui/kit/EventList';
import type { Panels } from '../../../../ui/kit/GameBoard';
import type { Page } from '../../../../ui/kit/Pages';
import type { Panel } from '../../../../ui/kit/panel';
import type { PanelProps, Prompt } from '../../../../ui/kit/panel-props';
import type { PanelSpec } from '../../../../ui/kit/sheet-panel';
import type { BoardState } from '../../../../ui/kit/useBoard';
import type { DepartmentTypes } from '../../rules';
import type { Event } from '../../rules/events';
import type { View } from '../../rules/state';
import { narrate } from '../narrate';

/** What the board is given of the report, the playing of the days and the battles. */
export interface TurnSheet {
  /** The top of the panel that has Seal. */
  report: Pick<PanelSpec<never, never>, 'title' | 'heading' | 'more' | 'scene' | 'reading'>;
  /** What must be read before anything else. */
  notice: Panel | null;
  /** What the map is to draw: the view, or a day of the fortnight. */
  shown: View;
  moves: readonly Event[];
  /** The day that is being played. */
  date: string | null;
  battle: ((prompt: Prompt | null) => ComponentChildren) | null;
  page: Page;
  spoken: readonly Line[];
  interlude: Panels<DepartmentTypes>['interlude'];
}

export function useSheet(
  { screen }: Omit<BoardState<DepartmentTypes>, 'panelProps'>,
  {
    scenario,
    view,
    log,
  }: Pick<
    PanelProps<DepartmentTypes>,
    'scenario' | 'view' | 'log' | 'selection' | 'select' | 'act' | 'suggest' | 'notes'
  >,
): TurnSheet {
  const lines = narrate(
    scenario,
    log.filter(({ turn }) => turn === view.turn - 1),
    view.viewer,
  );
  const more = <EventList lines={lines} />;
  return {
    report: { title: 'Your report', more },
    notice: null,
    shown: view,
    moves: screen.latest,
    date: null,
    battle: null,
    page: { name: 'The last report', icon: Newspaper, body: more },
    spoken: lines,
    interlude: { dwell: 0, lines: [], aside: null },
  };
}
