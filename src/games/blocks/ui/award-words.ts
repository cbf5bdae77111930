import { at } from '../../../engine/lists';
import { enemyOf, type Side } from '../../../engine/side';
import type { Scenario } from '../rules/scenario';
import type { Award } from '../rules/state';
import { halves, NATION, SIDE } from '../../../ui/common/words';
import { namesOf } from './names';

export function awardName(scenario: Scenario, { source, index }: Pick<Award, 'source' | 'index'>): string {
  switch (source) {
    case 'raid':
      return 'Cavalry raids';
    case 'objective':
      return `Holding ${namesOf(scenario).area(at(scenario.objectives, index).area)}`;
    case 'bounty':
      return at(scenario.bounties, index).title;
    case 'inroad':
      return at(scenario.inroads, index).title;
    case 'laurel':
      return at(scenario.laurels, index).title;
    case 'call':
      return `Calling ${at(scenario.calls, index).title}`;
    case 'spoil':
      return at(scenario.spoils, index).title;
    case 'partisans':
      return 'Partisans unchecked';
    case 'expedition':
      return scenario.expedition?.title ?? '';
    case 'homecoming':
      return scenario.homecoming?.title ?? '';
    case 'early-end':
      return 'Turns left unplayed';
  }
}

/** The working for the enemy's losses. */
export function lossWorking({ lossRates }: Scenario, side: Side, sp: number): string {
  const { vp, perSp } = lossRates[side];
  const exact = (sp * vp) / perSp;
  const rounding = Number.isInteger(exact) ? '' : `: ${Math.floor(100 * exact) / 100}, rounded down`;
  return `${sp} SP, at ${vp} VP for each ${perSp}${rounding}`;
}

export function awardWords(scenario: Scenario, award: Award): string {
  const { side, vp, source, index, area } = award;
  const names = namesOf(scenario);
  if (source === 'call' && vp < 0)
    return `The ${NATION[side]} gave up ${halves(-vp)} VP to call ${at(scenario.calls, index).title}.`;
  const earned = `${halves(vp)} VP to the ${NATION[side]}`;
  if (source === 'laurel') {
    const { leader, vp: each, perSp } = at(scenario.laurels, index);
    return `${names.leader(leader)}’s victory: ${earned}, at ${halves(each)} for every ${perSp} SP of ${SIDE[enemyOf(side)]} infantry lost.`;
  }
  if (source === 'spoil' && area !== undefined)
    return `${awardName(scenario, award)} at ${names.area(area)}: ${earned}.`;
  if (source === 'inroad' && area !== undefined) return `Infantry entered ${names.area(area)}: ${earned}.`;
  return `${awardName(scenario, award)}: ${earned}.`;
}
