// Plans that are unlike the best one, for a general who doubts his first judgement.
import { at, unique } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Board } from './board';
import { movesInfantry } from './manoeuvres';
import type { Manoeuvre } from './scheme';
import type { Search, Tried } from './search';

/** How many manoeuvres are tried as changes, and built on, for each plan wanted; and how many to fill a plan out. */
const [CHANGES, THEMES, FILLERS] = [10, 3, 20];
/** Plans are alike if they differ only by detachments of fewer SP than this. */
const DETACHMENT = 3;

/** Each is built round one manoeuvre, which is good on its own or as a change to the plan found. Best first. */
export function rivalsOf(
  board: Board,
  search: Search,
  found: Tried,
  openings: readonly Manoeuvre[],
): Tried[] {
  const { plans: wanted } = board.doctrine;
  const marches = openings.filter(movesInfantry(board));
  search.renew();
  const changes = search.rank(found, marches.slice(0, CHANGES * wanted), 0);
  const themes = unique(changes.flatMap((change, rank) => [change, at(marches, rank)]));
  const ownOrders = found.scheme.map((option, place) => [{ place, option }]);
  const plans = new Map([[outlineOf(board, found), found]]);
  for (const theme of themes.slice(0, THEMES * wanted)) {
    const changed = search.attempt(found, theme);
    const start = changed ?? search.attempt(search.idle, theme);
    if (!start) continue;
    const fillers = [...(changed ? [] : ownOrders), ...openings.slice(0, FILLERS)].filter((filler) =>
      filler.every(({ place }) => theme.every((order) => order.place !== place)),
    );
    const plan = search.combine(start, fillers, 0);
    const outline = outlineOf(board, plan);
    if (plan.value > (plans.get(outline)?.value ?? -Infinity)) plans.set(outline, plan);
  }
  return [...plans.values()].sort((a, b) => b.value - a.value).slice(0, wanted);
}

function outlineOf({ mover }: Board, { scheme }: Tried): string {
  const camps = new Map<AreaId, number>();
  scheme.forEach(({ to }, place) => {
    const { foot, sp } = at(mover.pieces, place);
    camps.set(to, (camps.get(to) ?? 0) + foot * sp);
  });
  return [...camps]
    .filter(([, sp]) => sp >= DETACHMENT)
    .map(([area, sp]) => `${area}:${Math.round(sp / (2 * DETACHMENT))}`)
    .sort()
    .join();
}
