// The check for leaks must be able to fail.
import { expect, it } from 'vitest';
import { Referee } from '../../src/engine/referee';
import type { Ruleset, RulesetTypes } from '../../src/engine/ruleset';
import { digestOf } from '../games/random-games';
import { CAMPAIGNS } from './campaigns';
import { expectNoLeak } from './leaks';

const [honest] = CAMPAIGNS;
const { rules, scenario } = honest.referee;
const [viewer, enemy] = honest.seats;

it.each<[string, Partial<Ruleset<RulesetTypes>>, string]>([
  [
    'puts one bit of the enemy’s secrets in a view',
    {
      view: (scenario, state, viewer) => ({
        ...rules.view(scenario, state, viewer),
        bit: digestOf(rules.view(scenario, state, enemy)) % 2,
      }),
    },
    'his view',
  ],
  [
    'puts the whole state in a view, and imagines it back',
    {
      view: (scenario, state, viewer) => ({ ...rules.view(scenario, state, viewer), state }),
      imagine: (_, view) => Reflect.get(view, 'state'),
    },
    'the twins with other secrets',
  ],
  [
    'calls for the curtain by what is hidden',
    {
      waiting: (state) =>
        rules.waiting(state).map((asked) => ({ ...asked, secret: digestOf(state) % 2 === 0 })),
    },
    'who is asked',
  ],
])('a ruleset is caught that %s', (_, leak, caughtBy) => {
  const referee = new Referee({ ...rules, ...leak }, scenario);
  const check = () => expectNoLeak({ ...honest, referee }, viewer, 30);
  expect(failureOf(check)).toContain(caughtBy);
});

/** A property's failure has the assertion's as its cause. */
function failureOf(check: () => void) {
  try {
    check();
    return 'none';
  } catch (error) {
    return String((error as Error).cause ?? error);
  }
}
