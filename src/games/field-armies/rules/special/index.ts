import * as v from 'valibot';
import type { MapLookup } from '../../../../engine/map-lookup';
import type { Campaign, RuleEntry } from '../campaign';
import type { Hooks, Scenario } from '../scenario';
import { nameOf, type SpecialRule } from '../special-rule';
import { cavalryRaids } from './cavalry-raids';
import { dispatches } from './dispatches';
import { flotillas } from './flotillas';
import { kentuckyEvenOdds } from './kentucky-even-odds';
import { points } from './points';
import { reconnaissance } from './reconnaissance';

/** Every special rule. Their hooks run in this order, whatever the campaign's. */
const SPECIAL_RULES = [points, kentuckyEvenOdds, cavalryRaids, reconnaissance, flotillas, dispatches];

export const SpecialRuleEntry = v.variant(
  'rule',
  SPECIAL_RULES.map(({ schema }) => schema),
);
type EntryOf<Name> = Extract<v.InferOutput<typeof SpecialRuleEntry>, { rule: Name }>;

/** The campaign's entry for a rule, by its name. */
export function ruleOf<Name extends v.InferOutput<typeof SpecialRuleEntry>['rule']>(
  { campaign }: Pick<Scenario, 'campaign'>,
  name: Name,
): EntryOf<Name> | undefined {
  return campaign.rules?.find((entry): entry is EntryOf<Name> => entry.rule === name);
}

const moduleFor = ({ rule }: RuleEntry): SpecialRule | undefined =>
  SPECIAL_RULES.find(({ schema }) => nameOf(schema) === rule);

export function prepareSpecialRules({ rules = [] }: Campaign, names: MapLookup): Hooks[] {
  return SPECIAL_RULES.flatMap((module: SpecialRule) => {
    const entry = rules.find(({ rule }) => rule === nameOf(module.schema));
    return (entry && module.prepare?.(entry, names, `rules[${rules.indexOf(entry)}]`)) ?? [];
  });
}

export function checkSpecialRules(scenario: Scenario, note: (place: string, problem: string) => void): void {
  const { rules = [] } = scenario.campaign;
  rules.forEach((entry, index) => {
    const place = `rules[${index}]`;
    if (rules.findIndex(({ rule }) => rule === entry.rule) < index)
      note(place, `"${entry.rule}" is listed twice`);
    moduleFor(entry)?.check?.(entry, scenario, (problem, key) =>
      note(key ? `${place}.${key}` : place, problem),
    );
  });
}

export const rulesInWords = ({ campaign: { rules = [] } }: Scenario) =>
  rules.flatMap((entry) => moduleFor(entry)?.describe?.(entry) ?? []);
