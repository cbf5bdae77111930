// What each side can still do to the score, and how near its infantry is to doing it.
import type { NearGoal } from '../../../engine/goals';
import { hexDistance } from '../../../engine/hexes';
import { at, best } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf, type Side, SIDES } from '../../../engine/side';
import type { Scenario, ScoreLine } from './scenario';
import { type Board, MOST_FATIGUE, type UnitId } from './state';
import { canMarch, hexOf, isInfantry, onMap } from './units';
import { scoreOf } from './victory';
import { has, OCCUPIED, presenceOf } from './zones';

/** The hexes of a very good march. */
const STRIDE = 8;

/** Hexes are short, so a goal with no place would otherwise rank above any that is a march away. */
const PLACELESS = 4;

/** The side that a line does good to. */
export const favouredBy = ({ campaign: { victory } }: Scenario, { vp }: ScoreLine) =>
  vp > 0 ? victory.side : enemyOf(victory.side);

export const isControl = ({ goal }: ScoreLine) => goal?.sides.length === SIDES.length;

/** What a line counts, and the clause that qualifies it, if any. */
export const partsOf = ({ label }: ScoreLine) => label.split(/, (?=[a-z])/) as [string, string?];

/** What a side does to the one score: it adds to its own, or takes from the enemy's. */
export const payWords = ({ campaign: { victory } }: Scenario, side: Side, vp: number) =>
  `${side === victory.side ? '+' : 'enemy −'}${Math.abs(vp)} VP`;

/** How much better one board is than another for a side. */
export const gainOf = (scenario: Scenario, side: Side, before: Board, after: Board) =>
  (side === scenario.campaign.victory.side ? 1 : -1) * (scoreOf(scenario, after) - scoreOf(scenario, before));

/** The nearest of some hexes that one of these units could get to before the end. */
function nearestOf(scenario: Scenario, board: Board, units: readonly UnitId[], areas: readonly AreaId[]) {
  const daysLeft = scenario.campaign.turns - board.turn;
  const ways = units.flatMap((unit) => {
    const { hex: from, fatigue } = at(board.units, unit);
    const marches = Math.max(MOST_FATIGUE - fatigue, Number(canMarch(scenario, board, unit))) + 3 * daysLeft;
    const area = best(areas, (hex) => -hexDistance(scenario.hexes, from, hex));
    const links = area === undefined ? Infinity : hexDistance(scenario.hexes, from, area);
    return area !== undefined && links <= marches * STRIDE ? { area, from, links } : [];
  });
  return best(ways, ({ links }) => -links);
}

export function goalsOf(scenario: Scenario, board: Board, side: Side): NearGoal[] {
  const infantryOf = (each: Side) =>
    onMap(scenario, board, each).filter((unit) => isInfantry(scenario, unit));
  const [own, enemy] = [infantryOf(side), presenceOf(scenario, board, enemyOf(side))];
  const payOf = (vp: number, each = '') => payWords(scenario, side, vp) + each;
  function goalAt(areas: readonly AreaId[], goal: NearGoal, units = own): NearGoal[] {
    const way = nearestOf(scenario, board, units, areas);
    return way ? [{ ...goal, nearest: { ...way, defended: has(enemy, way.area, OCCUPIED) } }] : [];
  }

  const taken = scenario.objectives.flatMap((hex, index) => {
    const worth = gainOf(scenario, side, board, { ...board, control: board.control.with(index, side) });
    return goalAt([hex], { title: (place) => `Take ${place}`, pay: payOf(worth), worth });
  });
  const others = scenario.scoring.flatMap((line): NearGoal[] => {
    const { goal, losses } = line;
    const [label, note] = partsOf(line);
    const [worth, count] = [Math.abs(line.vp), line.count(scenario, board)];
    const helps = favouredBy(scenario, line) === side;
    if (isControl(line)) return [];
    if (!goal) {
      const title = losses ? 'Each enemy manpower destroyed' : label;
      return helps
        ? [{ title, note, pay: payOf(worth, losses ? '' : ' each'), worth: worth / PLACELESS }]
        : [];
    }
    if (helps && goal.each) {
      const outside = own.filter((unit) => !goal.hexes.includes(hexOf(board, unit)));
      return goalAt(
        goal.hexes,
        { title: label, note, pay: payOf(line.full ?? worth, ' each'), worth: 2 * worth },
        outside,
      );
    }
    if (helps) return count > 0 ? [] : goalAt(goal.hexes, { title: label, note, pay: payOf(worth), worth });
    const held = infantryOf(enemyOf(side)).map((unit) => hexOf(board, unit));
    const pay = payOf(worth * count, goal.each ? ' at most' : '');
    return goalAt(
      held.filter((hex) => goal.hexes.includes(hex)),
      {
        title: (place) => `Drive the enemy from ${place}`,
        note: label,
        pay,
        worth: worth * count,
      },
    );
  });
  return [...taken, ...others].filter(({ worth }) => worth > 0);
}
