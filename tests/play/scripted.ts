import { vi } from 'vitest';
import type { Level } from '../../src/engine/level';
import type { Seed } from '../../src/engine/dice';
import type { RulesetTypes } from '../../src/engine/ruleset';
import { rulesOf } from '../../src/games/registry';

type Script<T extends RulesetTypes> = (view: T['view']) => T['action'][] | Promise<T['action'][]>;

/** An opponent that plans whatever the script says, and remembers what it was asked. */
export function scripted<T extends RulesetTypes>(script: Script<T> = () => [], ruleset = 'blocks') {
  return {
    think: vi.fn<(view: T['view'], level: Level, seed: Seed) => Promise<never>>(
      async (view) =>
        ({ questionKey: rulesOf(ruleset).questionKey(view), actions: await script(view) }) as never,
    ),
    standBy: vi.fn(),
    stop: vi.fn(),
  };
}
