import type { Choice } from '../../../engine/decision';
import type { Action } from './actions';

export const only = (action: Action): Choice<Action> => ({ kind: 'action', action });

/** The `piece` of a menu that belongs to no one army. */
const NO_ARMY = -1;

export const menu = (actions: () => Action[], piece = NO_ARMY): Choice<Action> => ({
  kind: 'menu',
  piece,
  actions,
});
