import type { Scenario } from '../rules/scenario';
import type { Report } from '../rules/state';
import { capitalised, listOf } from '../../../ui/common/words';
import { namesOf } from './names';

export const reportInBrief = ({ arm, size, sp }: Report) =>
  capitalised(sp ? `${arm}, about ${sp} SP` : `${arm}, ${size}`);

export function reportWords(scenario: Scenario, { arm, size, sp, leaders }: Report): string {
  const { small = 0, medium = 0 } = scenario.grades ?? {};
  const range = { small: `up to ${small}`, medium: `${small + 1} to ${medium}`, large: `over ${medium}` }[
    size
  ];
  const force = `a ${size} force of ${arm}${sp === 0 ? '' : `, ${sp === null ? range : `about ${sp}`} SP`}`;
  if (!leaders) return force;
  return `${force}, with ${leaders.length > 0 ? listOf(leaders.map(namesOf(scenario).leader)) : 'no leader'}`;
}
