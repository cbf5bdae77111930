// Attacks that leave a beaten enemy no road to retreat by.
import { at, unique } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Camp } from './army';
import type { Board } from './board';
import { lastLink, type Option, type Options } from './options';
import { isBarred } from './retreats';
import type { Manoeuvre } from './scheme';

/** There are never CAP to close more roads than this, and attack as well. */
const MOST_ROADS = 3;
const MOST_ATTACKERS = 4;

/** The strongest blocks attack by one road, and the weakest close the others. No one of these orders pays alone. */
export function envelopments(board: Board, options: Options): Manoeuvre[] {
  const { waiter, terrain } = board;
  const isQuarry = ({ area, foot, mobile }: Camp) => foot >= 0.5 && mobile >= 2 && !terrain.lastDitch[area];
  return waiter.camps.filter(isQuarry).flatMap(({ area }) => {
    const attacks = options.map((each) => each.filter(({ to }) => to === area));
    const exits = at(terrain.neighbours, area).filter((to) => !isBarred(board, to));
    return unique(attacks.flat().map(lastLink)).flatMap((road) => {
      const others = exits.filter((exit) => exit !== road);
      const cordon = cordonOf(board, options, attacks, others);
      if (!cordon) return [];
      const force = attacks.flatMap((each, place) => {
        const option = each.find((attack) => lastLink(attack) === road);
        return option && cordon.every((order) => order.place !== place) ? { place, option } : [];
      });
      return force.slice(0, MOST_ATTACKERS).map((_, last) => [...cordon, ...force.slice(0, last + 1)]);
    });
  });
}

/** A block for each exit, to stand in it or to attack from it. Null if one must stay open. */
function cordonOf(
  { mover, waiter }: Board,
  options: Options,
  attacks: Options,
  exits: readonly AreaId[],
): Manoeuvre | null {
  if (exits.length === 0 || exits.length > MOST_ROADS || exits.some((exit) => waiter.campAt[exit]))
    return null;
  const cordon: { place: number; option: Option }[] = [];
  for (const exit of exits) {
    const closing = (place: number) =>
      (at(mover.pieces, place).foot > 0
        ? at(attacks, place).find((each) => lastLink(each) === exit)
        : null) ?? at(options, place).find(({ to }) => to === exit);
    const place = options.findLastIndex(
      (_, each) => cordon.every((order) => order.place !== each) && closing(each),
    );
    const option = place < 0 ? undefined : closing(place);
    if (!option) return null;
    cordon.push({ place, option });
  }
  return cordon;
}
