// The short view: what the enemy can do in his next turn.
import type { AreaId } from '../../../engine/map';
import { banAgainst } from '../rules/special/bans';
import type { Camp } from './army';
import { assault } from './assault';
import type { Board } from './board';
import { type Piece, strongestFirst } from './piece';

/** An enemy camp's shortest way to a target. */
interface Column {
  camp: Camp;
  from: AreaId;
  links: number;
}

const INFANTRY_MARCH = 3;

/** The figures are good only until the next call. */
export interface Threats {
  /** For the mover's camps and the prizes, the chance that enemy infantry could be there after its next move. */
  blow: Float64Array;
  /** What the losses in each of those battles would be worth to the enemy, and the best of them. */
  toll: Float64Array;
  worst: number;
}

export function threatsOn(board: Board): Threats {
  const { mover, waiter } = board;
  const { targets, columns } = columnsOf(board);
  const threats = { blow: scratch.blow.fill(0), toll: scratch.toll.fill(0), worst: 0 };
  for (const area of targets) {
    const coming = columns[area] ?? [];
    columns[area] = null;
    const camp = mover.campAt[area];
    let chance = 0;
    for (const column of coming) chance = Math.max(chance, column.camp.foot);
    if (camp && camp.stands > 0) {
      const { win, exchange } = assault(board, waiter, attackersOf(board, coming, area), camp);
      threats.toll[area] = chance * exchange;
      threats.worst = Math.max(threats.worst, chance * exchange);
      chance *= win;
    }
    threats.blow[area] = chance;
  }
  return threats;
}

const scratch = {
  columns: [] as (Column[] | null)[],
  blow: new Float64Array(0),
  toll: new Float64Array(0),
  seen: new Int32Array(0),
  links: new Int32Array(0),
  queue: new Int32Array(0),
  search: 0,
};

/** The mover's camps and the prizes that enemy infantry can reach, and the ways there. A screen costs it a link. */
function columnsOf({ mover, waiter, terrain, prizesAt, doctrine }: Board) {
  const size = prizesAt.length;
  if (scratch.seen.length < size || scratch.search > 2 ** 30) {
    scratch.columns = prizesAt.map(() => null);
    scratch.blow = new Float64Array(size);
    scratch.toll = new Float64Array(size);
    scratch.seen = new Int32Array(size);
    scratch.links = new Int32Array(size);
    scratch.queue = new Int32Array(size);
    scratch.search = 0;
  }
  const { columns, seen, links, queue } = scratch;
  const targets: AreaId[] = [];
  for (const camp of waiter.camps) {
    if (camp.foot === 0 || waiter.phases === 0) continue;
    const march = Math.min(doctrine.sight, camp.pieces[0]?.foot ? camp.pieces[0].moves : INFANTRY_MARCH);
    const search = ++scratch.search;
    seen[camp.area] = search;
    links[camp.area] = 0;
    queue[0] = camp.area;
    for (let head = 0, tail = 1; head < tail; head++) {
      const from = queue[head] ?? 0;
      const gone = (links[from] ?? 0) + 1;
      for (const to of terrain.neighbours[from] ?? []) {
        if (seen[to] === search) continue;
        seen[to] = search;
        const post = mover.campAt[to];
        if (post || prizesAt[to]?.length) {
          const column = { camp, from, links: gone };
          if (columns[to]) columns[to].push(column);
          else {
            columns[to] = [column];
            targets.push(to);
          }
        }
        const spent = post ? gone + 1 : gone;
        if (spent >= march || post?.stands) continue;
        links[to] = spent;
        queue[tail++] = to;
      }
    }
  }
  return { targets, columns };
}

/** The strongest blocks that the enemy's CAP can bring, paired if there are too many to march singly. */
function attackersOf(board: Board, coming: readonly Column[], area: AreaId): Piece[] {
  const able: Piece[] = [];
  for (const { camp, from, links } of coming) {
    for (const piece of camp.pieces) {
      if (piece.sp === 0 || piece.moves < links) continue;
      if (board.bans.length > 0 && banAgainst(board.scenario, board, piece.id, area)) continue;
      piece.from = from;
      piece.links = links;
      piece.paired = piece.bySea = false;
      able.push(piece);
    }
  }
  if (coming.length > 1) able.sort(strongestFirst);
  const { cap } = board.waiter;
  if (able.length <= cap) return able;
  let halves = 2 * cap;
  return able.filter((piece, place) => {
    piece.paired = piece.links < piece.moves && halves <= able.length - place;
    return (halves -= piece.paired ? 1 : 2) >= 0;
  });
}
