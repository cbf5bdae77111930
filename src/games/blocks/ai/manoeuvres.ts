import { at, best, unique } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { type Board, envelops } from './board';
import { envelopments } from './envelopments';
import { lastLink, type Option, type Options } from './options';
import type { Manoeuvre } from './scheme';

const RIDES = 8;

/** What is worth trying, the weightiest first: envelopments, joint attacks, whole stacks, and then single blocks. */
export function manoeuvresOn(board: Board, options: Options): Manoeuvre[] {
  const singles = options.flatMap((each, place) =>
    (at(board.mover.pieces, place).foot > 0 ? each : rides(each)).map((option) => [{ place, option }]),
  );
  if (!board.doctrine.concentrates) return singles;
  const traps = envelops(board) ? envelopments(board, options) : [];
  return [...traps, ...jointAttacks(board, options), ...stackMoves(board, options), ...singles];
}

export const movesInfantry =
  ({ mover }: Board) =>
  (manoeuvre: Manoeuvre) =>
    manoeuvre.some(({ place }) => at(mover.pieces, place).foot > 0);

/** Cavalry can go almost anywhere, and changes little by it, so only its most useful rides are weighed. */
function rides(options: readonly Option[]): Option[] {
  const quiet = options.filter(({ attack }) => !attack).sort((a, b) => b.bonus - a.bonus);
  const attacks = options.filter(({ attack, to }, place) => attack && options[place - 1]?.to !== to);
  return [...quiet.slice(0, RIDES), ...attacks];
}

/** The strongest two, three or more that can reach an enemy camp: by each road, and each by his own shortest. */
function jointAttacks({ waiter }: Board, options: Options): Manoeuvre[] {
  const attacks = options.map((each) => each.filter(({ attack }) => attack));
  return waiter.camps.flatMap(({ area }) => {
    const ways = attacks.map((each) => each.filter(({ to }) => to === area));
    const roads = unique(ways.flat().map(lastLink));
    const force = (pick: (each: Option[]) => Option | undefined) =>
      ways.flatMap((each, place) => {
        const option = pick(each);
        return option ? { place, option } : [];
      });
    const forces = roads.map((road) => force((each) => each.find((option) => lastLink(option) === road)));
    const shortest = force((each) => each[0]);
    if (unique(shortest.map(({ option }) => lastLink(option))).length > 1) forces.push(shortest);
    return forces.flatMap((all) => all.slice(1, 8).map((_, extra) => all.slice(0, extra + 2)));
  });
}

/** A stack's fighting blocks go together, with or without the weakest, or all dig in. */
function stackMoves({ mover }: Board, options: Options): Manoeuvre[] {
  return mover.camps.flatMap(({ pieces }) => {
    const free = pieces
      .filter(({ sp }) => sp > 0)
      .map((piece) => mover.pieces.indexOf(piece))
      .filter((place) => at(options, place).length > 1);
    const marchers = free.filter((place) => !at(mover.pieces, place).garrison);
    const digs = free.flatMap((place) =>
      at(options, place).flatMap((option) => (option.order === 'entrench' ? { place, option } : [])),
    );
    return [
      ...together(options, marchers),
      ...together(options, marchers.slice(0, -1)),
      ...digs.slice(1).map((_, extra) => digs.slice(0, extra + 2)),
    ];
  });
}

function together(options: Options, places: readonly number[]): Manoeuvre[] {
  const slowest = best(places, (place) => -at(options, place).length);
  if (slowest === undefined || places.length < 2) return [];
  const byRoad = (place: number, to: AreaId) =>
    at(options, place).find((option) => option.to === to && !option.attack && option.order !== 'rail');
  return unique(at(options, slowest).map(({ to }) => to)).flatMap((to) => {
    const manoeuvre = places.flatMap((place) => {
      const option = byRoad(place, to);
      return option ? { place, option } : [];
    });
    return manoeuvre.length === places.length ? [manoeuvre] : [];
  });
}
