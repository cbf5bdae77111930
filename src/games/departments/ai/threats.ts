// Which of a side's places the enemy may come for.
import { at } from '../../../engine/lists';
import { DAYS } from '../rules/state';
import { beyond, marchBetween, marchesFrom } from './marches';
import type { Place, Survey } from './place';
import { THUMB } from './thumb';

/** The chance that an enemy so many days off comes before he can be met by rail. */
const nearnessOf = (days: number) => 1 / (1 + (days / THUMB.warning) ** 4);

/** Each enemy is drawn to the richest place in his reach, and less to one that lies behind a fort or an army. */
function markMarches({ scenario, view, enemies, daysLeft }: Survey, own: readonly Place[]): void {
  const gates = own.filter(
    ({ area }) => at(view.board.forts, area) > 0 || view.forces.some((force) => force.area === area),
  );
  for (const enemy of enemies) {
    const away = marchesFrom(scenario, enemy.area);
    const reached = own
      .filter(({ area }) => (away[area] ?? 0) <= Math.min(40, daysLeft + 7))
      .map((place) => {
        const days = away[place.area] ?? 0;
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

export function markThreats(survey: Survey): void {
  const { scenario, view, side, places, daysLeft } = survey;
  const { board } = view;
  const own = [...places.values()].filter(({ holder }) => holder === side);
  markMarches(survey, own);
  if (side === 'confederate' && scenario.seaBases.length > 0)
    for (const place of own)
      if (scenario.map.ports.includes(place.area) && (place.threat?.chance ?? 0) < THUMB.landing)
        place.threat = { men: 12_000, chance: THUMB.landing, days: 2 * DAYS };
  // Kentucky may be the enemy's tomorrow.
  for (const place of own) {
    if (!at(scenario.map.roads, place.area).some((next) => board.control[next] === null)) continue;
    const chance = Math.min(
      1,
      (THUMB.staging * beyond(scenario, board, place.area, null, daysLeft)) / (place.worth + 1),
    );
    if (chance > (place.threat?.chance ?? 0)) place.threat = { men: 12_000, chance, days: 4 * DAYS };
  }
}
