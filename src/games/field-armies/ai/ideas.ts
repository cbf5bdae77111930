// Strategies of one idea. Each has its own notion of a good position, and otherwise plays like `normal`.
import { at, best, sum } from '../../../engine/lists';
import { distancesFrom } from '../../../engine/map';
import { sleighsOf } from '../rules/state';
import type { Style } from '../../../ai/general';
import { type Appraiser, appraiser, citiesIn } from './appraise';
import { fieldOf } from './field';
import type { Position } from './position';
import type { Survey } from './survey';

export function fixation(style: Style, survey: Survey, base: Position): Appraiser | null {
  const { scenario, board, side, home } = survey;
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
    default:
      return null;
  }
}
