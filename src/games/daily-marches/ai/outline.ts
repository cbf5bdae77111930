// What the parts of the score are all described from. It is made for every position tried, so its loops are plain.
import { bySide, type BySide, type Side } from '../../../engine/side';
import { threatTo } from './gains';
import { awayFrom, chanceToReach, type Force, type Goal, type Survey } from './survey';

export interface Placed {
  force: Force;
  /** The strength that could be brought against it, and that which defends its hex. */
  threat: number;
  stack: number;
  /** How strongly all the goals together draw it. */
  pulls: number;
}

export interface Outline {
  survey: Survey;
  placed: BySide<Placed[]>;
  /** The share of each side's marches that are left today. */
  fresh: BySide<number>;
}

export const pullOf = (goal: Goal, reaches: number, points: number) =>
  (goal.worth * reaches * 16) / ((4 + points) * (4 + points));

function placedOf(survey: Survey, side: Side): Placed[] {
  const forces = survey.forces[side];
  const placed = forces.map((force) => {
    let stack = 0;
    for (const other of forces) if (other.hex === force.hex) stack += other.defence;
    return { force, threat: threatTo(survey, side, force.hex), stack, pulls: 0.01 };
  });
  for (const goal of survey.goals) {
    const away = survey.distances[side].to(goal.hexes);
    for (const each of placed) {
      const points = awayFrom(away, each.force.hex);
      each.pulls += pullOf(goal, chanceToReach(each.force.range, points), points);
    }
  }
  return placed;
}

function freshnessOf(forces: readonly Force[]): number {
  let left = 0;
  let all = 1;
  for (const { attack, marches } of forces) {
    left += attack * marches;
    all += attack * 4;
  }
  return left / all;
}

export const outlineOf = (survey: Survey): Outline => ({
  survey,
  placed: bySide((side) => placedOf(survey, side)),
  fresh: bySide((side) => freshnessOf(survey.forces[side])),
});
