import { useRef } from 'preact/hooks';
import type { Selection } from './panel-props';

const NOTHING: Selection = {};

/** A selection lapses with its view. This carries one over an instruction, into the next view alone. */
export function useCarriedSelection<S extends Selection>(view: object) {
  const carried = useRef<{ from: object; to?: object; selection: S }>(null);
  if (carried.current && carried.current.from !== view) carried.current.to ??= view;
  const untouched = carried.current?.to === view ? carried.current.selection : (NOTHING as S);
  return { untouched, carry: (selection: S) => void (carried.current = { from: view, selection }) };
}
