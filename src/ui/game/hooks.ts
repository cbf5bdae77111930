import { useMemo, useRef, useState } from 'preact/hooks';
import type { AreaId } from '../../engine/map';
import type { RulesetTypes } from '../../engine/ruleset';
import { useBack } from '../back';
import type { BoardProps } from './game-screens';

/** A half-made choice lives in the screen alone, and lapses with the view that it was made in. */
export function useSelection<Selection>(view: object, untouched: () => Partial<Selection>) {
  const [made, setMade] = useState<{ view: object; selection: Partial<Selection> } | null>(null);
  const touched = made?.view === view;
  const selection = touched ? made.selection : untouched();
  const select = (next: Partial<Selection>) => setMade({ view, selection: next });
  useBack(Object.values(selection).some((part) => part !== undefined) && (() => select({})));
  return { selection, select, touched };
}

/** The map moves only when a panel has somewhere to show, and when there is a new `front`. */
export function useFocus(front: readonly AreaId[], wanted: readonly AreaId[] | undefined): readonly AreaId[] {
  const focus = useRef({ front, areas: front });
  if (focus.current.front !== front) focus.current = { front, areas: front };
  focus.current.areas = wanted ?? focus.current.areas;
  return focus.current.areas;
}

/** Both sides' views, once the game is over and its last move has been shown. */
export function useFinalViews<T extends RulesetTypes>({ match, screen }: BoardProps<T>) {
  const over = screen.view.result !== null && !screen.interlude;
  return useMemo(() => (over ? match.finalViews() : null), [over]);
}
