import { expose } from 'comlink';
import type { Seed } from '../engine/dice';
import type { Level } from '../engine/level';
import type { MapFile } from '../engine/map-file';
import { mapInPlay } from '../engine/map-in-play';
import { Referee } from '../engine/referee';
import type { Ruleset, RulesetTypes } from '../engine/ruleset';
import type { General } from './general';
import type { Plan } from './plan';
import { think } from './think';

export interface OpponentWorker<T extends RulesetTypes> {
  /** Called once, and first. */
  prepare(campaign: T['campaign'], map: MapFile): void;
  think(view: T['view'], level: Level, seed: Seed): Plan<T>;
}

/** The whole of a game's worker script. */
export function exposeGeneral<T extends RulesetTypes>(rules: Ruleset<T>, general: General<T>): void {
  let referee: Referee<T> | undefined;
  expose({
    prepare(campaign, map) {
      referee = new Referee(rules, rules.prepare(campaign, mapInPlay(map, campaign)));
    },
    think(view, level, seed) {
      if (!referee) throw new Error('The computer was given no campaign.');
      return think(general, referee, view, level, seed);
    },
  } satisfies OpponentWorker<T>);
}
