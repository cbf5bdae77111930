// The parts of the score that each unit earns for itself, by where and how it ends.
import { edge, level, type Part } from '../../../ai/value';
import { at } from '../../../engine/lists';
import { enemyOf } from '../../../engine/side';
import { endsOnPass } from '../rules/day';
import { leaderHex } from '../rules/units';
import { type Outline } from './outline';
import { awayFrom, chanceToReach, gap, type Goal } from './survey';

export function unitParts({ survey, placed, fresh }: Outline, goal: Goal, stake: number): Part[] {
  const { scenario, board, forces, distances, axes, daysLeft } = survey;
  const { side, kind } = goal;
  const enemy = enemyOf(side);
  const away = distances[side].to(goal.hexes);
  const counted = scenario.unitsOf[side].filter((id) => {
    const { arm, size } = at(scenario.units, id);
    return arm === 'infantry' && (kind === 'each' || size === 'division');
  });
  return counted.map((id): Part => {
    const own = placed[side].find(({ force }) => force.id === id);
    if (!own) return { kind, stake, amount: 0, range: 0, inputs: [] };
    const { force, threat, stack } = own;
    const { unit } = force;
    const points = awayFrom(away, force.hex);
    let blocking = 0;
    let nearest = 12;
    for (const other of forces[enemy]) {
      nearest = Math.min(nearest, gap(other.at, force.at));
      if (awayFrom(away, other.hex) < points)
        blocking += other.defence / Math.max(1, gap(other.at, force.at) - 1);
    }
    const led = scenario.leaders.some(({ units }, leader) => {
      const place = axes[leaderHex(board, leader)];
      return place && units.includes(id) && gap(place, force.at) <= 3;
    });
    // prettier-ignore
    const inputs = [
      Number(points === 0), level(points, 3), Math.min(2, points / 12), chanceToReach(force.range, points), force.marches / 4,
      Number(unit.exhausted), Number(unit.disorganised), Number(unit.demoralised), Number(led), level(force.attack, 4),
      level(blocking, force.attack + 1), edge(threat, stack), Number(nearest === 1), nearest / 12,
      fresh[side], fresh[enemy], level(daysLeft, 1), Number(endsOnPass(scenario, side)),
    ];
    const amount = points > 0 ? 0 : kind === 'fresh' ? 5 - unit.fatigue : Number(!unit.demoralised);
    return { kind, stake, amount, range: kind === 'fresh' ? 3 : 1, inputs };
  });
}
