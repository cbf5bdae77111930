import { useMemo, useState } from 'preact/hooks';
import type { RulesetTypes } from '../../engine/ruleset';
import type { Side } from '../../engine/side';
import { peopleIn } from '../../storage/seating';
import { useBack } from '../common/back';
import type { BoardProps } from './game-screens';
import type { PanelProps, Selection } from './panel-props';

export type { BoardProps };
export type Screen<T extends RulesetTypes> = BoardProps<T>['screen'];

/** What every game's screen keeps track of. A game reads it, and hands it to `GameBoard`. */
export interface BoardState<T extends RulesetTypes, S extends Selection = Selection> extends BoardProps<T> {
  /** The kit's part of a panel's props. */
  panelProps: Omit<PanelProps<T, S>, 'latest'>;
  /** Whether the player has selected anything since the last action. */
  touched: boolean;
  /** Nobody at this device is playing. */
  watching: boolean;
  /** The name of the open page, or "Menu". */
  page: string | null;
  openPage: (name: string | null) => void;
  /** The view or the news that was last put away. The next action brings a new one. */
  read: object | null;
  markRead: (notice: object) => void;
  passOn: () => void;
  peek: (side: Side) => void;
}

/** `untouched` is the selection that each view opens with. Every field of a selection is optional. */
export function useBoard<T extends RulesetTypes, S extends Selection>(
  { match, screen }: BoardProps<T>,
  untouched: S,
): BoardState<T, S> {
  const { view, decision, solo, interlude, suggestion } = screen;
  const [page, openPage] = useState<string | null>(null);
  const [read, markRead] = useState<object | null>(null);

  const [made, setMade] = useState<{ view: object; selection: S } | null>(null);
  const touched = made?.view === view;
  const selection = touched ? made.selection : untouched;
  const select = (next: S) => setMade({ view, selection: next });
  useBack(Object.values(selection).some((part) => part !== undefined) && (() => select({} as S)));

  // The fog lifts only when the last move has been shown.
  const over = view.result !== null && !interlude;
  const finalViews = useMemo(() => (over ? match.finalViews() : null), [over]);

  return {
    match,
    screen,
    panelProps: {
      scenario: match.scenario,
      view,
      finalViews,
      choices: decision?.choices ?? [],
      selection,
      select,
      act: (...actions) => void match.act(...actions),
      undo: screen.canUndo ? () => void match.undo() : null,
      suggest: decision && !suggestion ? () => void match.suggest() : null,
      notes: match.notes.of(view.viewer),
      log: screen.log,
      solo,
    },
    touched,
    watching: peopleIn(match.seats.seating).length === 0,
    page,
    openPage,
    read,
    markRead,
    passOn: () => match.passOn(),
    peek: (side) => match.peek(side),
  };
}
