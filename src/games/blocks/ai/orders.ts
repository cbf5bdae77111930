// A choice for each block, turned into the game's actions.
import { at, sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Action, Move, Order } from '../rules/actions';
import type { Scenario } from '../rules/scenario';
import { mayJoinExpedition } from '../rules/special/expedition';
import { type Block, isCavalry, isDummy, isInfantry, stands } from '../rules/state';
import type { View } from '../rules/view';
import type { Layout } from './layout';
import type { Scheme } from './options';
import { TURN } from './position';
import type { Survey } from './survey';

/** A leader goes with the block of his camp that will be with most of the army. */
function leaderChanges(
  { scenario, view, side }: Survey,
  blocks: readonly Readonly<Block>[],
  scheme: Scheme,
): Action[] {
  const company = (index: number) =>
    sum(blocks, (block) =>
      at(scheme, blocks.indexOf(block)).to === at(scheme, index).to && isInfantry(block) ? block.sp : 0,
    );
  return scenario.leaders.flatMap(({ id: leader, side: whose }): Action | [] => {
    const mount = blocks.findIndex(({ id }) => whose === side && id === view.leaders[leader]);
    if (mount < 0 || view.step !== 'orders') return [];
    let chosen = mount;
    blocks.forEach((block, index) => {
      if (!isInfantry(block) || block.area !== at(blocks, mount).area) return;
      if (at(scheme, index).to !== at(scheme, chosen).to && company(index) > company(chosen)) chosen = index;
    });
    return chosen === mount ? [] : { type: 'lead', leader, block: at(blocks, chosen).id };
  });
}

const isByRoad = (order: Order) => order !== 'rail' && order !== 'sea';
const isSame = (a: Move['path'], b: Move['path']) =>
  a.length === b.length && a.every((area, step) => area === b[step]);

/** Attacks come last, since they may meet a screen. CAP that is left over buys the attackers a full march. */
export function ordersOf(
  survey: Survey,
  blocks: readonly Readonly<Block>[],
  scheme: Scheme,
  spare: number,
): Action[] {
  const actions = leaderChanges(survey, blocks, scheme);
  const moves: (Move & { orders: Move['orders'][number][]; attacks: boolean })[] = [];
  const last: Action[] = [];
  for (const [index, { order, to, path, attacks }] of scheme.entries()) {
    const { id: block } = at(blocks, index);
    if (
      survey.scenario.expedition &&
      mayJoinExpedition(survey.scenario, survey.view.turn, { ...at(blocks, index), area: to }) &&
      !attacks
    )
      last.push({ type: 'expedition', block });
    if (order === 'deploy') actions.push({ type: order, block, area: to });
    else if (order === 'entrench' || order === 'raid') actions.push({ type: order, block });
    else if (order !== 'stay') {
      const given = order === 'paired' && attacks && (spare -= 0.5) >= 0 ? 'march' : order;
      const mates =
        isByRoad(order) &&
        moves.find((move) => isByRoad(at(move.orders, 0).order) && isSame(move.path, path));
      if (mates) mates.orders.push({ block, order: given });
      else moves.push({ type: 'move', orders: [{ block, order: given }], path, attacks });
    }
  }
  for (const late of [false, true])
    for (const { type, orders, path, attacks } of moves)
      if (attacks === late) actions.push({ type, orders, path });
  return [...actions, ...last];
}

/** Whether all that is in an area could be cavalry or dummies. */
function mayGiveWay({ units }: Scenario, view: View, area: AreaId): boolean {
  const backs = view.backs.filter((back) => back.area === area);
  const light = units.filter(
    (unit) =>
      unit.side !== view.active &&
      !view.sightings[unit.id]?.lost &&
      (isDummy(unit) || (isCavalry(unit) && !backs.some((back) => back.entrenched))),
  );
  return backs.length <= light.length && !view.faces.some((face) => face.area === area && stands(face));
}

/** Orders that need a second look, if they meet only cavalry, are left open. */
export function wholeOrders(layout: Layout, scheme: Scheme, spare: number): Action[] {
  const { survey, blocks } = layout;
  const orders = ordersOf(survey, blocks, scheme, spare);
  if (survey.view.step === 'deployment') return [...orders, { type: 'end-deployment' }];
  const { view, scenario } = survey;
  const mayGoOn = scheme.some(
    ({ attacks, to, path }) =>
      attacks && path.length <= TURN && !view.stacks[survey.side][to] && mayGiveWay(scenario, view, to),
  );
  return mayGoOn ? orders : [...orders, { type: 'end-orders' }];
}
