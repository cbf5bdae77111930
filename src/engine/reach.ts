import type { AreaId } from './map';

/** An area that an enemy force could get to on its next move. */
export interface Reach {
  area: AreaId;
  attack: boolean;
  /** Only if something that the viewer cannot know favours it. */
  doubtful: boolean;
  /** How many links away, or Infinity by any other way than on foot. */
  links: number;
}

/** The chance below which an attack is warned against. */
export const FORLORN = 0.15;
