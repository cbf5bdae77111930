// How distance tells on a plan: on hopes, on help, and on a march that the enemy stands across.
import type { Army, Camp } from './army';
import type { Board } from './board';
import type { Prize } from './prizes';
import { FAR } from './terrain';

/** Links that infantry marches in a turn. */
export const PACE = 3;

/** What is left of something, link by link. */
export type Fading = Float64Array;

const fading = (rate: number): Fading => Float64Array.from({ length: FAR + 2 }, (_, links) => rate ** links);
export const SLOWLY = fading(0.89);
export const STEADILY = fading(0.8);

/** The SP that an army can bring to a place. Those more than `links` away come late, and count for less. */
export function gathered(
  army: Army,
  away: Uint8Array,
  links: number,
  late: Fading,
  but?: Camp | null,
): number {
  const reach = army.phases * PACE;
  let sp = 0;
  for (const camp of army.camps) {
    const distance = away[camp.area] ?? FAR;
    if (camp === but || distance > reach) continue;
    sp += distance > links ? camp.mobile * (late[distance - links] ?? 0) : camp.mobile;
  }
  return sp;
}

/** The rough chance of an attack at these odds. It never quite vanishes, so that a weak side still edges closer. */
export function prevails(odds: number): number {
  const power = odds * odds * (0.5 + 0.5 * odds);
  return power / (1 + power);
}

/** What a camp is worth in defence, in SP in the open. */
export const firmness = ({ sp, dug }: Camp) => sp + 0.5 * dug;

/** How much of a camp's hope of a prize gets past the worst of the enemy camps on its road: round it, or through. */
export function passage({ terrain }: Board, { roads }: Prize, camp: Camp, enemy: Army, fade: Fading): number {
  const direct = roads.links[camp.area] ?? FAR;
  const away = terrain.from(camp.area);
  let least = 1;
  for (const post of enemy.camps) {
    const beyond = roads.links[post.area] ?? FAR;
    if (beyond === 0 || post.stands === 0 || (away[post.area] ?? FAR) + beyond > direct) continue;
    const round = fade[roads.around(post.area, camp.area) - direct] ?? 0;
    if (round >= least) continue;
    const through = 1 - post.stands * (1 - 0.85 * prevails(camp.mobile / (firmness(post) + 1)));
    least = Math.min(least, Math.max(round, through));
  }
  return least;
}
