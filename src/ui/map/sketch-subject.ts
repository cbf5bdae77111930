import { unique } from '../../engine/lists';
import type { AreaId } from '../../engine/map';
import type { RulesetTypes } from '../../engine/ruleset';
import type { Side } from '../../engine/side';

/** What a game shows in the picture of a campaign. */
export interface SketchSubject<T extends RulesetTypes> {
  /** The campaign's main thrust. */
  thrustOf: (scenario: T['scenario']) => { side: Side; path: AreaId[] };
  /** The places that it is fought for, the greatest first. */
  objectivesOf: (scenario: T['scenario']) => AreaId[];
}

/** More names than this would not fit a small map. */
const MOST_OBJECTIVES = 9;

export function sketchOf<T extends RulesetTypes>(
  subject: SketchSubject<T>,
  scenario: T['scenario'],
  withObjectives: boolean,
) {
  const { side, path } = subject.thrustOf(scenario);
  const ends = path.filter((_, step) => step === 0 || step === path.length - 1);
  const places = withObjectives ? subject.objectivesOf(scenario).slice(0, MOST_OBJECTIVES) : [];
  return { map: scenario.map, areas: unique([...ends, ...places]), arrow: { path, tone: side } };
}
