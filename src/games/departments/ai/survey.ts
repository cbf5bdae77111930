// What a seat makes of the map: where the troops are, and what each place is worth.
import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Side } from '../../../engine/side';
import type { Guess } from '../rules/estimate';
import { theOne } from '../rules/forces';
import { holderOf, menToTake, type Scenario } from '../rules/scenario';
import { DAYS, type Department, type View } from '../rules/state';
import { knownObstacles, linesFrom } from '../rules/supply';
import { behindLines, marchBetween, marchesFrom } from './marches';
import { THUMB } from './thumb';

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
}

/** The chance of winning an attack, with `edge` for the other terms. */
export function attackChance(men: number, against: number, edge: number): number {
  if (against < 300) return 1;
  const odds = Math.max(-4.5, Math.min(4.5, 4 * Math.log(men / against)));
  return 1 / (1 + Math.exp(0.15 - 0.75 * (odds + edge)));
}

/** The worth of a side's cities near an area, but for the area's own. */
function beyond(
  scenario: Scenario,
  { board }: View,
  area: AreaId,
  holder: Side | null,
  daysLeft: number,
): number {
  const days = marchesFrom(scenario, area);
  let worth = 0;
  for (const city of scenario.cities) {
    const away = days[city] ?? 0;
    if (city !== area && away < Math.min(60, daysLeft - DAYS) && holderOf(scenario, board, city) === holder)
      worth += at(board.worth, city) / (0.5 + away / 28) ** 2;
  }
  return worth;
}

/** The chance that an enemy so many days off comes before he can be met by rail. */
const nearnessOf = (days: number) => 1 / (1 + (days / THUMB.warning) ** 4);

/** Each enemy is drawn to the richest place in his reach, and less to one that lies behind a fort or an army. */
function markThreats(
  scenario: Scenario,
  view: View,
  own: readonly Place[],
  enemies: readonly Guess[],
  daysLeft: number,
) {
  const gates = own.filter(
    ({ area }) => at(view.board.forts, area) > 0 || view.forces.some((force) => force.area === area),
  );
  for (const enemy of enemies) {
    const away = marchesFrom(scenario, enemy.area);
    const reached = own.flatMap((place) => {
      const days = away[place.area] ?? 0;
      if (days > Math.min(40, daysLeft + 7)) return [];
      const isBehind = gates.some(
        (gate) =>
          gate !== place &&
          (away[gate.area] ?? 0) + marchBetween(scenario, gate.area, place.area) <= days + 2,
      );
      return { place, days, nearness: nearnessOf(days) * (isBehind ? THUMB.behind : 1) };
    });
    const most = Math.max(...reached.map(({ place, nearness }) => nearness * place.worth));
    for (const { place, days, nearness } of reached) {
      const drawn = nearness * Math.sqrt((nearness * place.worth) / (most + 0.01));
      const chance = THUMB.threat * drawn * Math.min(1, enemy.men / 6000);
      const old = place.threat ?? { men: 0, chance: 0, days };
      // The likeliest leads the attack, and the others may join him.
      place.threat =
        chance > old.chance
          ? { men: enemy.men + (0.5 * old.men * old.chance) / chance, chance, days }
          : { ...old, men: old.men + (0.5 * enemy.men * chance) / (old.chance + 0.001) };
    }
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
    const onward = THUMB.onward * (isGate ? 1 : 0.7) * beyond(scenario, view, area, holder, daysLeft);
    // An army that is beaten is no longer a threat to the cities near it.
    const menace =
      place.enemy > 3000
        ? THUMB.menace * Math.min(1, place.enemy / 15_000) * beyond(scenario, view, area, side, daysLeft)
        : 0;
    const isDepot = departments.some(({ depots }) => depots.some((depot) => depot.area === area));
    place.worth = Math.max(
      at(board.worth, area) + (isDepot && place.holder === side ? THUMB.depot : 0) + onward + menace,
      place.isAsked ? 12 : 0,
    );
    places.set(area, place);
  }
  const own = [...places.values()].filter(({ holder }) => holder === side);
  markThreats(scenario, view, own, enemies, daysLeft);
  if (side === 'confederate' && scenario.seaBases.length > 0)
    for (const place of own)
      if (scenario.map.ports.includes(place.area) && (place.threat?.chance ?? 0) < THUMB.landing)
        place.threat = { men: 12_000, chance: THUMB.landing, days: 2 * DAYS };
  // Kentucky may be the enemy's tomorrow.
  for (const place of own) {
    if (!at(scenario.map.roads, place.area).some((next) => board.control[next] === null)) continue;
    const chance = Math.min(
      1,
      (THUMB.staging * beyond(scenario, view, place.area, null, daysLeft)) / (place.worth + 1),
    );
    if (chance > (place.threat?.chance ?? 0)) place.threat = { men: 12_000, chance, days: 4 * DAYS };
  }
  return { scenario, view, side, daysLeft, enemies, friends, places };
}

/** As far as a department's supply is thought to reach, once it has `taken` some more areas. */
export function linesOf(
  { scenario, view, side, places }: Survey,
  { id, depots }: Department,
  taken: readonly AreaId[] = [],
) {
  const { control, damage, forts } = view.board;
  const after =
    taken.length === 0 ? control : control.map((holder, area) => (taken.includes(area) ? id : holder));
  const { ships } = knownObstacles(view, theOne(view.departments, id));
  const troops = (area: AreaId) => {
    const place = places.get(area);
    return (
      !!place &&
      !taken.includes(area) &&
      (place.enemy > 1000 || (place.holder !== side && at(forts, area) > 0))
    );
  };
  return linesFrom(scenario, { control: after, damage }, side, depots, { troops, ships }).depots;
}
