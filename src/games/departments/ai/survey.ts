// What a seat makes of the map: where the troops are, and what each place is worth.
import { clamp } from '../../../engine/clamp';
import { at, sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf, type Side } from '../../../engine/side';
import type { Guess } from '../rules/estimate';
import { menOf, theOne } from '../rules/forces';
import { holderOf, homeOf, isBase, menToTake, type Scenario } from '../rules/scenario';
import { DAYS, type DepartmentId, type View } from '../rules/state';
import { knownObstacles, linesFrom, NEEDS_SUPPLY } from '../rules/supply';
import { behindLines, beyond, marchesFrom } from './marches';
import type { Place, Survey } from './place';
import { markThreats } from './threats';
import { THUMB } from './thumb';

function placeAt(
  { scenario, view, side, daysLeft, enemies, friends }: Survey,
  area: AreaId,
  isAsked: boolean,
): Place {
  const { board } = view;
  const holder = holderOf(scenario, board, area);
  const away = marchesFrom(scenario, area);
  let [enemy, helpers, nearby, isSeen] = [0, 0, 0, false];
  for (const { area: from, men, age } of enemies) {
    const days = behindLines(away[from] ?? 0);
    if (from === area) [enemy, isSeen] = [enemy + men, isSeen || age === 0];
    else {
      helpers += THUMB.helpers * men * clamp((24 - days) / 14, 0, 1);
      nearby += men * Math.max(0, 1 - days / 36);
    }
  }
  const isGate = holder !== side || at(board.forts, area) > 0;
  const onward = THUMB.onward * (isGate ? 1 : 0.7) * beyond(scenario, board, area, holder, daysLeft);
  // An army that is beaten is no longer a threat to the cities near it.
  const menace =
    enemy > 3000
      ? THUMB.menace * Math.min(1, enemy / 15_000) * beyond(scenario, board, area, side, daysLeft)
      : 0;
  return {
    area,
    holder,
    worth: Math.max(at(board.worth, area) + onward + menace, isAsked ? THUMB.favour : 0),
    enemy,
    helpers,
    nearby,
    guard: holder === side ? 0 : menToTake(scenario, board, area),
    friends: sum(friends, (friend) => (friend.area === area ? friend.men : 0)),
    isSeen,
    threat: null,
    isAsked,
  };
}

/** Adds to the worth of the places by which an army in hostile country is fed: one's own to keep, and the enemy's to cut. */
function markLines(survey: Survey): void {
  const { scenario, view, side, places, enemies, daysLeft } = survey;
  const { board } = view;
  const add = (area: AreaId, men: number) => {
    const place = places.get(area) ?? placeAt(survey, area, false);
    place.worth += (THUMB.line * men * Math.min(1, (daysLeft - DAYS) / (3 * DAYS))) / 1000;
    places.set(area, place);
  };
  for (const force of view.forces) {
    const men = menOf(force);
    if (men < NEEDS_SUPPLY || isBase(scenario, board, side, force.area)) continue;
    const { previous } = linesOf(survey, force.department);
    const passed = new Set<AreaId>();
    for (
      let area = previous.get(force.area);
      area !== undefined && !passed.has(area);
      area = previous.get(area)
    ) {
      passed.add(area);
      if (holderOf(scenario, board, area) === side) add(area, men);
    }
  }
  for (const { area: front, men, age } of enemies) {
    if (men < NEEDS_SUPPLY || age === null || homeOf(scenario, board, front) !== side) continue;
    for (const area of at(scenario.map.roads, front))
      if (holderOf(scenario, board, area) === enemyOf(side)) add(area, THUMB.cutting * men);
  }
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
  const survey: Survey = {
    scenario,
    view,
    side,
    daysLeft,
    enemies,
    friends,
    places: new Map(),
    lines: new Map(),
  };
  for (const area of areas)
    if (board.control[area] !== null) survey.places.set(area, placeAt(survey, area, asked.includes(area)));
  markLines(survey);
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
  const found = linesFrom(scenario, { control: after, damage }, side, department.depots, enemy);
  lines.set(key, found);
  return found;
}
