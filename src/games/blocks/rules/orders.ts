import { at, lastOf } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import type { Move, Order } from './actions';
import { screen } from './cavalry';
import { removeDummies } from './dummies';
import { type Game, tell } from './game';
import { engage, leaveArea, takeControl } from './pieces';
import type { Scenario } from './scenario';
import { type Approach, type Block, blocksIn, type Command, isCavalry, isDummy, stands } from './state';

export const ENTRENCH_CAP = 1;
export const RAIL_LINKS = 8;
/** What the first and the second block to sail in a turn each cost. */
export const SEA_CAP = [2, 3];

/** How many links a block may go under an order. */
export function allowance({ units }: Scenario, block: Readonly<Block>, order: Order): number {
  switch (order) {
    case 'march':
    case 'feint':
      return at(units, block.id).moves;
    case 'paired':
      return at(units, block.id).moves - 1;
    case 'onward':
      return block.onward;
    case 'rail':
      return RAIL_LINKS;
    case 'shift':
    case 'sea':
      return 1;
  }
}

/** What would be left after these orders. The first block of a pair pays, and the second goes free. */
export function afterPaying(command: Readonly<Command>, orders: Move['orders']): Command {
  let { cap, pairOpen, railed, sailed } = command;
  for (const { order } of orders) {
    if (order === 'march' || order === 'rail' || (order === 'paired' && !pairOpen)) cap -= 1;
    if (order === 'sea') cap -= SEA_CAP[sailed++] ?? Infinity;
    if (order === 'paired') pairOpen = !pairOpen;
    if (order === 'rail') railed = true;
  }
  return { cap, pairOpen, railed, sailed, drafts: command.drafts };
}

export function approachAfter(block: Readonly<Block>, order: Order, path: Move['path']): Approach {
  const earlier = order === 'onward' ? block.approach : null;
  return {
    from: at(path, path.length - 2),
    links: path.length - 1 + (earlier?.links ?? 0),
    paired: earlier?.paired ?? order === 'paired',
    bySea: order === 'sea',
  };
}

export function move(game: Game, { orders, path }: Move): void {
  const { scenario, state } = game;
  const side = state.active;
  const from = at(path, path.length - 2);
  const to = lastOf(path);
  const links = path.length - 1;
  const enemies = blocksIn(state, to, enemyOf(side));
  const firstToAttack = enemies.length > 0 && blocksIn(state, to, side).length === 0;
  const { order: way } = at(orders, 0);
  const paid = afterPaying(state.command, orders);
  tell(game, {
    type: 'moved',
    side,
    path,
    by: way === 'rail' || way === 'sea' ? way : 'road',
    count: orders.length,
    attack: enemies.length > 0,
    own: { blocks: orders.map(({ block }) => block), cap: state.command.cap - paid.cap },
  });
  state.command = paid;

  const movers = orders.map(({ block: id, order }) => {
    const block = at(state.blocks, id);
    const unused = allowance(scenario, block, order) - links;
    leaveArea(game, block);
    for (let step = 1; step < links; step++) takeControl(game, block, at(path, step), false);
    block.area = to;
    block.ordered = true;
    block.onward = 0;
    block.approach = approachAfter(block, order, path);
    if (order !== 'rail') for (const hook of scenario.hooks.marched) hook(game, block);
    return { block, unused };
  });

  if (enemies.length > 0) {
    state.origins = [...state.origins, from];
    for (const { block } of movers) engage(game, block, to);
    if (enemies.some(stands)) return meetEnemy(game, to, enemies, firstToAttack);
    removeDummies(game, enemies);
    const cavalry = enemies.filter(isCavalry);
    if (cavalry.length === 0 || !screen(game, cavalry))
      for (const { block, unused } of movers) block.onward = unused;
  }
  for (const { block } of movers) takeControl(game, block, to, block.onward === 0);
}

/** That no screen was thrown tells the attacker that there is more here than cavalry. */
function meetEnemy(game: Game, area: AreaId, enemies: readonly Block[], firstToAttack: boolean): void {
  const trenchesTell = !game.scenario.units.some(isDummy);
  const plainToSee = enemies.some((enemy) =>
    enemy.faceUp ? stands(enemy) : enemy.entrenched && trenchesTell,
  );
  if (firstToAttack && !plainToSee) tell(game, { type: 'enemy-stood', side: game.state.active, area });
}

export function entrench(game: Game, block: Block): void {
  game.state.command.cap -= ENTRENCH_CAP;
  block.entrenched = true;
  block.ordered = true;
  tell(game, { type: 'entrenched', side: block.side, area: block.area, own: { block: block.id } });
}

/** Blocks that could have marched on, and did not, have now stopped. */
export function haltMarches(game: Game): void {
  for (const block of game.state.blocks) {
    if (block.onward === 0) continue;
    block.onward = 0;
    takeControl(game, block, block.area, true);
  }
}
