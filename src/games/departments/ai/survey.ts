// What a seat makes of the map: where the troops are, and what each place is worth.
import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Side } from '../../../engine/side';
import type { Guess } from '../rules/estimate';
import { theOne } from '../rules/forces';
import { holderOf, menToTake, type Scenario } from '../rules/scenario';
import { DAYS, type DepartmentId, type View } from '../rules/state';
import { knownObstacles, linesFrom } from '../rules/supply';
import { behindLines, beyond, marchesFrom } from './marches';
import type { Place, Survey } from './place';
import { markThreats } from './threats';
import { THUMB } from './thumb';

/** The chance of winning an attack, with `edge` for the other terms. */
export function attackChance(men: number, against: number, edge: number): number {
  if (against < 300) return 1;
  const odds = Math.max(-4.5, Math.min(4.5, 4 * Math.log(men / against)));
  return 1 / (1 + Math.exp(0.15 - 0.75 * (odds + edge)));
}

export function surveyOf(
  scenario: Scenario,
  view: View,
  side: Side,
  enemies: readonly Guess[],
  friends: readonly Guess[],
): Survey {
  const { board, turn, departments } = view;
  const daysLeft = DAYS * (scenario.campaign.turns - turn + 1);
  const asked = departments
    .flatMap(({ dispatches, promises }) => [...dispatches, ...promises])
    .flatMap(({ message }) => (message?.kind === 'attack' || message?.kind === 'help' ? message.area : []));
  const areas = new Set([...scenario.cities, ...asked, ...view.forces.map(({ area }) => area)]);
  for (const { area, age } of enemies) if (age !== null) areas.add(area);
  board.forts.forEach((room, area) => room > 0 && areas.add(area));
  const depots = new Set(departments.flatMap((each) => each.depots.map(({ area }) => area)));
  const places = new Map<AreaId, Place>();
  for (const area of areas) {
    const holder = holderOf(scenario, board, area);
    if (!holder) continue;
    const away = marchesFrom(scenario, area);
    const place: Place = {
      area,
      holder,
      worth: 0,
      enemy: 0,
      helpers: 0,
      nearby: 0,
      guard: holder === side ? 0 : menToTake(scenario, board, area),
      friends: 0,
      isSeen: false,
      threat: null,
      isAsked: asked.includes(area),
    };
    for (const { area: from, men, age } of enemies) {
      const days = behindLines(away[from] ?? 0);
      if (from === area) place.enemy += men;
      else if (days < 24) place.helpers += THUMB.helpers * men * Math.min(1, (24 - days) / 14);
      if (from !== area && days < 36) place.nearby += men * (1 - days / 36);
      place.isSeen ||= from === area && age === 0;
    }
    for (const friend of friends) if (friend.area === area) place.friends += friend.men;
    const isGate = holder !== side || at(board.forts, area) > 0;
    const onward = THUMB.onward * (isGate ? 1 : 0.7) * beyond(scenario, board, area, holder, daysLeft);
    // An army that is beaten is no longer a threat to the cities near it.
    const menace =
      place.enemy > 3000
        ? THUMB.menace * Math.min(1, place.enemy / 15_000) * beyond(scenario, board, area, side, daysLeft)
        : 0;
    place.worth = Math.max(
      at(board.worth, area) + (holder === side && depots.has(area) ? THUMB.depot : 0) + onward + menace,
      place.isAsked ? 12 : 0,
    );
    places.set(area, place);
  }
  const survey = { scenario, view, side, daysLeft, enemies, friends, places, lines: new Map() };
  markThreats(survey);
  return survey;
}

/** As far as a department's supply is thought to reach, once it has `taken` some more areas. */
export function linesOf(
  { scenario, view, side, places, lines }: Survey,
  id: DepartmentId,
  marched: readonly AreaId[] = [],
) {
  const { control, damage, forts } = view.board;
  const taken = marched.filter(
    (area) => holderOf(scenario, view.board, area) !== side || places.get(area)?.isSeen,
  );
  const key = `${id} ${taken.join()}`;
  const known = lines.get(key);
  if (known) return known;
  const department = theOne(view.departments, id);
  const after = control.map((holder, area) => (taken.includes(area) ? id : holder));
  const troops = (area: AreaId) => {
    const place = places.get(area);
    return (
      !!place &&
      !taken.includes(area) &&
      (place.enemy > 1000 || (place.holder !== side && at(forts, area) > 0))
    );
  };
  const enemy = { ...knownObstacles(view, department), troops };
  const { depots } = linesFrom(scenario, { control: after, damage }, side, department.depots, enemy);
  lines.set(key, depots);
  return depots;
}
