// The orders that are worth a thought.
import { best, lastOf } from '../../../engine/lists';
import { isDefended } from '../rules/ground';
import { SEND_RP } from '../rules/movement';
import { routesFor } from '../rules/routes';
import { type Board, freeSleigh, sleighAt } from '../rules/state';
import { costOf, MOST_TO_SAIL } from '../rules/travel-costs';
import { detachments } from './detachments';
import { type Field, fieldOf } from './field';
import { joined, type Order, withBox } from './outcomes';
import type { Force, Position } from './position';
import { postings } from './postings';
import { type Route, shortlist } from './shortlist';
import type { Survey } from './survey';

export interface Option {
  order: Order;
  rp: number;
}

export function optionsFor(survey: Survey, position: Position, force: Force, budget: number): Option[] {
  const { scenario, board, temper } = survey;
  const { box, side } = force;
  // No march is too long to win back the capital.
  const isLastChance = side === 'union' && board.grip.confederate > 0;
  const range = isLastChance ? budget : Math.min(budget, temper.range);
  const routes = cheapest(survey, boardFor(board, force, range), force);
  const carries = ({ order }: Route, units: number) => order.way !== 'sea' || units <= MOST_TO_SAIL;
  const field = fieldOf(scenario.map, position);
  const open = routes.filter((route) => carries(route, force.might.units));
  const options: Option[] = shortlist(survey, field, force, open, temper.breadth);
  if (!box) return options;
  options.push(
    ...rally(survey, field, force, open).filter(
      (route) => !options.some(({ order }) => order === route.order),
    ),
  );

  if (temper.detaches && freeSleigh(board, side) !== undefined) {
    const worthwhile = routes.filter(({ order: { way, path } }) => {
      const goal = lastOf(path);
      // A detachment cannot attack from its parent's area.
      if (isDefended(board, side, goal)) return way !== 'foot' || path.length > 2;
      return scenario.cities.has(goal) || !!sleighAt(board, goal);
    });
    for (const detach of detachments(survey, force, box)) {
      const possible = worthwhile.filter(
        (route) =>
          carries(route, detach.units.length) &&
          (detach.units.length === 1 ||
            route.order.way === 'sea' ||
            route.order.path.at(-1) === scenario.capital),
      );
      const party = withBox(survey, force, detach);
      for (const { order, rp } of shortlist(survey, field, party, possible, temper.breadth / 2)) {
        options.push({ order: { ...order, detach }, rp });
      }
    }
  }
  return temper.detaches && range >= SEND_RP
    ? [...options, ...postings(survey, position.forces, force)]
    : options;
}

/** The board with the army where it is imagined to be, and only so many RP to spend. */
function boardFor(board: Board, { id, side, area }: Force, left: number): Board {
  return {
    ...board,
    accounts: { ...board.accounts, [side]: { ...board.accounts[side], left } },
    sleighs: board.sleighs.map((sleigh) => (sleigh?.id === id ? { ...sleigh, area } : sleigh)),
  };
}

/** Every attack, and the cheapest way to each other area. Neutral Kentucky is left alone. */
function cheapest({ scenario }: Survey, board: Board, { id, side }: Force) {
  const attacks: Route[] = [];
  const marches = new Map<number, Route>();
  for (const order of routesFor(scenario, board, id)) {
    const goal = lastOf(order.path);
    if (board.control[goal] === null) continue;
    const rp = costOf(scenario, board, side, order.way, order.path);
    if (isDefended(board, side, goal)) attacks.push({ order, rp });
    else if (rp < (marches.get(goal)?.rp ?? Infinity)) marches.set(goal, { order, rp });
  }
  return [...attacks, ...marches.values()];
}

/** The merger that would make the strongest battlefield, which a glance at the map would pass over. */
function rally(
  survey: Survey,
  { standing }: Field,
  { box, might }: Force,
  routes: readonly Route[],
): Route[] {
  const mergers = routes.flatMap((route) => {
    const host = standing[lastOf(route.order.path)];
    const both = host && box && joined(survey, host, box);
    return both ? { route, gain: both.might.value - Math.max(host.might.value, might.value) - route.rp } : [];
  });
  const merger = best(mergers, ({ gain }) => gain);
  return merger ? [merger.route] : [];
}
