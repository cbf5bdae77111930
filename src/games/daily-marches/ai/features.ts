// The parts of the score, each described by distance, strength and time.
import { edge, type Features, level, type Part } from '../../../ai/value';
import { sum } from '../../../engine/lists';
import { bySide, enemyOf, type Side, SIDES } from '../../../engine/side';
import type { Scenario } from '../rules/scenario';
import type { State } from '../rules/state';
import { scoreOf } from '../rules/victory';
import { type Outline, outlineOf } from './outline';
import { placePart, setPart } from './place-parts';
import { enemiesOf, gap, survey } from './survey';
import { unitParts } from './unit-parts';

/** How much of a side is in reach of the enemy, and how much of that is outmatched, hemmed in or in disorder. */
function exposureOf(outline: Outline, side: Side) {
  let [men, contact, outmatched, hemmed, shaken] = [0, 0, 0, 0, 0];
  for (const { force, threat, stack } of outline.placed[side]) {
    men += force.unit.manpower;
    if (threat === 0) continue;
    const weight = (Math.sqrt(force.unit.manpower) * force.defence) / stack;
    let beside = 0;
    for (const enemy of enemiesOf(outline.survey, side)) if (gap(enemy.at, force.at) === 1) beside += 1;
    contact += weight * level(threat, stack / 2);
    outmatched += 3 * weight * level(threat, stack * 3) ** 2;
    hemmed += 2 * weight * level(beside, 2) * level(threat, stack);
    if (force.unit.disorganised) shaken += 2 * weight * level(threat, stack);
  }
  const range = Math.sqrt(men);
  const share = 1 / (range + 1);
  return {
    men,
    range,
    inputs: [contact * share, outmatched * share, hemmed * share, shaken * share, outline.fresh[side]],
  };
}

function lossParts(outline: Outline, sign: number): Part[] {
  const { scenario, board, daysLeft } = outline.survey;
  const exposure = bySide((side) => exposureOf(outline, side));
  return SIDES.map((side) => {
    const own = exposure[side];
    const theirs = exposure[enemyOf(side)];
    const rest = [
      edge(own.men, theirs.men),
      level(own.men, 40),
      level(daysLeft, 1),
      daysLeft / 3,
      Number(side === 'union'),
    ];
    const stake = sign * sum(scenario.scoring, ({ losses, vp }) => (losses === side ? vp : 0));
    return {
      kind: 'losses',
      stake,
      amount: board.losses[side],
      range: own.range,
      inputs: own.inputs.concat(theirs.inputs, rest),
    };
  });
}

export function features(scenario: Scenario, state: State): Features {
  const outline = outlineOf(survey(scenario, state));
  const { goals, sets, daysLeft, board } = outline.survey;
  const { side, levels } = scenario.campaign.victory;
  const sign = side === 'union' ? 1 : -1;
  const parts = lossParts(outline, sign);
  const places = [];
  for (const goal of goals) {
    const stake = sign * goal.line.vp;
    if (goal.kind === 'each' || goal.kind === 'fresh') parts.push(...unitParts(outline, goal, stake));
    else places.push(placePart(outline, goal, stake));
  }
  for (const set of sets) parts.push(setPart(outline, set, sign * set.line.vp, places));
  const time = Math.min(1, (daysLeft + outline.fresh.union + outline.fresh.confederate) / 2);
  return {
    lead: sign * (scoreOf(scenario, board) - levels[2] + 0.5),
    parts: parts.concat(places),
    doubt: (levels[3] - levels[1]) * (0.25 + 0.75 * time),
  };
}
