// The parts of the score, each described by distance, strength and time.
import type { Features, Part } from '../../../ai/value';
import { hexDistance } from '../../../engine/hexes';
import { at, sum } from '../../../engine/lists';
import { bySide, enemyOf, type Side, SIDES } from '../../../engine/side';
import { endsOnPass } from '../rules/day';
import type { Scenario } from '../rules/scenario';
import type { State } from '../rules/state';
import { leaderHex } from '../rules/units';
import { scoreOf } from '../rules/victory';
import { threatTo } from './gains';
import { awayFrom, chanceToReach, enemiesOf, type Force, type Goal, survey, type Survey } from './survey';

/** From 0 towards 1, and a half at `usual`. */
const level = (amount: number, usual: number) => amount / (amount + usual);
const edge = (own: number, theirs: number) => (own - theirs) / (own + theirs + 1);

interface Outline extends Survey {
  /** For each force, how strongly all the goals together draw it. */
  pulls: Record<Side, number[]>;
  /** The share of each side's marches that are left today. */
  fresh: Record<Side, number>;
}

const pullOf = (goal: Goal, force: Force, points: number) =>
  (goal.worth * chanceToReach(force.range, points)) / (1 + points / 4) ** 2;

/** How one side stands to a place. A force that other goals draw counts for less. */
function claimOn(outline: Outline, side: Side, goal: Goal, hexes: Goal['hexes'] | number) {
  const away = outline.distances[side].to(hexes);
  let [chance, nearest, spare, inside, near, bound, able] = [0, 99, 0, 0, 0, 0, 0];
  outline.forces[side].forEach((force, index) => {
    const points = awayFrom(away, force.hex);
    const reaches = chanceToReach(force.range, points);
    const ready =
      points === 0
        ? force.defence
        : force.attack * reaches * (force.range > 0 ? 0.6 + 0.1 * force.marches : 0);
    if (points === 0) inside += force.defence;
    near += ready / (1 + (points / 5) ** 2);
    able += ready / (1 + points / 20);
    if (!force.infantry) return;
    const share = pullOf(goal, force, points) / (at(outline.pulls[side], index) + 0.01);
    bound += ready * share;
    spare += reaches * share;
    chance = Math.max(chance, reaches);
    nearest = Math.min(nearest, points);
  });
  return { chance, nearest, spare, inside, near, bound, able };
}

function placeInputs(outline: Outline, goal: Goal, hexes: Goal['hexes'] | number, held: boolean): number[] {
  const { side } = goal;
  const [own, theirs] = [claimOn(outline, side, goal, hexes), claimOn(outline, enemyOf(side), goal, hexes)];
  return [
    ...[
      Number(held),
      Number(goal.kind === 'control'),
      Number(side === 'union'),
      level(goal.hexes.length - 1, 3),
    ],
    ...[level(outline.daysLeft, 1), outline.fresh[side], outline.fresh[enemyOf(side)]],
    ...[own.chance, level(own.nearest, 8), level(own.spare, 1), Math.min(1, own.inside)],
    ...[theirs.chance, level(theirs.nearest, 8), level(theirs.spare, 1), Math.min(1, theirs.inside)],
    ...[edge(own.near, theirs.near), edge(own.bound, theirs.bound), edge(own.able, theirs.able)],
    ...[edge(own.inside, theirs.near), edge(theirs.inside, own.near), edge(theirs.nearest, own.nearest)],
  ];
}

function placePart(outline: Outline, goal: Goal, stake: number): Part {
  const { scenario, board } = outline;
  const amount = goal.line.count(scenario, board);
  const range = goal.kind === 'control' ? 1 : Math.max(amount, goal.worth / Math.abs(goal.line.vp));
  return { kind: 'place', stake, amount, range, inputs: placeInputs(outline, goal, goal.hexes, amount > 0) };
}

/** Several hexes that count together are as safe as the one that the enemy presses hardest. */
function setPart(outline: Outline, goal: Goal, stake: number): Part {
  const { scenario, board } = outline;
  const amount = goal.line.count(scenario, board);
  const [inputs = []] = goal.hexes
    .map((hex) => {
      const held = board.control[scenario.objectives.indexOf(hex)] === goal.side;
      return placeInputs(outline, { ...goal, hexes: [hex] }, hex, held);
    })
    .sort((a, b) => at(a, 0) - at(b, 0) || at(a, 16) - at(b, 16));
  return { kind: 'place', stake, amount, range: 1, inputs };
}

function unitParts(outline: Outline, goal: Goal, stake: number): Part[] {
  const { scenario, board, forces, distances, fresh } = outline;
  const { side, kind } = goal;
  const enemy = enemyOf(side);
  const away = distances[side].to(goal.hexes);
  const counted = scenario.unitsOf[side].filter((id) => {
    const { arm, size } = at(scenario.units, id);
    return arm === 'infantry' && (kind === 'each' || size === 'division');
  });
  return counted.map((id): Part => {
    const force = forces[side].find((each) => each.id === id);
    if (!force) return { kind, stake, amount: 0, range: 0, inputs: [] };
    const { hex, unit } = force;
    const points = awayFrom(away, hex);
    const gap = (other: number) => hexDistance(scenario.hexes, other, hex);
    let [blocking, friends, nearest] = [0, 0, 12];
    for (const other of forces[enemy]) {
      nearest = Math.min(nearest, gap(other.hex));
      if (awayFrom(away, other.hex) < points) blocking += other.defence / Math.max(1, gap(other.hex) - 1);
    }
    for (const other of forces[side]) if (other.hex === hex) friends += other.defence;
    const led = scenario.leaders.some(
      ({ units }, leader) => units.includes(id) && gap(leaderHex(board, leader)) <= 3,
    );
    const amount = points > 0 ? 0 : kind === 'fresh' ? 5 - unit.fatigue : Number(!unit.demoralised);
    const inputs = [
      ...[
        Number(points === 0),
        level(points, 3),
        Math.min(2, points / 12),
        chanceToReach(force.range, points),
        force.marches / 4,
      ],
      ...[
        Number(unit.exhausted),
        Number(unit.disorganised),
        Number(unit.demoralised),
        Number(led),
        level(force.attack, 4),
      ],
      ...[
        level(blocking, force.attack + 1),
        edge(threatTo(outline, side, hex), friends),
        Number(nearest === 1),
        nearest / 12,
      ],
      ...[fresh[side], fresh[enemy], level(outline.daysLeft, 1), Number(endsOnPass(scenario, side))],
    ];
    return { kind, stake, amount, range: kind === 'fresh' ? 3 : 1, inputs };
  });
}

/** For each side: how much of it is in reach of the enemy, and how much of that is outmatched or in disorder. */
function exposureOf(outline: Outline, side: Side) {
  const { scenario, forces } = outline;
  let [men, contact, outmatched, hemmed, shaken] = [0, 0, 0, 0, 0];
  for (const force of forces[side]) {
    men += force.unit.manpower;
    const threat = threatTo(outline, side, force.hex);
    if (threat === 0) continue;
    const defence = sum(forces[side], (other) => (other.hex === force.hex ? other.defence : 0));
    const weight = (Math.sqrt(force.unit.manpower) * force.defence) / defence;
    const beside = sum(enemiesOf(outline, side), ({ hex }) =>
      Number(hexDistance(scenario.hexes, hex, force.hex) === 1),
    );
    contact += weight * level(threat, defence / 2);
    outmatched += weight * level(threat, defence * 3) ** 2;
    hemmed += weight * level(beside, 2) * level(threat, defence);
    if (force.unit.disorganised) shaken += weight * level(threat, defence);
  }
  const range = Math.sqrt(men);
  const inputs = [contact, outmatched * 3, hemmed * 2, shaken * 2].map((each) => each / (range + 1));
  return { men, range, inputs: [...inputs, outline.fresh[side]] };
}

export function features(scenario: Scenario, state: State): Features {
  const surveyed = survey(scenario, state);
  const { goals, sets, forces, distances, daysLeft, board } = surveyed;
  const outline: Outline = {
    ...surveyed,
    pulls: bySide((side) => {
      const aways = goals.map(({ hexes }) => distances[side].to(hexes));
      return forces[side].map((force) =>
        sum([...goals.keys()], (index) =>
          pullOf(at(goals, index), force, awayFrom(at(aways, index), force.hex)),
        ),
      );
    }),
    fresh: bySide(
      (side) =>
        sum(forces[side], ({ attack, marches }) => attack * marches) /
        (4 * sum(forces[side], ({ attack }) => attack) + 1),
    ),
  };
  const { side: keeper, levels } = scenario.campaign.victory;
  const sign = keeper === 'union' ? 1 : -1;
  const parts = [
    ...goals.flatMap((goal) =>
      goal.kind === 'each' || goal.kind === 'fresh'
        ? unitParts(outline, goal, sign * goal.line.vp)
        : placePart(outline, goal, sign * goal.line.vp),
    ),
    ...sets.map((goal) => setPart(outline, goal, sign * goal.line.vp)),
  ];
  const exposure = bySide((side) => exposureOf(outline, side));
  for (const side of SIDES) {
    const [own, theirs] = [exposure[side], exposure[enemyOf(side)]];
    const stake = sign * sum(scenario.scoring, ({ losses, vp }) => (losses === side ? vp : 0));
    const inputs = [
      ...own.inputs,
      ...theirs.inputs,
      edge(own.men, theirs.men),
      level(own.men, 40),
      level(daysLeft, 1),
      daysLeft / 3,
      Number(side === 'union'),
    ];
    parts.push({ kind: 'losses', stake, amount: board.losses[side], range: own.range, inputs });
  }
  const time = Math.min(1, daysLeft / 2 + (outline.fresh.union + outline.fresh.confederate) / 2);
  const doubt = (levels[3] - levels[1]) * (0.25 + 0.75 * time);
  return { lead: sign * (scoreOf(scenario, board) - levels[2] + 0.5), parts, doubt };
}
