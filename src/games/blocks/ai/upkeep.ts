import { at, best, sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Action } from '../rules/actions';
import { dueRaiders, returnAreas } from '../rules/raids';
import type { Scenario } from '../rules/scenario';
import { arrivalsOffered } from '../rules/special/calls';
import { isInfantry } from '../rules/state';
import { ownBlock, type View } from '../rules/view';
import { draftActions } from '../rules/special/drafts';
import { terrainOf } from './terrain';

/** How thickly the enemy's blocks stand about an area. */
function danger(scenario: Scenario, view: View, area: AreaId): number {
  const terrain = terrainOf(scenario);
  return sum([...view.faces, ...view.backs], (block) => 0.6 ** terrain.between(area, block.area));
}

export function arrivalFor(scenario: Scenario, view: View): Action {
  const arrivals = arrivalsOffered(scenario, view);
  return best(arrivals, ({ area }) => danger(scenario, view, area)) ?? at(arrivals, 0);
}

/** A raider comes back between the army and the enemy. */
export function returnFor(scenario: Scenario, view: View): Action {
  const terrain = terrainOf(scenario);
  const friends = (area: AreaId) =>
    sum(view.own.filter(isInfantry), (block) => block.sp * 0.5 ** terrain.between(area, block.area));
  const areas = returnAreas(scenario, view);
  const area = best(areas, (each) => (1 + friends(each)) * danger(scenario, view, each)) ?? at(areas, 0);
  return { type: 'return', block: at(dueRaiders(view), 0).id, area };
}

/** Steps go from quiet garrisons that guard little to the front, and first where they win a die. */
export function draftFor(scenario: Scenario, view: View): Action {
  const worth = ({ garrison, block }: { garrison: number; block: number }) => {
    const [post, corps] = [ownBlock(view, garrison), ownBlock(view, block)];
    if (!post || !corps) return 0;
    const guarded = sum(scenario.objectives, ({ area, vp, suddenDeath }) =>
      area === post.area ? (suddenDeath ? 20 : vp) : 0,
    );
    const need = 1 + (corps.sp % 3 === 0 ? 0.5 : 0) + 0.1 * danger(scenario, view, corps.area);
    return need - (guarded * (0.3 + danger(scenario, view, post.area))) / post.sp;
  };
  const draft = view.command?.drafts ? best(draftActions(scenario, view), worth) : undefined;
  return draft && worth(draft) > 0 ? draft : { type: 'end-drafts' };
}
