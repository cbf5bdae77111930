import { clamp } from '../../../engine/clamp';
import { at, lastOf } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { isLostInFog } from '../rules/move-refusal';
import { type Path, railRoutes, type Roads, roadRoutes, seaRoutes } from '../rules/routes';
import { isPrized } from '../rules/scenario';
import { banAgainst } from '../rules/special/bans';
import { type Command, OFF_MAP } from '../rules/state';
import { isFriendly, suppliedAreas } from '../rules/supply';
import { type Board, stacksOn } from './board';
import { errandsOf } from './errands';
import { maximsOf } from './maxims';
import { NO_PATH, type Piece } from './piece';
import { FAR } from './terrain';

/** VP that a move must gain to be worth making, so that blocks do not shuffle to and fro. */
const FATIGUE = 0.03;
/** What a trench is worth before anyone threatens it. */
const TRENCH = 0.03;
/** The turns that a raid takes at the least. */
const SHORTEST_RAID = 2;

/** One thing that a block may be told to do. */
export interface Option {
  order: 'stay' | 'shift' | 'paired' | 'march' | 'onward' | 'rail' | 'sea' | 'entrench' | 'raid';
  path: Path;
  to: AreaId;
  attack: boolean;
  fed: boolean;
  /** VP that the board does not show: a raid's, a trench's, and the price of hunger and of needless marching. */
  bonus: number;
}

/** For each of the mover's pieces, what it may do. */
export type Options = readonly (readonly Option[])[];

export const lastLink = ({ path }: Option) => path[path.length - 2];

/** What the mover has left to give orders with. */
export interface Means {
  command: Readonly<Command>;
  screened: readonly AreaId[];
  /** The links left to a block that has had its order; undefined if it has had none. */
  onward: (piece: Piece) => number | undefined;
}

/** Staying as it is comes first. */
export function optionsOn(board: Board, means: Means): Option[][] {
  const { scenario, mover, waiter, control, doctrine } = board;
  const roads: Roads = { active: mover.side, stacks: stacksOn(board), control, screened: means.screened };
  const supplied = suppliedAreas(scenario, roads, mover.side);
  // A block takes the ordinary areas that it passes, so it is fed if they lead back to its side's lines.
  const isFed = (path: Path) => {
    for (let step = path.length - 1; step >= 0; step--) {
      const area = at(path, step);
      const passed = step < path.length - 1 && control[area] !== mover.side;
      if (passed && isPrized(scenario, area)) return false;
      if (supplied(area) || at(board.terrain.neighbours, area).some(supplied)) return true;
    }
    return false;
  };
  const foraging = scenario.rations?.side === mover.side;
  const hunger = doctrine.schooled && !foraging ? 0.04 * Math.min(mover.phases, 3) : 0;

  return mover.pieces.map((piece) => {
    const { area } = piece;
    if (area === OFF_MAP)
      return [{ order: 'stay', path: NO_PATH, to: area, attack: false, fed: true, bonus: 0 }];
    const inPlace = (order: Option['order'], bonus: number): Option => ({
      order,
      path: NO_PATH,
      to: order === 'raid' ? OFF_MAP : area,
      attack: false,
      fed: piece.fed,
      bonus:
        bonus -
        (supplied(area) ? 0 : piece.foot * hunger) +
        (order === 'raid' ? 0 : errandsOf(board, piece, area, 0)),
    });
    const options = [inPlace('stay', scouting(board, piece, area) + (piece.dug ? trench(board, piece) : 0))];
    const onward = means.onward(piece);
    const go = (order: Option['order'], path: Path) => {
      const to = lastOf(path);
      if (board.overlooked[to]) return;
      const attack = Boolean(waiter.campAt[to]);
      if (attack && (piece.sp === 0 || banAgainst(scenario, board, piece.id, to))) return;
      if (attack && isLostInFog(scenario, path, onward !== undefined)) return;
      const fed = order === 'sea' || foraging || isFed(path);
      const starves = piece.foot > 0 && !fed;
      const bonus =
        scouting(board, piece, to) -
        FATIGUE * (1 + path.length / 20) -
        (starves ? hunger : 0) +
        errandsOf(board, piece, to, order === 'rail' ? 0 : path.length - 1);
      options.push({ order: order === 'shift' && attack ? 'paired' : order, path, to, attack, fed, bonus });
    };

    for (const path of roadsWorthTaking(board, roads, area, doctrine.marches ? (onward ?? piece.moves) : 0)) {
      const links = path.length - 1;
      go(onward ? 'onward' : links === 1 ? 'shift' : links < piece.moves ? 'paired' : 'march', path);
    }
    if (onward !== undefined) return options;
    if (doctrine.marches && piece.foot > 0 && !means.command.railed) {
      for (const path of railRoutes(scenario, roads, area)) {
        if (!options.some(({ to }) => to === path.at(-1))) go('rail', path);
      }
    }
    if (doctrine.marches && piece.foot > 0 && mover.side === 'union' && isFriendly(roads, mover.side, area)) {
      for (const path of seaRoutes(scenario, area)) go('sea', path);
    }
    if (piece.foot === 0 && !piece.garrison) {
      if (scenario.raids && mover.phases >= SHORTEST_RAID)
        options.push(inPlace('raid', raiding(board, piece)));
    } else if (scenario.campaign.trenches && doctrine.schooled && !piece.dug) {
      options.push(inPlace('entrench', trench(board, piece)));
    }
    return options;
  });
}

/** Every way into an attack or through a town that pays, and the shortest to anywhere else. */
function roadsWorthTaking({ scenario, waiter, prizesAt }: Board, roads: Roads, from: AreaId, links: number) {
  const reached = new Set<AreaId>();
  const pays = (area: AreaId) =>
    at(prizesAt, area).some(({ kind, side }) => kind === 'inroad' && side === roads.active);
  return roadRoutes(scenario, roads, from, links).filter((path) => {
    const to = lastOf(path);
    const first = !reached.has(to);
    reached.add(to);
    return first || Boolean(waiter.campAt[to]) || path.slice(1, -1).some(pays);
  });
}

export function linksToEnemy({ terrain, waiter }: Board, area: AreaId): number {
  let links = FAR;
  for (const camp of waiter.camps)
    if (camp.foot > 0.5) links = Math.min(links, terrain.between(camp.area, area));
  return links;
}

/** Whether the enemy is two marches off or less, and has a turn to come. */
export const isExposed = (board: Board, { area }: Piece) =>
  board.waiter.phases > 0 && area !== OFF_MAP && linksToEnemy(board, area) <= 6;

const trench = (board: Board, piece: Piece) => (isExposed(board, piece) ? TRENCH : -TRENCH);

/** Cavalry is of use beside the enemy, where it can probe. */
function scouting(board: Board, { rating, foot }: Piece, area: AreaId): number {
  if (foot > 0 || rating < 2 || board.mover.phases === 0) return 0;
  return (0.06 * (rating - 1)) / Math.max(1, linksToEnemy(board, area));
}

/** A raid pays on a die, if the raider is back in time. */
function raiding(board: Board, { rating }: Piece): number {
  const inTime = clamp((board.mover.phases - 1) / 6);
  return (Math.min(rating, 6) / 6 + maximsOf(board).raid) * inTime - 0.02;
}
