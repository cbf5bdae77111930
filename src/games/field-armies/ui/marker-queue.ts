import { useEffect, useRef } from 'preact/hooks';
import { refusal } from '../rules/refusal';
import type { ArmyId } from '../rules/state';
import type { PanelProps } from './panel-props';

/** The sides place markers by turns. So of several asked for at once, one is placed each time the player is asked. */
export function useMarkerQueue({
  scenario,
  view,
  choices,
  act,
}: Pick<PanelProps, 'scenario' | 'view' | 'choices' | 'act'>) {
  const queue = useRef<readonly ArmyId[]>([]);
  const isAsked = choices.length > 0;

  function place([army, ...rest]: readonly ArmyId[]): void {
    queue.current = [];
    if (army === undefined || refusal(scenario, view, { type: 'marker', army })) return;
    queue.current = rest;
    act({ type: 'marker', army });
  }

  useEffect(() => {
    if (view.board.step !== 'markers') queue.current = [];
    else if (isAsked) place(queue.current);
  }, [view, isAsked]);
  return place;
}
