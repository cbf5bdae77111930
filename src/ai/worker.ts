import { expose } from 'comlink';
import type { Seed } from '../engine/dice';
import type { Level } from '../engine/level';
import type { MapFile } from '../engine/map-file';
import { mapInPlay } from '../engine/map-in-play';
import type { CoreRules, RulesetTypes } from '../engine/ruleset';
import type { General } from './general';
import type { Plan } from './plan';
import { think } from './think';

export interface OpponentWorker<T extends RulesetTypes> {
  /** Called once, and first. */
  prepare(campaign: T['campaign'], map: MapFile): void;
  think(view: T['view'], level: Level, seed: Seed): Plan<T>;
}

/** The whole of a game's worker script. */
export function exposeGeneral<T extends RulesetTypes>(rules: CoreRules<T>, general: General<T>): void {
  let scenario: T['scenario'] | undefined;
  expose({
    prepare(campaign, map) {
      scenario = rules.prepare(campaign, mapInPlay(map, campaign));
    },
    think(view, level, seed) {
      if (!scenario) throw new Error('The computer was given no campaign.');
      return think(general, { rules, scenario }, view, level, seed);
    },
  } satisfies OpponentWorker<T>);
}
