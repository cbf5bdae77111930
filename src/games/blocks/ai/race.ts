// A first guess at who can bring more men to each prize, and how soon. The lessons take it as one sign among others.
import type { Army, Camp } from './army';
import type { Board } from './board';
import { firmness, gathered, PACE, passage, prevails, SLOWLY, STEADILY } from './marching';
import type { Prize } from './prizes';
import { FAR } from './terrain';

/** The shares of other camps that come to a defence and to an attack. */
const [RELIEF, HELP] = [0.8, 0.65];
/** A defender who has had time to choose his ground is worth more than his numbers. */
const GROUND = 1.55;
/** A siege has an even chance at these odds. */
const SIEGE_ODDS = 3;

export interface Race {
  /** The chance of success, and of so much as getting there past the enemy's camps. */
  chance: number;
  road: number;
  /** The camp that has the best chance. */
  leader: Camp | null;
}

/** Each camp in turn is thought of as leading the march, with whatever help can keep up with it. */
export function raceToTake(board: Board, prize: Prize, army: Army, holder: Army): Race {
  const away = prize.roads.links;
  const post = holder.campAt[prize.area];
  const lastDitch = board.terrain.lastDitch[prize.area];
  const headStart = Number(army === board.waiter);
  const race: Race = { chance: 0, road: 0, leader: null };
  for (const camp of army.camps) {
    const links = away[camp.area] ?? FAR;
    const spare = army.phases - links / PACE;
    if (camp.foot === 0 || spare < 0) continue;
    const near = camp.foot * (SLOWLY[links] ?? 0) * Math.min(1, 0.6 + 0.3 * spare);
    if (near <= race.chance) continue;
    const hope = near * passage(board, prize, camp, holder, SLOWLY);
    race.road = Math.max(race.road, hope);
    if (race.leader && hope <= race.chance) continue;
    const defence =
      RELIEF * gathered(holder, away, links - headStart, STEADILY, post) + (post ? firmness(post) : 0);
    const attack = camp.mobile + HELP * (gathered(army, away, links, STEADILY) - camp.mobile);
    // Men who never break must be killed, which takes turns.
    const chance = lastDitch
      ? hope * prevails(attack / (Math.max(2, 6 / (1 + spare)) * defence + 1))
      : hope * prevails(attack / (GROUND * defence + 1));
    if (race.leader && chance <= race.chance) continue;
    race.chance = chance;
    race.leader = camp;
  }
  return race;
}

/** A bounty wants only one block on the spot, so each camp that can get there and last is one more chance. */
export function raceToStay(board: Board, prize: Prize, army: Army, keeper: Army): Race {
  const race: Race = { chance: 0, road: 0, leader: null };
  let most = -1;
  for (const camp of army.camps) {
    const links = prize.roads.links[camp.area] ?? FAR;
    const spare = army.phases - links / PACE;
    if (camp.foot === 0 || spare < 0) continue;
    const inTime = Math.min(1, (spare + 1) / (army.phases + 0.5));
    const away = board.terrain.from(prize.roads.nearest[camp.area] ?? camp.area);
    const hunters = gathered(keeper, away, links, STEADILY);
    const lasts = 1 / (1 + (0.6 * Math.sqrt(hunters) + 0.7) / Math.sqrt(camp.mobile));
    const arrives = camp.foot * (STEADILY[links] ?? 0) * passage(board, prize, camp, keeper, STEADILY);
    const chance = inTime * arrives * lasts;
    race.road = Math.max(race.road, arrives);
    race.chance += (1 - race.chance) * chance;
    if (chance <= most) continue;
    most = chance;
    race.leader = camp;
  }
  return race;
}

/** The rough chance that assault after assault wears a city down. It counts every man who could come, however far off. */
export function siegeOf({ area, roads }: Prize, army: Army, holder: Army): number {
  const post = holder.campAt[area];
  const defence = (post ? firmness(post) : 0) + gathered(holder, roads.links, 0, STEADILY, post);
  return prevails(gathered(army, roads.links, 1, SLOWLY) / (SIEGE_ODDS * defence + 1));
}
