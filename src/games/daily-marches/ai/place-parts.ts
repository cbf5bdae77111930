// The parts of the score that hang on who ends in a place, or last entered it.
import { edge, level, type Part } from '../../../ai/value';
import { best } from '../../../engine/lists';
import { enemyOf, type Side } from '../../../engine/side';
import { type Outline, pullOf } from './outline';
import { awayFrom, chanceToReach, type Goal } from './survey';

/** How one side stands to a place. A force that other goals draw is less `bound` for this one. */
function claimOn({ survey, placed }: Outline, side: Side, goal: Goal) {
  const away = survey.distances[side].to(goal.hexes);
  const claim = {
    chance: 0.001,
    nearest: 99,
    spare: 0.001,
    inside: 0.001,
    near: 0.001,
    bound: 0.001,
    able: 0.001,
  };
  for (const { force, pulls } of placed[side]) {
    const points = awayFrom(away, force.hex);
    const reaches = chanceToReach(force.range, points);
    const ready = points === 0 ? force.defence : force.attack * reaches * (0.6 + 0.1 * force.marches);
    if (points === 0) claim.inside += force.defence;
    claim.near += (25 * ready) / (25 + points * points);
    claim.able += (20 * ready) / (20 + points);
    if (!force.infantry) continue;
    const share = pullOf(goal, reaches, points) / pulls;
    claim.bound += ready * share;
    claim.spare += reaches * share;
    claim.chance = Math.max(claim.chance, reaches);
    claim.nearest = Math.min(claim.nearest, points);
  }
  return claim;
}

/** `safety` is for `setPart`. */
export function placePart(
  outline: Outline,
  goal: Goal,
  stake: number,
): Part & { goal: Goal; safety: number } {
  const { scenario, board, daysLeft } = outline.survey;
  const { side, kind, hexes, line } = goal;
  const own = claimOn(outline, side, goal);
  const theirs = claimOn(outline, enemyOf(side), goal);
  const amount = line.count(scenario, board);
  // prettier-ignore
  const inputs = [
    Number(amount > 0), Number(kind === 'control'), Number(side === 'union'), level(hexes.length - 1, 3),
    level(daysLeft, 1), outline.fresh[side], outline.fresh[enemyOf(side)],
    own.chance, level(own.nearest, 8), level(own.spare, 1), Math.min(1, own.inside),
    theirs.chance, level(theirs.nearest, 8), level(theirs.spare, 1), Math.min(1, theirs.inside),
    edge(own.near, theirs.near), edge(own.bound, theirs.bound), edge(own.able, theirs.able),
    edge(own.inside, theirs.near), edge(theirs.inside, own.near), edge(theirs.nearest, own.nearest),
  ];
  const range = kind === 'control' ? 1 : Math.max(amount, goal.worth / Math.abs(line.vp));
  return {
    kind: 'place',
    stake,
    amount,
    range,
    inputs,
    goal,
    safety: 2 * amount + edge(own.bound, theirs.bound),
  };
}

/** Several hexes that count together are as safe as the least safe of them. */
export function setPart(
  { survey }: Outline,
  set: Goal,
  stake: number,
  parts: ReturnType<typeof placePart>[],
): Part {
  const members = parts.filter(
    ({ goal }) =>
      goal.kind === 'control' && goal.side === set.side && goal.hexes.every((hex) => set.hexes.includes(hex)),
  );
  const inputs = best(members, ({ safety }) => -safety)?.inputs;
  const amount = set.line.count(survey.scenario, survey.board);
  return { kind: 'place', stake, amount, range: inputs ? 1 : 0, inputs: inputs ?? [] };
}
