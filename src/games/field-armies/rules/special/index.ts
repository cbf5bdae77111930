import * as v from 'valibot';
import type { MapLookup } from '../../../../engine/map-lookup';
import type { Campaign, RuleEntry } from '../campaign';
import type { Event, EventOf } from '../events';
import type { Names } from '../names';
import type { Hooks, Scenario } from '../scenario';
import { type EventRule, nameOf, type SpecialRule } from '../special-rule';
import { cavalryRaidsRule } from './cavalry-raids';
import { dispatchesRule } from './dispatches';
import { flotillasRule } from './flotillas';
import { kentuckyEvenOddsRule } from './kentucky-even-odds';
import { pointsRule } from './points';
import { reconnaissanceRule } from './reconnaissance';

/** Every special rule. Their hooks run in this order, whatever the campaign's. */
const SPECIAL_RULES = [
  pointsRule,
  kentuckyEvenOddsRule,
  cavalryRaidsRule,
  reconnaissanceRule,
  flotillasRule,
  dispatchesRule,
];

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

/** Only the events that a listed rule defines, so that one which is merely declared does not compile. */
type Defined<Rule = (typeof SPECIAL_RULES)[number]> = Rule extends { events?: infer Events }
  ? keyof Events & Event['type']
  : never;

type AnyEventRule = Record<keyof EventRule<never>, unknown> & Pick<EventRule<never>, 'words'>;

const byEvent = (part: (rule: AnyEventRule) => unknown) =>
  Object.fromEntries(
    SPECIAL_RULES.flatMap(({ events }) => Object.entries<AnyEventRule>(events ?? {})).map(([type, rule]) => [
      type,
      part(rule),
    ]),
  );

export const SPECIAL_WITNESSES = byEvent(({ othersSee }) => othersSee) as {
  [Type in Defined]: EventRule<EventOf<Type>>['othersSee'];
};

/** The words for each special event among `events`. */
export const specialSentences = (names: Names, events: readonly Event[]) =>
  byEvent(
    ({ words }) =>
      (event: never) =>
        words(names, event, events[events.indexOf(event) - 1]),
  ) as {
    [Type in Defined]: (event: EventOf<Type>) => ReturnType<EventRule<never>['words']>;
  };
