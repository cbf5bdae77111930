import type { Choice, Pick, PickBounds } from '../../../engine/decision';
import type { Action } from './actions';

export const only = (action: Action): Choice<Action> => ({ kind: 'action', action });

export const PASS = only({ type: 'pass' });

/** The `piece` of a menu that belongs to no one army. */
const NO_ARMY = -1;

export const menu = (actions: () => Action[], piece = NO_ARMY): Choice<Action> => ({
  kind: 'menu',
  piece,
  actions,
});

/** A pick whose suggestion is worked out only if it is read. */
export class LazyPick implements Pick<Action> {
  readonly kind = 'pick';
  readonly #suggest: () => readonly number[];
  #suggested?: readonly number[];

  constructor(
    readonly pool: PickBounds['pool'],
    readonly least: number,
    readonly most: number,
    suggest: () => readonly number[],
    readonly action: Pick<Action>['action'],
  ) {
    this.#suggest = suggest;
  }

  get suggested(): readonly number[] {
    return (this.#suggested ??= this.#suggest());
  }
}
