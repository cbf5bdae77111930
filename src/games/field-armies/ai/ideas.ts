// Strategies of one idea. Each has its own notion of a good position, and otherwise plays like `normal`.
import { at, best, lastOf, sum } from '../../../engine/lists';
import { distancesFrom } from '../../../engine/map';
import { isDefended } from '../rules/ground';
import { freeSleigh, sleighAt, sleighsOf } from '../rules/state';
import type { Style } from '../../../ai/general';
import { type Appraiser, appraiser, citiesIn } from './appraise';
import { fieldOf } from './field';
import type { Order } from './outcomes';
import type { Force, Position } from './position';
import type { Survey } from './survey';

const SMALL_ARMY = 3;

export function fixation(style: Style, survey: Survey, base: Position): Appraiser | null {
  const { scenario, board, side, home, worth } = survey;
  const own = ({ forces }: Position) => forces.filter((force) => force.side === side);
  const cities = (position: Position) => citiesIn(survey, fieldOf(scenario.map, position));
  const marchLeft = (position: Position, goal: number) =>
    sum(
      own(position),
      ({ area, might }) => Math.min(at(distancesFrom(scenario.map, goal), area), 40) * might.units,
    );
  switch (style) {
    case 'sit-still': {
      const appraise = appraiser(survey, base);
      const stays = ({ id, area }: Position['forces'][number]) => board.sleighs[id]?.area === area;
      return (position) =>
        own(position).length === sleighsOf(board, side).length && own(position).every(stays)
          ? appraise(position)
          : -1e6;
    }
    case 'rush': {
      const prizes = [...scenario.cities].filter(([area]) => home[area] !== side);
      const [goal = 0] = best(prizes, ([, vp]) => vp) ?? [];
      return (position) =>
        cities(position) - marchLeft(position, goal) + sum(own(position), ({ might }) => might.units) * 20;
    }
    case 'great-stack': {
      const appraise = appraiser(survey, base);
      return (position) => {
        const stack = best(own(position), ({ might }) => might.units);
        return (
          appraise(position) + (stack ? stack.might.units * 4 - marchLeft(position, stack.area) * 0.3 : 0)
        );
      };
    }
    case 'raid':
      return (position) => cities(position) * 3;
    case 'hold-objectives': {
      const appraise = appraiser(survey, base);
      return (position) =>
        appraise(position) + sum(own(position), ({ area }) => Math.min(at(worth, area), 15)) / 2;
    }
    case 'take-empty':
    case 'split-up': {
      // Neither sees any good in a well-built army, or any cost in many.
      const appraise = appraiser({ ...survey, horizon: 0, upkeep: 0 }, base);
      const each = style === 'split-up' ? 2 : 0;
      return (position) => appraise(position) + cities(position) / 2 + own(position).length * each;
    }
    default:
      return null;
  }
}

/** Whether an order is any part of the idea. */
export function allows(style: Style, { board, worth }: Survey, force: Force, order: Order): boolean {
  if (order.type === 'send') return true;
  const goal = lastOf(order.path);
  const attacks = isDefended(board, force.side, goal);
  switch (style) {
    case 'hold-objectives':
      return !attacks && at(worth, goal) > 0;
    case 'take-empty':
      return !attacks && (order.detach?.units.length ?? force.might.units) <= SMALL_ARMY;
    case 'split-up': {
      const canSplit = (force.box?.commanders.length ?? 0) > 1 && freeSleigh(board, force.side) !== undefined;
      const isSmall = force.might.units <= SMALL_ARMY + 1;
      return sleighAt(board, goal)?.side !== force.side && (!!order.detach || isSmall || !canSplit);
    }
    default:
      return true;
  }
}
