// Where the rulebook explains each thing on the screen.
import type { Citation, Rule } from '../../../ui/common/citation';
import type { TermName } from '../rules/events';

export const STEP_RULES = {
  orders: 'brigades#orders',
  manoeuvre: 'brigades#manoeuvre',
  fire: 'brigades#fire',
  charges: 'brigades#charges',
  leaders: 'brigades#leaders',
  victory: 'brigades#victory',
} satisfies Record<string, Rule>;

const citing = (rule: Rule, phrases: Partial<Record<TermName, string>>) =>
  Object.entries(phrases).map(([term, phrase]) => ({ term, rule, phrase }));

/** Some terms count in two kinds of roll. */
export const TERM_RULES = [
  ...citing(STEP_RULES.manoeuvre, {
    fresh: 'being fresh',
    spent: 'being spent',
    'division-leader': 'division leader',
    'corps-leader': 'corps leader',
    exceptional: 'exceptional',
    column: 'in column',
    works: 'in works',
    'heavy-casualties': 'heavy casualties',
    'key-lost': 'key position',
  }),
  ...citing(STEP_RULES.fire, {
    'fire-points': 'fire points',
    cover: 'cover',
    'behind-town': 'behind a town',
    exposed: 'exposed',
    'massed-fire': 'massed fire',
  }),
  ...citing('brigades#twilight', { twilight: 'cover' }),
  ...citing(STEP_RULES.charges, {
    fresh: 'fresh lead',
    spent: 'spent lead',
    disordered: 'disordered lead',
    'low-on-ammunition': 'low on ammunition',
    'lost-to-fire': 'just lost to fire',
    'corps-leader': 'corps leader',
    exceptional: 'exceptional',
    supported: 'supported',
    outnumbered: 'outnumbered',
    'confederate-charge': 'confederates charging',
    'cavalry-charge': 'cavalry charging',
    breakthrough: 'breakthrough',
    ground: 'ground',
    outflanked: 'outflanked',
  }),
];

export function citationOf(step: Rule, name: TermName): Citation {
  const cited = TERM_RULES.filter(({ term }) => term === name);
  const { rule = step, phrase } = cited.find((each) => each.rule === step) ?? cited[0] ?? {};
  return { rule, phrase };
}
