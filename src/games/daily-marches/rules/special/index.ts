import * as v from 'valibot';
import type { Lookup } from '../lookup';
import type { Hooks, SpecialRule } from '../special-rule';
import { boatsRule } from './boats';
import { communicationsRule } from './communications';
import {
  bridgeWhenClearRule,
  highRiversRule,
  nightWorkRule,
  openingBridgeRule,
  quickBridgeRule,
} from './crossings';
import { gunLineRule } from './gun-line';
import { lastPassRule, openingRule, runOfInitiativesRule, secondInitiativeRule } from './initiative';
import { garrisonRule, heldBackRule, slowStartRule, spentMarchesRule } from './marches';
import { reinforcementsRule } from './reinforcements';
import { weatherRollsRule } from './weather-rolls';

/** Every special rule. Their hooks run in this order, whatever the campaign's. */
const SPECIAL_RULES = [
  openingRule,
  secondInitiativeRule,
  runOfInitiativesRule,
  lastPassRule,
  spentMarchesRule,
  slowStartRule,
  heldBackRule,
  reinforcementsRule,
  garrisonRule,
  communicationsRule,
  highRiversRule,
  quickBridgeRule,
  openingBridgeRule,
  bridgeWhenClearRule,
  nightWorkRule,
  boatsRule,
  gunLineRule,
  weatherRollsRule,
];

export const SpecialRuleEntry = v.variant(
  'rule',
  SPECIAL_RULES.map(({ schema }) => schema),
);

export function prepareSpecialRules(find: Lookup): Hooks[] {
  const { rules } = find.campaign;
  rules.forEach(({ rule, ...entry }, index) => {
    for (const [key, value] of Object.entries(entry))
      if (key === 'turn' || key === 'until') find.checkTurn(Number(value), `rules[${index}].${key}`);
    if (rules.findIndex((each) => each.rule === rule) < index)
      find.note(`rules[${index}]`, `"${rule}" is listed twice`);
  });
  return SPECIAL_RULES.flatMap((module: SpecialRule) => {
    const rule = module.schema.entries.rule.literal;
    const entry = rules.find((each) => each.rule === rule);
    return entry ? { rule, ...module.prepare(entry, find, `rules[${rules.indexOf(entry)}]`) } : [];
  });
}
