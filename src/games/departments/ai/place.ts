import type { AreaId } from '../../../engine/map';
import type { Side } from '../../../engine/side';
import type { Guess } from '../rules/estimate';
import type { Scenario } from '../rules/scenario';
import type { View } from '../rules/state';
import type { Lines } from '../rules/supply';

export interface Place {
  area: AreaId;
  holder: Side | null;
  /** To whoever would take it, with a share of what lies beyond. */
  worth: number;
  /** The enemy who is thought to be there, and who could soon be; and the team-mates who are. */
  enemy: number;
  helpers: number;
  nearby: number;
  /** The men that its home guard would yield to. */
  guard: number;
  friends: number;
  /** The enemy is known to be there now. */
  isSeen: boolean;
  /** For a place of one's own: the men that may attack it, the chance that they do, and how soon. */
  threat: { men: number; chance: number; days: number } | null;
  /** A team-mate has asked for it. */
  isAsked: boolean;
}

export interface Survey {
  scenario: Scenario;
  view: View;
  side: Side;
  daysLeft: number;
  enemies: readonly Guess[];
  friends: readonly Guess[];
  /** Those that are worth a thought. */
  places: Map<AreaId, Place>;
  /** What `linesOf` has worked out. */
  lines: Map<string, Lines>;
}
