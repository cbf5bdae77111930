import type { Scenario } from '../rules/scenario';
import { GARRISON, PURSUIT, UNOPPOSED } from '../rules/special/cavalry';
import type { SpecialRule } from '../rules/special/entries';
import { type Earning, letterOf, type Report } from '../rules/state';
import { count } from '../../../ui/common/words';
import { type Names, unitsName } from './names';

export const RAID_WORDS = `A die plus its cavalry steps must beat ${UNOPPOSED}, or ${UNOPPOSED + GARRISON} at a garrison, and beat the same roll by enemy cavalry within ${PURSUIT} links. The depot burns, and no train runs there until the end of next turn.`;

export const GUNBOAT_WORDS =
  'Gunboats close their landing to the enemy’s boats and crossings, open it to yours, and cancel his bonus for defending the river there.';

function ruleWords(rule: SpecialRule): string | [] {
  switch (rule.rule) {
    case 'points':
      return `A battle’s winner scores a point for each thousand men lost in it, at ${rule.menPerHit.toLocaleString('en-GB')} to a hit, and up to three times that if it was one-sided.`;
    case 'kentucky-even-odds':
      return `Kentucky is as likely to join one side as the other, and joins the enemy of whoever enters it first.${rule.points > 0 ? ` If it secedes, the Confederacy scores ${rule.points}.` : ''}`;
    case 'cavalry-raids':
      return `An army’s cavalry may raid a depot or a railroad within ${count(rule.reach, 'link')}. ${RAID_WORDS}`;
    case 'reconnaissance':
      return `As each turn opens, cavalry reports on enemy armies within ${count(rule.reach, 'link')}. The more there is of it, the more it sees.`;
    case 'flotillas':
      return `Each side has a flotilla. ${GUNBOAT_WORDS}`;
    case 'dispatches':
      return [];
  }
}

export const rulesInWords = ({ campaign }: Scenario) => (campaign.rules ?? []).flatMap(ruleWords);

export function earningName(names: Names, { source, area }: Pick<Earning, 'source' | 'area'>): string {
  if (source === 'secession') return 'Kentucky’s secession';
  const what = { city: 'Taking', battle: 'The battle of', raid: 'The raid on', gunboats: 'The gunboats at' };
  return `${what[source]} ${names.area(area)}`;
}

export function reportWords(names: Names, { army, area, size, box }: Report): string {
  const who = `Army ${letterOf(army)}, at ${names.area(area)}`;
  if (!size) return `${who}, was screened by its cavalry.`;
  if (box) return `${who}, had ${unitsName(box.units)}, under ${names.commanders(box.commanders)}.`;
  return `${who}, had ${size[0] === size[1] ? '' : `${size[0]} to `}${count(size[1], 'unit')}.`;
}
