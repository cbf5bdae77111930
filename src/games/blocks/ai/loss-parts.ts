// Each side's losses as a part of the score, and the laurels that a leader wins by them.
import { edge, type Part } from '../../../ai/value';
import { clamp } from '../../../engine/clamp';
import { at, sum } from '../../../engine/lists';
import { distancesFrom } from '../../../engine/map';
import { type BySide, bySide, enemyOf, type Side, SIDES } from '../../../engine/side';
import { OVERWHELMING } from '../rules/retreat';
import { helpAt, withHelp } from './armies';
import { forecast, sitesOf } from './forecast';
import { type Position, TURN } from './position';
import { lossRateOf, signOf } from './prizes';

/** What the enemy's next turn could do to a side's camps, and how the side stands. */
export function exposureOf({ scenario, sides }: Position, side: Side) {
  const { army, helps, isFed } = sides[side];
  const { columns, cap, turnsLeft } = sides[enemyOf(side)];
  const worst = { net: 0, wins: 0, inflicts: 0 };
  let [all, hungry, dug, massed, contact] = [0, 0, 0, 0, 0];
  for (const camp of army.camps) {
    if (camp.sp < 0.3 || camp.wait > 0) continue;
    const [fed, away] = [isFed(camp.area), distancesFrom(scenario.map, camp.area)];
    if (!fed) hungry += camp.mobile;
    dug += camp.mobile * Math.min(1, camp.dug / camp.blocks);
    for (const other of army.camps) massed += (camp.mobile * other.mobile) / (1 + (away[other.area] ?? 0));
    let [sp, blocks, cost] = [0, 0, 0];
    for (const { camp: foe, reach } of columns) {
      const links = reach[camp.area] ?? 0;
      contact += (camp.sp * foe.mobile) / (2 + (away[foe.area] ?? 0) + TURN * foe.wait);
      if (links === 0 || foe.wait >= 1) continue;
      sp += foe.mobile;
      blocks += foe.marchers;
      cost += foe.marchers * (links < foe.pace ? 0.5 : 1);
    }
    if (sp === 0 || turnsLeft === 0) continue;
    const afforded = Math.min(1, cap / cost);
    const held = withHelp(camp, helpAt(scenario.map, army, camp.area, helps));
    // It may be overwhelmed out of supply, or have every road closed.
    const roads = scenario.map.roads[camp.area]?.length ?? 0;
    const stranded = clamp((sp * afforded) / held.sp - OVERWHELMING + 1) * (fed ? 0.25 : 1);
    const trapped = clamp((blocks + 1 - roads) / 3) * (fed ? 0.25 : 0.8);
    held.garrison += Math.max(stranded, trapped) * camp.mobile;
    const site = at(sitesOf(scenario), camp.area);
    const { wins, suffers, inflicts } = forecast(sp * afforded, blocks * afforded, blocks / 2, held, site);
    const net = inflicts - suffers;
    all += Math.max(0, net);
    if (net > worst.net) Object.assign(worst, { net, wins, inflicts });
  }
  const size = army.mobile + 1;
  const inputs = [
    worst.net / 4,
    worst.wins,
    worst.inflicts / 6,
    Math.sqrt(all) / 3,
    hungry / size,
    dug / size,
    (2 * massed) / size ** 2 - 1,
    (4 * contact) / size / (sides[enemyOf(side)].army.mobile + 1) - 0.5,
    size / 30 - 1,
  ];
  return { net: worst.net, inputs };
}

export type Exposure = ReturnType<typeof exposureOf>;

/** `unscored` is what they add to the Union's lead, beside the awards. */
export function lossParts(
  position: Position,
  exposure: BySide<Exposure>,
): { parts: Part[]; unscored: number } {
  const { scenario, state, sides, battles, next } = position;
  const isOver = sides[next].turnsLeft === 0;
  const rangeFor = (side: Side) => (isOver ? 0 : 3 + 3 * Math.sqrt(sides[side].turnsLeft));
  const inputs = bySide((side) => [
    ...exposure[side].inputs,
    ...exposure[enemyOf(side)].inputs,
    Number(next === side),
    1 / (0.5 + sides[enemyOf(side)].turnsLeft),
    Math.min(sides[side].turnsLeft, 15) / 8 - 0.5,
    2 * edge(sides[side].army.mobile, sides[enemyOf(side)].army.mobile, 2),
    Number(scenario.campaign.trenches),
    sides[side].helps - sides[enemyOf(side)].helps,
    Math.min(1, battles.length),
  ]);
  let unscored = 0;
  const parts = SIDES.map((side): Part => {
    const stake = -signOf(side) * lossRateOf(scenario, enemyOf(side));
    const amount = state.losses[side] + sum(battles, ({ lost }) => lost[side]);
    unscored += stake * amount;
    return { kind: 'losses', stake, amount, range: rangeFor(enemyOf(side)), inputs: inputs[side] };
  });
  scenario.victoryBonuses.forEach(({ side, leader, vp, perSp }, index) => {
    const [stake, enemy] = [(signOf(side) * vp) / perSp, enemyOf(side)];
    const hoped = sum(battles, ({ blocks, wins, lost }) => {
      const leads = blocks.some(({ id }) => id === state.leaders[leader]);
      return leads ? (side === state.active ? wins : 1 - wins) * Math.max(0, lost[enemy] - perSp / 4) : 0;
    });
    const won = sum(state.awards, (each) => (each.source === 'laurel' && each.index === index ? each.vp : 0));
    unscored += stake * hoped;
    const amount = (won * perSp) / vp + hoped;
    parts.push({ kind: 'laurel', stake, amount, range: rangeFor(side), inputs: inputs[enemy] });
  });
  return { parts, unscored };
}
