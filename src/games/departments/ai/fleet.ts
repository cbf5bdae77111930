// Squadrons go where the largest army will need them, and keep clear of stronger ones.
import { best, sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import { sightingsIn } from '../rules/estimate';
import { menOf } from '../rules/forces';
import { sailingsFrom } from '../rules/routes';
import { navalTerm } from '../rules/squadrons';
import { DAYS } from '../rules/state';
import type { Draft } from './draft';
import type { Given } from './gains';
import type { Survey } from './place';

export function orderSquadrons({ scenario, view, side }: Survey, draft: Draft, given: Given): void {
  if (view.squadrons.length === 0) return;
  for (const { id, area } of view.squadrons) {
    const into = draft.command.squadrons.find((other) => other.area === area && other.id < id);
    if (into) draft.give({ type: 'combine', squadron: id, into: into.id });
  }
  const seen = sightingsIn(view).filter(({ ships }) => ships.length > 0);
  for (const squadron of draft.command.squadrons) {
    const edgeAt = (area: AreaId) => {
      const ships = seen.find((sighting) => sighting.area === area)?.ships;
      return ships && navalTerm(side, squadron.ships) - navalTerm(enemyOf(side), ships);
    };
    const worthAt = (area: AreaId) =>
      sum(given, ({ force, job }) =>
        job.area === area ? menOf(force) * (job.kind === 'take' ? 1 : 0.5) : 0,
      ) /
        3000 +
      ((edgeAt(area) ?? 0) >= 2 ? 3 : 0) +
      sum(draft.command.squadrons, (other) => Number(other.id < squadron.id && other.area === area));
    const sailings = [...sailingsFrom(scenario, view.board, squadron)].filter(([, { route }]) =>
      route.every((area) => (edgeAt(area) ?? 2) >= 2),
    );
    const [, sailing] =
      best(
        [[squadron.area, { route: [], day: 0 }] as const, ...sailings],
        ([area, { day }]) => worthAt(area) / (1 + day / (2 * DAYS)),
      ) ?? [];
    const route = sailing?.route ?? [];
    if (route.join() !== squadron.route.join()) draft.give({ type: 'sail', squadron: squadron.id, route });
  }
}
