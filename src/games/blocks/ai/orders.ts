import { at, best } from '../../../engine/lists';
import type { Action } from '../rules/actions';
import { refusal } from '../rules/refusal';
import type { Scenario } from '../rules/scenario';
import { mayRush } from '../rules/special/approach-march';
import { callsOffered, openAreas } from '../rules/special/calls';
import { mayJoinExpedition } from '../rules/special/expedition';
import { idleCommand, isCavalry } from '../rules/state';
import { muster as musterBlock } from '../rules/pieces';
import { ownBlock, type View } from '../rules/view';
import { appraise } from './appraise';
import { muster } from './army';
import type { Board } from './board';
import { dispatches } from './dispatches';
import { Foresight } from './foresight';
import { loneAssaults } from './forlorn';
import { remounts } from './headquarters';
import { manoeuvresOn } from './manoeuvres';
import { type Means, optionsOn } from './options';
import { pieceOf } from './piece';
import { rivalsOf } from './rivals';
import type { Manoeuvre } from './scheme';
import { Search, type Tried } from './search';
import { withSpareCapSpent } from './spare-cap';
import { terrainOf } from './terrain';

const OUTNUMBERED = 1.5;

/** Probes are free, so they come before any plan: each into the largest hidden stack beside it. */
export function probeFor(scenario: Scenario, view: View): Action | undefined {
  const probes = view.own
    .filter(
      (block) =>
        isCavalry(block) &&
        block.status === 'afield' &&
        (scenario.grades ?? at(scenario.units, block.id).rating > 1),
    )
    .flatMap(({ id, area }) =>
      at(terrainOf(scenario).neighbours, area).map(
        (near) => ({ type: 'probe', block: id, area: near }) as const,
      ),
    )
    .filter((probe) => !refusal(scenario, view, probe));
  return best(probes, ({ area }) => view.backs.filter((back) => back.area === area).length);
}

/** A block is bought when having it, some turns from now, is worth more than its price. */
export function callFor(board: Board, view: View): Action | undefined {
  const { scenario, mover } = board;
  return callsOffered(scenario, view).find(({ block }) => {
    const call = scenario.calls.find((each) => each.block === block);
    const [area] = call ? openAreas(call, view) : [];
    if (!call || area === undefined) return false;
    const piece = pieceOf(scenario, { ...musterBlock(at(scenario.units, block)), area });
    const campAt = mover.campAt.map(() => null);
    const stronger = { ...mover, pieces: [...mover.pieces, piece], camps: [], campAt };
    const gain = appraise({ ...board, mover: stronger }) - appraise(board);
    return gain * (call.takes ? 1 : Math.min(1, mover.phases / 8)) > call.vp;
  });
}

/** Men lost on the road are worth it to an army that is badly outnumbered meanwhile. */
export function rushFor({ scenario, mover, waiter }: Board, view: View): Action | undefined {
  return mayRush(scenario, view) && waiter.mobile > OUTNUMBERED * mover.mobile ? { type: 'rush' } : undefined;
}

/** Orders that end the turn, with the cavalry that they bring to an expedition's start sent on it. */
function withExpedition({ scenario, mover, waiter }: Board, view: View, orders: Action[]): Action[] {
  if (!scenario.expedition || orders.at(-1)?.type !== 'end-orders') return orders;
  const riders = mover.pieces.filter(({ id, area }) => {
    const block = ownBlock(view, id);
    return block && !waiter.campAt[area] && mayJoinExpedition(scenario, view.turn, { ...block, area });
  });
  return orders.toSpliced(-1, 0, ...riders.map(({ id }): Action => ({ type: 'expedition', block: id })));
}

/** A search of the rest of the orders phase, from wherever it has got to. */
export function searchOn(board: Board, view: View): { search: Search; found: Tried; openings: Manoeuvre[] } {
  const command = view.command ?? idleCommand();
  const means: Means = {
    command,
    screened: view.screened,
    onward: ({ id }) => {
      const block = ownBlock(view, id);
      return block?.ordered ? block.onward : undefined;
    },
  };
  muster(board.mover);
  muster(board.waiter);
  const options = optionsOn(board, means);
  const manoeuvres = manoeuvresOn(board, options);
  const search = new Search(board, command, options, board.doctrine.budget);
  return { search, ...search.improve(manoeuvres) };
}

export function ordersFor(board: Board, view: View): Action[] {
  const { search, found, openings } = searchOn(board, view);
  const plans = board.doctrine.plans > 1 ? rivalsOf(board, search, found, openings) : [found];
  const plan = new Foresight(board, search).wisest(plans);
  search.layOut(plan);
  // A block that has already gone in cannot be called back.
  const hopeless = board.doctrine.seasoned
    ? loneAssaults(board).filter((area) => plan.scheme.some(({ attack, to }) => attack && to === area))
    : [];
  if (hopeless.length > 0) {
    search.layOut(search.idle);
    const overlooked = board.overlooked.map((already, area) => already || hopeless.includes(area));
    return ordersFor({ ...board, overlooked }, view);
  }
  muster(board.mover);
  muster(board.waiter);
  const orders = withSpareCapSpent(board, view, plan.scheme, dispatches(board, plan.scheme));
  return [...(board.doctrine.seasoned ? remounts(board) : []), ...withExpedition(board, view, orders)];
}
