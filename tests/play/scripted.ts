import { vi } from 'vitest';
import type { Level } from '../../src/engine/level';
import type { Seed } from '../../src/engine/dice';
import { type RulesetName, RULESETS, type Rulesets } from '../../src/rules';

type Script<K extends RulesetName> = (
  view: Rulesets[K]['view'],
) => Rulesets[K]['action'][] | Promise<Rulesets[K]['action'][]>;

/** An opponent that plans whatever the script says, and remembers what it was asked. */
export function scripted<K extends RulesetName = 'blocks'>(
  script: Script<K> = () => [],
  ruleset = 'blocks' as K,
) {
  return {
    think: vi.fn<(view: Rulesets[K]['view'], level: Level, seed: Seed) => Promise<never>>(
      async (view) =>
        ({ questionKey: RULESETS[ruleset].questionKey(view), actions: await script(view) }) as never,
    ),
    standBy: vi.fn(),
    stop: vi.fn(),
  };
}
