import type { AreaId } from '../../../engine/map';
import type { PanelProps } from './panel-props';
import { staleIn } from './scene';
import { tokenOf } from './tokens';

/** What the viewer remembers of the enemy in an area. */
export function lastSeenLines({ scenario, view, finalViews }: PanelProps, area: AreaId) {
  const sightings = finalViews ? [] : staleIn(scenario, view).filter((seen) => seen.area === area);
  return sightings.map(({ block, sp, turn }) => {
    const { face } = tokenOf(scenario, block, sp);
    return face && `Last seen here on turn ${turn}: ${face.name}, ${face.spoken}.`;
  });
}
