// Shorthand for writing a guided game.
import type { AreaId } from '../../engine/map';
import type { Cue } from './guide';

export type { Guide, Step } from './guide';

type Only = Pick<Cue, 'under' | 'picked' | 'inDialog'>;

/** Asks for a press of the button whose words begin so. */
export const press = (words: string, say: string, only?: Only): Cue => ({ press: words, say, ...only });

/** Asks for a tap on the area with this id. */
export const tap = (area: string, say: string, only?: Only): Cue => ({ tap: area, say, ...only });

/** A step's action that does not depend on the view. */
export function just<const Action>(action: Action): () => Action {
  return () => action;
}

/** Finds an area by its id in the map's file. */
export function areaFinder({ areas }: { areas: readonly { id: string }[] }): (id: string) => AreaId {
  return (id) => areas.findIndex((area) => area.id === id);
}
