import { at } from '../../../../engine/lists';
import { type AreaId, goalOf, shortestPath } from '../../../../engine/map';
import type { Action, Move } from '../../rules/actions';
import type { Event } from '../../rules/events';
import { marchTo } from '../../rules/long-march';
import { previewMove } from '../../rules/move-preview';
import { sizeRefusal } from '../../rules/move-refusal';
import { preferredRoute } from '../../rules/proposals';
import { type ArmyId, type Box, letterOf, type Sleigh, sleighOf } from '../../rules/state';
import { Destinations } from '../../../../ui/kit/destinations';
import type { Marches } from '../../../../ui/kit/next-legs';
import { objectionTo, type PanelProps, type Selection } from '../panel-props';
import { routesOf } from '../route-cache';
import { arrowOf } from '../scene';

/** An army that is too large to sail may still march to a port. */
export const withoutBarredVoyages = ({ view }: PanelProps, routes: readonly Move[]) =>
  routes.filter((route) => route.way !== 'sea' || sizeRefusal(view, route) !== 'too-many-to-sail');

/** By what stops the shortest march there. */
export function whyNoMarch(
  context: PanelProps,
  { id: army, area }: Sleigh,
  to: AreaId,
  detach?: Box,
): string {
  const path = shortestPath(context.scenario.map, area, to);
  const why = objectionTo(context, { type: 'move', army, way: 'foot', path, detach });
  return why ?? 'The way there lies through neutral Kentucky. March into it first.';
}

/** An army's end counts too, since a new one may take its letter. */
const isOrderTo = (army: ArmyId, event: Event) =>
  (event.type === 'moved' || event.type === 'merged' || event.type === 'destroyed') && event.army === army;

export function marchesOf(context: PanelProps): Marches<Action, Selection> {
  const { scenario, board, log } = context;
  const armyOf = (pieces: readonly ArmyId[]) => sleighOf(board, at(pieces, 0));
  return {
    destinations: new Destinations(context, {
      areaOf: (army) => board.sleighs[army]?.area,
      ordersOf: (army) => log.filter((event) => isOrderTo(army, event)).length,
    }),
    marchersOf({ area, pieces }) {
      const { id, markers } = armyOf(pieces);
      return markers > 0 ? { name: `Army ${letterOf(id)}`, picked: { area } } : null;
    },
    nextLeg({ pieces, to }) {
      const sleigh = armyOf(pieces);
      const routes = withoutBarredVoyages(context, routesOf(context, sleigh.id));
      const last = routes.filter((route) => goalOf(route) === to);
      const march =
        last.length > 0
          ? { leg: preferredRoute(scenario, board, last), turns: 1 }
          : marchTo(scenario, board, routes, to);
      if (!march) return whyNoMarch(context, sleigh, to);
      const { leg, turns } = march;
      const { rp, terms, joins, hunger, invadesKentucky, abandons } = previewMove(scenario, board, leg);
      return {
        action: leg,
        arrow: arrowOf(leg.path, leg.way, terms ? 'attack' : sleigh.side),
        cost: `${rp} RP`,
        turns,
        needsALook:
          joins !== null || !!(terms ?? hunger ?? objectionTo(context, leg)) || invadesKentucky || abandons,
      };
    },
  };
}
