// What each area is worth to the side that is giving orders, by rule of thumb.
import { clamp } from '../../../engine/clamp';
import { at, noughts, sum } from '../../../engine/lists';
import { distancesFrom } from '../../../engine/map';
import { enemyOf, type Side } from '../../../engine/side';
import type { Scenario } from '../rules/scenario';
import { needsNoSupply, suppliedAreas } from '../rules/supply';
import { today } from '../rules/today';
import { nextTurnOf } from '../rules/upkeep';
import type { View } from '../rules/view';
import { Army, helpChance } from './armies';
import { sitesOf } from './forecast';
import { guessBlocks } from './guess';
import { maySail, TURN } from './position';
import { FAR, linksHome, linksTo, lossRateOf, paidOf, type Prize, prizesOf } from './prizes';
import type { Thumb } from './thumb';

/** How a player weighs things. A strategy of one idea heeds only some of the prizes. */
export interface Manner {
  thumb: Thumb;
  /** How far the rules of thumb are believed, beside the networks. */
  trust?: number;
  heeds?: (prize: Prize, all: readonly Prize[], view: View) => boolean;
}

const fading = (rate: number) => {
  const shares = [1];
  while (shares.length <= FAR) shares.push(at(shares, shares.length - 1) / (1 + rate));
  return shares;
};

export function surveyOf(printed: Scenario, view: View, side: Side, { thumb, heeds, trust = 0 }: Manner) {
  const scenario = today(printed, view);
  const { campaign, map, homecoming, expedition } = scenario;
  const enemy = enemyOf(side);
  const guessed = guessBlocks(scenario, view, enemy);
  const [own, foe] = [new Army(scenario), new Army(scenario)];
  for (const block of view.own) if (block.status === 'afield') own.add(block);
  for (const block of guessed) foe.add(block);
  const turnsLeft = campaign.turns - nextTurnOf(scenario, view, side) + 1;
  const foeTurns = campaign.turns - nextTurnOf(scenario, view, enemy) + 1;
  const [fade, dangerFade] = [fading(thumb.fade), fading(thumb.dangerFade)];
  const row = () => noughts(map.areas.length);
  /** VP for infantry that ends there, at once and if it can stay; for cavalry; and that the enemy would take there. */
  const [takes, holds, rides, guards] = [row(), row(), row(), row()];
  /** What draws the army to each area, and the enemy's SP and blocks that could attack it, next turn and soon after. */
  const [draws, threats, attackers, dangers] = [row(), row(), row(), row()];
  const add = (list: number[], area: number, amount: number) => (list[area] = (list[area] ?? 0) + amount);
  function spread(list: number[], away: readonly number[], amount: number, within = FAR): void {
    for (let area = 0; area < list.length; area++) {
      const links = away[area] ?? FAR;
      if (links <= within) list[area] = (list[area] ?? 0) + amount * (fade[links] ?? 0);
    }
  }

  for (const camp of foeTurns > 0 ? foe.camps : []) {
    if (camp.mobile === 0) continue;
    const away = distancesFrom(printed.map, camp.area);
    for (let area = 0; area < away.length; area++) {
      const links = away[area] ?? FAR;
      if (links === 0 || links > TURN * foeTurns) continue;
      const share = links > camp.pace ? 0 : links < camp.pace ? 1 : thumb.threat;
      add(threats, area, share * camp.mobile);
      add(attackers, area, share * camp.marchers);
      add(dangers, area, camp.mobile * (dangerFade[links] ?? 0));
    }
    spread(
      draws,
      away,
      (thumb.towardsEnemy * camp.mobile * clamp(own.mobile / foe.mobile - 0.5)) / foe.mobile,
    );
  }
  const fleet =
    foeTurns > 0 ? foe.camps.find((camp) => camp.infantry > 0 && maySail(scenario, enemy, camp)) : undefined;
  for (const port of fleet ? map.ports : []) {
    if (threats[port] || !fleet) continue;
    add(threats, port, fleet.mobile / fleet.marchers);
    add(attackers, port, 1);
  }
  for (const camp of own.camps)
    if (camp.mobile > 0)
      spread(draws, distancesFrom(map, camp.area), (thumb.towardsFriends * camp.mobile) / own.mobile);

  /** Bounties, which pay once however many of their areas are held. */
  const districts: { prize: Prize; vp: number }[] = [];
  const [prizes, paid] = [prizesOf(scenario), paidOf(scenario, view.awards)];
  prizes.forEach((prize, index) => {
    const { kind, areas, away, left } = prize;
    if ((kind === 'spoil' && paid[index]) || (heeds && !heeds(prize, prizes, view))) return;
    const [area, vp] = [at(areas, 0), left[view.turn] ?? 0];
    const isWanted = prize.isHeld ? view.control[area] !== side : prize.side === side;
    const keep = thumb.objective + thumb.objectiveLate / (1 + turnsLeft);
    if (!isWanted) {
      const danger = Math.max(...areas.map((each) => dangers[each] ?? 0)) / (foe.mobile + 1);
      const towards =
        kind === 'capital'
          ? thumb.towardsGuardCapital
          : prize.isHeld
            ? thumb.towardsGuard
            : thumb.towardsGuardBounty;
      spread(draws, away, towards * vp * danger);
      const guard =
        kind === 'capital'
          ? thumb.guardCapital
          : prize.isHeld
            ? thumb.guardObjective * 2 * keep
            : thumb.guardBounty;
      if (areas.length === 1) add(guards, area, guard * vp);
      else
        for (const each of areas)
          if (foe.campAt[each]) add(takes, each, guard * (vp - (left[view.turn + 1] ?? 0)));
      return;
    }
    const towards = {
      objective: thumb.towardsObjective,
      capital: thumb.towardsCapital,
      bounty: thumb.towardsBounty,
      spoil: thumb.towardsSpoil,
    };
    spread(draws, away, towards[kind] * vp, TURN * turnsLeft);
    const pay = kind === 'bounty' ? vp - (left[view.turn + 1] ?? 0) : vp;
    if (kind === 'capital') add(takes, area, thumb.capital * vp);
    else if (prize.isHeld) add(holds, area, keep * vp);
    else if (areas.length > 1)
      districts.push({ prize, vp: thumb.bounty * pay + thumb.bountyAhead * (vp - pay) });
    else add(takes, area, thumb.spoil * pay);
    if (!prize.cavalryToo) return;
    add(rides, area, thumb.spoil * vp);
    spread(rides, away, thumb.towardsSpoil * vp * 0.2, TURN * turnsLeft);
  });
  for (const { side: besieger, area, heights, needs, from } of scenario.capitulations) {
    const prisoners = besieger === side && view.turn >= from ? (foe.campAt[area]?.garrison ?? 0) : 0;
    for (const each of heights)
      add(takes, each.area, (lossRateOf(scenario, side) * prisoners * each.adds) / needs);
  }
  for (const each of scenario.conditions.partisans) if (each.side === side) add(rides, each.area, each.vp);
  if (expedition?.side === side && view.turn <= expedition.turn) {
    const vp = Math.max(...expedition.results.map((result) => result.vp)) / 3;
    spread(rides, linksTo(printed, expedition.from), vp, 4 * (expedition.turn - view.turn));
  }

  const isSupplied = needsNoSupply(scenario, side) ? () => true : suppliedAreas(scenario, view, side);
  const home = homecoming?.side === side ? linksHome(scenario) : [];
  /** What a block of infantry is likely to cost by ending its march this far from home. */
  const strays = home.map((links) =>
    links === 0 ? 0 : (homecoming?.vp ?? 0) * clamp((links - TURN * turnsLeft) * thumb.home + 1 - thumb.home),
  );
  return {
    ...{
      scenario,
      view,
      side,
      thumb,
      trust,
      guessed,
      own,
      foe,
      turnsLeft,
      isSupplied,
      sites: sitesOf(scenario),
    },
    ...{ takes, holds, rides, guards, draws, threats, attackers, dangers, districts, strays },
    rates: { own: lossRateOf(scenario, side), foe: lossRateOf(scenario, enemy) },
    foeHelps: helpChance(scenario, view.leaders, enemy),
    /** How much of all that it guards the enemy could take. */
    alarm: sum(own.camps, ({ area, sp }) => (guards[area] ?? 0) * clamp((dangers[area] ?? 0) / (2 * sp + 4))),
  };
}

export type Survey = ReturnType<typeof surveyOf>;
