import { useLayoutEffect } from 'preact/hooks';
import type { FieldArmyTypes } from '../rules';
import { UNTOUCHED } from '../../../ui/kit/next-pieces';
import { type BoardProps, useBoard } from '../../../ui/kit/useBoard';
import type { Selection } from './panel-props';

/** The order that a consulting player is making, which waits for him behind any curtain. */
const begun = new WeakMap<object, Selection>();

/** The kit's state of the board, with a selection that lasts while a player takes the device to consult his boxes. */
export function useConsultingBoard(props: BoardProps<FieldArmyTypes>) {
  const { match, screen } = props;
  const { board, viewer } = screen.view;
  const consults = board.consulting && !screen.solo && viewer === board.active;
  const state = useBoard<FieldArmyTypes, Selection>(props, (consults && begun.get(match)) || UNTOUCHED);
  useLayoutEffect(() => {
    if (!consults) begun.delete(match);
  }, [consults]);
  useLayoutEffect(() => {
    if (consults) begun.set(match, state.panelProps.selection);
  });
  const openBoxes = (selection: Selection) => {
    begun.set(match, selection);
    state.panelProps.act({ type: 'consult' });
  };
  return { state, consults, openBoxes };
}
