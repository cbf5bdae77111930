import { useEffect } from 'preact/hooks';
import type { Move } from '../rules/actions';
import { routesFor } from '../rules/routes';
import type { ArmyId, Board, Box } from '../rules/state';
import type { PanelProps } from './panel-props';

const known = new WeakMap<Board, Map<ArmyId, Move[]>>();

/** An army's routes are wanted at every tap of an order, and take longer to find than all the rest of it. */
export function routesOf({ scenario, board }: PanelProps, army: ArmyId, detach?: Box): Move[] {
  if (detach) return routesFor(scenario, board, army, detach);
  const armies = known.get(board) ?? new Map<ArmyId, Move[]>();
  const routes = armies.get(army) ?? routesFor(scenario, board, army);
  known.set(board, armies.set(army, routes));
  return routes;
}

/** Long enough for the map to have been drawn. */
const LULL_MS = 500;

/** Finds them while the player is still choosing an army. */
export function useRoutesAhead(context: PanelProps, armies: readonly ArmyId[]): void {
  useEffect(() => {
    const timers = armies.map((army, nth) => setTimeout(() => routesOf(context, army), LULL_MS + 40 * nth));
    return () => timers.forEach(clearTimeout);
  }, [context.board, armies.length]);
}
