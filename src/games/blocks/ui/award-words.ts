import { at, unique } from '../../../engine/lists';
import type { Side } from '../../../engine/side';
import { halves, listOf, NATION } from '../../../engine/words';
import type { Scenario } from '../rules/scenario';
import { awardRule } from '../rules/special-rule';
import type { Award } from '../rules/state';
import { namesOf } from '../rules/words';

export function awardName(scenario: Scenario, { source, index }: Pick<Award, 'source' | 'index'>): string {
  if (source === 'raid') return 'Cavalry raids';
  if (source === 'objective') return `Holding ${namesOf(scenario).area(at(scenario.objectives, index).area)}`;
  return awardRule(scenario, source).name(scenario, index);
}

/** The working for the enemy's losses. */
export function lossWorking({ lossRates }: Scenario, side: Side, sp: number): string {
  const { vp, perSp } = lossRates[side];
  const exact = (sp * vp) / perSp;
  const rounding = Number.isInteger(exact) ? '' : `: ${Math.floor(100 * exact) / 100}, rounded down`;
  return `${sp} SP, at ${vp} VP for each ${perSp} SP${rounding}`;
}

export function awardWords(scenario: Scenario, award: Award): string {
  const { side, vp, source } = award;
  const earned = `${halves(vp)} VP to the ${NATION[side]}`;
  const rule = source === 'raid' || source === 'objective' ? null : awardRule(scenario, source);
  return rule?.words?.(scenario, award, earned) ?? `${awardName(scenario, award)}: ${earned}.`;
}

/** "turns 1, 3–7 and 9". */
export function turnsWords(turns: readonly number[]): string {
  const lasts = unique(turns).filter((turn) => !turns.includes(turn + 1));
  const firsts = unique(turns).filter((turn) => !turns.includes(turn - 1));
  const runs = firsts.map((first, run) => unique([first, at(lasts, run)]).join('–'));
  return `${unique(turns).length > 1 ? 'turns' : 'turn'} ${listOf(runs)}`;
}
