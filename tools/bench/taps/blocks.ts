// A block game's orders, each by the fewest taps.
import { isDeepStrictEqual } from 'node:util';
import { at, best, lastOf } from '../../../src/engine/lists';
import type { BlockTypes } from '../../../src/games/blocks/rules';
import type { Action, Move } from '../../../src/games/blocks/rules/actions';
import { canMove } from '../../../src/games/blocks/rules/marches';
import { offersFor, ownBlocksAt, probesBy, waitingIn } from '../../../src/games/blocks/rules/offers';
import type { Scenario } from '../../../src/games/blocks/rules/scenario';
import { siteName } from '../../../src/games/blocks/rules/special/crossings';
import { holdsEnemy } from '../../../src/games/blocks/rules/move-refusal';
import { canFight, isCavalry } from '../../../src/games/blocks/rules/state';
import { today } from '../../../src/games/blocks/rules/today';
import { ownBlock, type View } from '../../../src/games/blocks/rules/view';
import { namesOf } from '../../../src/games/blocks/rules/words';
import { refusal } from '../../../src/games/blocks/rules/refusal';
import type { Entry, Order } from './script';
import { find, only, press, type Sight, type Tap } from './sight';

const pairedIn = ({ orders }: Move) => orders.filter(({ order }) => order === 'paired').length;

function offered(scenario: Scenario, view: View, action: Action): Action[] {
  if (action.type === 'probe') {
    const scout = probesBy(scenario, view, view.own).find(({ area }) => area === action.area)!;
    const stack = ownBlocksAt(view, ownBlock(view, scout.block)!.area);
    const able = stack.filter(({ id }) => !refusal(scenario, view, { ...action, block: id }));
    const picked = able.some(canMove) ? able.filter(canMove) : able;
    return [{ ...action, block: best(picked, ({ id }) => at(scenario.units, id).rating)!.id }];
  }
  if (action.type !== 'move') return [action];
  const movers = view.own.filter(({ id }) => action.orders.some(({ block }) => block === id));
  const ways = offersFor(today(scenario, view), view, movers).filter(({ to }) => to === lastOf(action.path));
  const likeness = ({ move }: { move: Move }) =>
    10 * Number(move.path.join() === action.path.join()) - Math.abs(pairedIn(move) - pairedIn(action));
  return [best(ways, likeness)!.move];
}

function tap(
  scenario: Scenario,
  sight: Sight,
  orders: readonly Order<BlockTypes>[],
  given: readonly Order<BlockTypes>[],
): Tap | undefined {
  const { action, view } = at(orders, 0);
  const names = namesOf(scenario);
  const areaOf = (block: number) => ownBlock(view, block)!.area;
  const onMap = (area: number): Tap => ({ kind: 'picking', area: at(scenario.map.areas, area).id });
  const [tiles, chips, buttons] = ['tile', 'chip', 'button'].map((wanted) =>
    only(sight, ({ shape }) => shape === wanted),
  );
  const tileOf = (block: number) => find(tiles, `${at(scenario.units, block).name},`);
  /** The blocks of this order and of those like it that follow. */
  const runOf = (alike: (next: Action & { block: number }) => boolean) => {
    const end = orders.findIndex(
      ({ action: next }) => next.type !== action.type || !('block' in next && alike(next)),
    );
    return orders
      .slice(0, end < 0 ? undefined : end)
      .flatMap(({ action }) => ('block' in action ? action.block : []));
  };

  function open(block: number): Tap | undefined {
    if (tileOf(block)) return undefined;
    const area = areaOf(block);
    const waiting = waitingIn(view);
    const next = waiting[(waiting.map(names.area).indexOf(sight.title) + 1) % waiting.length];
    return (
      press(chips, 'picking', new RegExp(`^${names.area(area)} ×?\\d`)) ??
      (sight.title === `To ${names.area(area)}` ? press(sight, 'picking', 'Pick there') : undefined) ??
      (next === area ? press(sight, 'picking', 'Next piece') : undefined) ??
      onMap(area)
    );
  }

  /** `among` are the blocks that would take the order if they were picked. */
  function pick(wanted: readonly number[], among: readonly { id: number }[]): Tap | undefined {
    const wrong = among.flatMap(({ id }) => {
      const tile = tileOf(id);
      return tile && tile.chosen !== wanted.includes(id) ? tile : [];
    });
    if (wrong.length === 0) return undefined;
    const afresh = wrong.length > wanted.length + 1 ? press(sight, 'picking', 'Pick none') : undefined;
    return afresh ?? { kind: 'picking', control: at(wrong, 0) };
  }

  /** Whether the stack's moves are on the map before it is picked. */
  function isMarked(area: number): boolean {
    const last = given.findLast(({ action }) => action.type === 'move')?.action;
    const next = waitingIn(view).length === 1 || (last?.type === 'move' && last.path[0] === area);
    return next && sight.title === 'Your orders' && sight.legend.includes('to attack');
  }

  function march(move: Move): Tap | undefined {
    const { path } = move;
    const blocks = move.orders.map(({ block }) => block);
    const paired = pairedIn(move);
    const pace = paired === 0 ? 'Full march' : paired === blocks.length ? 'All paired' : `${paired} of`;
    const route = path.length === 2 ? 'Direct' : `Via ${names.area(at(path, path.length - 2))}`;
    const by = move.orders.some(({ order }) => order === 'rail') ? 'By rail' : route;
    const change = [by, pace].map((words) => find(chips, words)).find((chip) => chip && !chip.chosen);
    const [from, goal] = [at(path, 0), lastOf(path)];
    const stack = ownBlocksAt(view, from).filter(canMove);
    const wayOf = (picked: typeof stack) =>
      offersFor(today(scenario, view), view, picked).find(({ to }) => to === goal)?.move;
    const going = wayOf(stack.filter(({ id }) => tileOf(id)?.chosen))?.orders.map(({ block }) => block);
    // An attack leaves behind by itself those that cannot make it.
    const among = stack.filter(
      (block) => !holdsEnemy(view, goal) || canFight(block) || blocks.includes(block.id),
    );
    // A drag may make the move at once, so it must be of the right blocks, by the way that comes first.
    const isOpen = !!tileOf(at(blocks, 0));
    const dragged = wayOf(isOpen ? stack.filter(({ id }) => tileOf(id)?.chosen) : stack);
    const isPlanned = isOpen && sight.title === `To ${names.area(goal)}`;
    const asks = dragged && holdsEnemy(view, goal);
    if (sight.drags && !isPlanned && (isDeepStrictEqual(dragged, move) || (asks && !isOpen)))
      return {
        kind: 'ordering',
        from: at(scenario.map.areas, from).id,
        area: at(scenario.map.areas, goal).id,
      };
    if (
      isMarked(from) &&
      wayOf(stack) &&
      !waitingIn(view).includes(goal) &&
      among.length <= 2 * blocks.length + 2
    )
      return onMap(goal);
    return (
      open(at(blocks, 0)) ??
      (going?.join() === blocks.join() ? undefined : (pick(blocks, among) ?? pick(blocks, stack))) ??
      (sight.title !== `To ${names.area(lastOf(path))}` ? onMap(lastOf(path)) : undefined) ??
      (change && { kind: 'picking', control: change }) ??
      press(buttons, 'confirming', /^(Attack|March|Shift|Go by rail)/)
    );
  }

  /** He says so once, if he will never withdraw from this battle. */
  function fightItOut(): Tap | undefined {
    const rest = orders.slice(1).map(({ action }) => action.type);
    const next = rest.find((type) => type !== 'fight-on' && type !== 'main-force');
    return next !== 'withdraw' && rest.slice(0, 2).includes('fight-on')
      ? press(sight, 'battle', 'Fight it out')
      : undefined;
  }

  switch (action.type) {
    case 'deploy': {
      const blocks = runOf((next) => 'area' in next && next.area === action.area);
      const here = ownBlocksAt(view, areaOf(action.block)).filter(({ id }) => tileOf(id));
      const wanted = here.filter(({ id }) => blocks.includes(id)).length;
      if (!tiles.controls.some(({ chosen }) => chosen) && 1 + here.length - wanted < wanted)
        return onMap(areaOf(action.block));
      return pick(blocks, view.own) ?? { ...onMap(action.area), kind: 'ordering' };
    }
    case 'end-deployment':
      return press(sight, 'ending', 'Ready');
    case 'replace':
      return { kind: 'confirming', control: lastOf(buttons.controls) };
    case 'move':
      return march(action);
    case 'probe': {
      const chip = press(sight, 'ordering', `Probe ${names.area(action.area)}`);
      const isBest = probesBy(scenario, view, view.own).some(
        ({ block, area }) => block === action.block && area === action.area,
      );
      return (sight.title === 'Your orders' && isBest ? chip : undefined) ?? open(action.block) ?? chip;
    }
    case 'lead':
      return (
        open(action.block) ??
        press(sight, 'ordering', `${names.leader(action.leader)} to ${names.block(action.block)}`) ??
        pick([action.block], view.own)
      );
    case 'entrench': {
      const area = areaOf(action.block);
      const blocks = runOf(({ block }) => areaOf(block) === area);
      const able = ownBlocksAt(view, area).filter(
        (each) => !isCavalry(each) && !refusal(scenario, view, { ...action, block: each.id }),
      );
      return open(action.block) ?? pick(blocks, able) ?? press(sight, 'ordering', 'Entrench');
    }
    case 'bridge': {
      const site = find(chips, siteName(scenario, at(scenario.crossings, action.crossing)));
      if (site)
        return site.chosen ? press(sight, 'confirming', 'Lay it') : { kind: 'picking', control: site };
      return press(sight, 'picking', 'Lay a pontoon') ?? press(buttons, 'picking', 'Close');
    }
    case 'end-orders':
      return (
        press(sight, 'confirming', 'Yes, end orders') ??
        press(sight, 'ending', 'End orders') ??
        press(buttons, 'ending', 'Close')
      );
    case 'no-reaction':
      return press(sight, 'battle', 'No reaction');
    case 'react':
      return (
        (tileOf(action.block)?.chosen ? undefined : pick([action.block], [{ id: action.block }])) ??
        press(buttons, 'battle', `To ${names.area(action.area)}`) ??
        onMap(action.area)
      );
    case 'fight':
      if (sight.title !== `Battle of ${names.area(action.area)}`) return onMap(action.area);
      return fightItOut() ?? press(sight, 'battle', 'Round one');
    case 'main-force':
      return press(sight, 'battle', new RegExp(`^From .*${names.block(action.block)}`));
    case 'fight-on':
      return fightItOut() ?? press(sight, 'battle', /^(Press on|Stand)/);
    case 'withdraw':
      return press(sight, 'battle', 'Withdraw');
    case 'retreat':
      return press(buttons, 'battle', `To ${names.area(action.area)}`);
    default:
      return undefined;
  }
}

export const blocks: Entry<BlockTypes> = {
  fields: 'turn active step blocks area sp entrenched ordered probed leaders command cap battle round'.split(
    ' ',
  ),
  grouped: (plan) =>
    plan.toSorted((a, b) => (a.type === 'deploy' && b.type === 'deploy' ? a.area - b.area : 0)),
  offered,
  tap,
};
