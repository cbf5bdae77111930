// The parts of the score that only some campaigns have.
import { edge, type Part } from '../../../ai/value';
import { clamp } from '../../../engine/clamp';
import { at, sum } from '../../../engine/lists';
import { distancesFrom } from '../../../engine/map';
import { enemyOf, type Side } from '../../../engine/side';
import type { Scenario } from '../rules/scenario';
import { type Expedition, expeditionModifier } from '../rules/special/expedition';
import type { Homecoming } from '../rules/special/homecoming';
import { type Award, isCavalry, isInfantry } from '../rules/state';
import { almanacOf } from '../rules/today';
import { type Position, TURN } from './position';
import { FAR, linksHome, signOf } from './prizes';

/** The infantry that will not get home. */
function homecomingPart({ scenario, state, sides, next }: Position, { side, vp }: Homecoming): Part {
  const { turnsLeft, army } = sides[side];
  const foe = sides[enemyOf(side)];
  const home = linksHome(scenario);
  let [amount, tight, near, abroad, links, weak, danger] = [0, 0, 0, 0, 0, 0, 0];
  for (const block of state.blocks) {
    if (block.side !== side || !isInfantry(block) || block.status === 'due') continue;
    const away = home[block.area] ?? Infinity;
    const spare = TURN * turnsLeft - away;
    if (spare < 0) amount += 1;
    if (spare < 0 || away === 0) continue;
    tight += clamp(1 - spare / 2);
    near += clamp(1 - spare / 6);
    abroad += 1;
    links += away;
    weak += 1 / block.sp;
    for (const { camp } of foe.columns)
      if ((home[camp.area] ?? 0) <= away && camp.wait < turnsLeft)
        danger += camp.mobile / (2 + (distancesFrom(scenario.map, block.area)[camp.area] ?? 0));
  }
  const inputs = [
    ...[tight, near, abroad, amount, weak].map((count) => count / 3),
    links / 12,
    danger / (army.mobile + 5),
    1 / (0.5 + turnsLeft),
    turnsLeft / 8,
    Number(next === side),
    edge(army.mobile, foe.army.mobile, 2),
  ];
  return {
    kind: 'homecoming',
    stake: -signOf(side) * vp,
    amount,
    range: sides[next].turnsLeft > 0 ? 3 : 0,
    inputs,
  };
}

/** What a rule has scored for a side, less what it has for the enemy. */
const scoredBy = ({ state }: Position, source: Award['source'], side: Side) =>
  sum(state.awards, (each) => (each.source !== source ? 0 : each.side === side ? each.vp : -each.vp));

/** What the cavalry that has gone is expected to score. */
function expeditionPart(position: Position, rule: Expedition): Part {
  const { scenario, state, sides, next } = position;
  const { side, from, results, neglect = 0 } = rule;
  const [stake, kind] = [signOf(side), 'expedition'];
  const turns = sides[side].turnsLeft - (scenario.campaign.turns - rule.turn);
  const isRolling = turns === 0 && state.active === side && next !== side && !state.result;
  if (turns <= 0 && !isRolling)
    return { kind, stake, amount: scoredBy(position, kind as 'expedition', side), range: 0, inputs: [] };
  const sent = almanacOf(state).expedition;
  const modifier = expeditionModifier(scenario, sent);
  let amount = sent.length > 0 ? 0 : -neglect;
  for (let roll = 2; roll <= 12; roll++)
    amount +=
      ((6 - Math.abs(7 - roll)) / 36) *
      Math.max(0, ...results.map(({ needs, vp }) => (roll + modifier >= needs ? vp : 0)));
  const riders = state.blocks.filter(
    (block) => block.side === side && isCavalry(block) && block.status === 'afield',
  );
  const within = (links: number) =>
    sum(riders, ({ id, area }) => {
      const away = Math.min(FAR, ...from.map((each) => at(distancesFrom(scenario.map, each), area)));
      return (at(scenario.units, id).rating * clamp((links - away + 1) / 2)) / 4;
    });
  const inputs = [
    within(4 * turns),
    within(4 * turns - 2),
    within(4 * turns - 4),
    within(4),
    1 / (1 + turns),
    amount / 3,
  ];
  return { kind, stake, amount, range: isRolling ? 0 : 3, inputs };
}

function earlyEndPart(
  position: Position,
  { side, holding, losing }: NonNullable<Scenario['earlyEnd']>,
): Part {
  const { scenario, state, sides, next, battles } = position;
  const { army, turnsLeft, isFed } = sides[side];
  const share = (has: (area: number) => number) =>
    sum(scenario.objectives, ({ area, vp, side: whose }) => (whose === side ? vp * has(area) : 0)) / holding;
  const held = share((area) =>
    isFed(area) ? Math.max(Number(state.control[area] === side), army.campAt[area]?.infantry ?? 0) : 0,
  );
  const lost = (each: Side) => state.losses[each] + sum(battles, (battle) => battle.lost[each]);
  const inputs = [
    held,
    clamp(8 * held - 7),
    clamp(lost(side) / losing),
    edge(lost(side), 2 * lost(enemyOf(side)), 2),
    edge(army.mobile, sides[enemyOf(side)].army.mobile, 2),
    Number(next === side),
    turnsLeft / 8,
  ];
  return {
    kind: 'early-end',
    stake: signOf(side),
    amount: scoredBy(position, 'early-end', side),
    range: turnsLeft,
    inputs,
  };
}

/** Their amounts include what their rules have awarded. */
export const RULE_AWARDS: readonly Award['source'][] = ['homecoming', 'expedition', 'early-end'];

export function ruleParts(position: Position): Part[] {
  const { homecoming, expedition, earlyEnd } = position.scenario;
  const parts = homecoming ? [homecomingPart(position, homecoming)] : [];
  if (expedition) parts.push(expeditionPart(position, expedition));
  if (earlyEnd) parts.push(earlyEndPart(position, earlyEnd));
  return parts;
}
