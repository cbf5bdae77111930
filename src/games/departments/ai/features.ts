// The parts of the score: each city, and the points that battles bring. Each is described by distance, strength and time.
import { edge, type Features, level, type Part } from '../../../ai/value';
import { at, sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { type BySide, bySide, enemyOf, type Side, SIDES } from '../../../engine/side';
import { menOf, routeOf } from '../rules/forces';
import { leadOf, scaleOf } from '../rules/points';
import { arrivalDays } from '../rules/routes';
import { holderOf, type Scenario } from '../rules/scenario';
import { DAYS, type Force, type State } from '../rules/state';
import { behindLines, marchesFrom } from './marches';

interface Army {
  force: Force;
  /** In thousands, less for what ails it. */
  strength: number;
  /** The days to each area from where it is, and from where it is bound, and until it gets there. */
  fromHere: Int16Array;
  fromGoal: Int16Array;
  arrival: number;
}

const EDGE_SLACK = 2;

function armyOf(scenario: Scenario, force: Force): Army {
  const route = routeOf(force);
  const ailing = (force.demoralised ? 0.6 : 1) * (force.hungry > 0 ? 0.75 : 1);
  return {
    force,
    strength: (menOf(force) * ailing) / 1000,
    fromHere: marchesFrom(scenario, force.area),
    fromGoal: marchesFrom(scenario, route.at(-1)?.to ?? force.area),
    arrival: arrivalDays(scenario, force, route).at(-1) ?? 0,
  };
}

/** One that must turn round is a few days slower. */
const daysTo = ({ fromHere, fromGoal, arrival }: Army, area: AreaId) =>
  Math.min((fromHere[area] ?? 0) + (arrival > 0 ? 5 : 0), arrival + (fromGoal[area] ?? 0));

function cityPart(
  scenario: Scenario,
  { board }: State,
  armies: BySide<Army[]>,
  area: AreaId,
  daysLeft: number,
  balance: number,
): Part {
  const holder = holderOf(scenario, board, area);
  const part = {
    kind: `${holder}-city`,
    stake: at(board.worth, area),
    amount: Number(holder === 'union'),
    range: 0,
    inputs: [],
  };
  if (!holder || daysLeft === 0) return part;
  let [near, middling, far, bound, nearest] = [0, 0, 0, 0, 999];
  for (const army of armies[enemyOf(holder)]) {
    const days = daysTo(army, area);
    if (days > daysLeft || army.force.besieged) continue;
    nearest = Math.min(nearest, days);
    near += army.strength * Math.max(0, 1 - days / 25);
    middling += army.strength * Math.max(0, 1 - days / 55);
    far += army.strength * Math.max(0, 1 - days / 120);
    if (army.fromGoal[area] === 0) bound += army.strength;
  }
  let [inside, close, helpers, besieged] = [0, 0, 0, 0];
  for (const army of armies[holder]) {
    const { force, strength } = army;
    const days = behindLines(daysTo(army, area));
    if (army.fromGoal[area] === 0 && army.arrival <= nearest) inside += strength;
    if (force.besieged && force.area === area) besieged = 0.5 + 0.5 * force.hungry - force.rations / 140;
    close += strength * Math.max(0, 1 - days / 16);
    helpers += strength * Math.max(0, 1 - days / 36);
  }
  const fort = Math.min(1, at(board.forts, area) / (500 * inside + 500));
  const inputs = [
    level(daysLeft, 30),
    level(daysLeft, 250),
    1 - level(nearest, 20),
    Math.max(0, 1 - nearest / daysLeft),
    level(near, 10),
    level(middling, 20),
    level(bound, 8),
    level(inside, 6),
    edge(bound, inside * (1 + fort), EDGE_SLACK) * level(bound, 2),
    edge(near, close, EDGE_SLACK),
    edge(middling, helpers, EDGE_SLACK),
    edge(far, helpers, EDGE_SLACK),
    fort * level(inside, 2),
    besieged,
    balance,
    level(part.stake, 20),
    Number(scenario.map.ports.includes(area)),
  ];
  return { ...part, range: 1, inputs };
}

/** The strength of a side that is outmatched by enemies close by, besieged or hungry. */
function perilOf(armies: BySide<Army[]>, side: Side): number[] {
  let [outmatched, besieged, hungry] = [0, 0, 0];
  for (const { force, strength } of armies[side]) {
    const within = (list: Army[], days: number) =>
      sum(list, (other) => other.strength * Math.max(0, 1 - daysTo(other, force.area) / days));
    const enemy = within(armies[enemyOf(side)], 35);
    outmatched +=
      Math.min(strength, enemy) * Math.max(0, 0.3 + edge(enemy, within(armies[side], 15), EDGE_SLACK));
    if (force.besieged) besieged += strength * (1 + force.hungry);
    if (force.hungry > 0) hungry += strength;
  }
  return [outmatched, besieged, hungry];
}

export function features(scenario: Scenario, state: State): Features {
  const { board, turn, result } = state;
  const { turns } = scenario.campaign;
  const turnsLeft = result ? 0 : turns - turn + 1;
  const armies = bySide((side) =>
    state.forces.filter((force) => force.side === side).map((force) => armyOf(scenario, force)),
  );
  const totals = bySide((side) => sum(armies[side], ({ strength }) => strength));
  const balance = edge(totals.union, totals.confederate, EDGE_SLACK);
  const { union, confederate } = board.points;
  const lead = leadOf(board);
  const range = Math.sqrt((totals.union + totals.confederate) * turnsLeft) / 2;
  const battles: Part = {
    kind: 'battles',
    stake: 1,
    amount:
      lead -
      (union.start + union.kentucky + union.cities) +
      (confederate.start + confederate.kentucky + confederate.cities),
    range,
    inputs: [
      balance,
      level(turnsLeft, 3),
      level(turnsLeft, 20),
      ...SIDES.flatMap((side) => perilOf(armies, side).map((men) => men / (range + 1))),
    ],
  };
  const { par, decisive } = scaleOf(scenario, board);
  return {
    lead: lead - par - 0.5,
    parts: [
      battles,
      ...scenario.cities.map((city) => cityPart(scenario, state, armies, city, DAYS * turnsLeft, balance)),
    ],
    doubt: decisive * (0.2 + 0.8 * Math.sqrt(turnsLeft / turns)),
  };
}
