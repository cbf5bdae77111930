// Gives each brigade its job: the best charges first, and then the posts, the most valuable first.
import { at, best } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { entranceOf } from '../rules/arrivals';
import { conditionOf, entryOf, isEnemy, orderOf } from '../rules/field';
import type { Charger } from '../rules/half-turn';
import { mayAttack } from '../rules/moves';
import type { UnitId } from '../rules/scenario';
import { HOLD, type Order, type Unit } from '../rules/state';
import { type Charge, chargeBy } from './charges';
import { fitnessOf, type Survey } from './survey';

export type Jobs = Map<UnitId, Order>;

/** A plan's departure from the rules of thumb: a charge that is made, or is not, whatever they say. */
export interface Departure {
  charge?: AreaId;
  spare?: readonly AreaId[];
}

const slotsOf = ({ thumb }: Survey) => [1, thumb.second, thumb.third, thumb.fourth];

/** Returns the charges that are made, the best first. */
export function chooseCharges(
  survey: Survey,
  able: readonly Charger[][],
  posts: readonly number[],
  departure: Departure,
): Charge[] {
  const { field, thumb, worths } = survey;
  const slots = slotsOf(survey);
  const gone = new Set<Unit>();
  function priceOf(unit: Unit): number {
    const area = unit.area ?? 0;
    const post = at(worths, area) < thumb.key ? Math.max(0, at(posts, area)) : thumb.key * 3;
    // Those behind step up, so it is the last place that is left empty.
    const left = at(field.brigades, area).filter((other) => !gone.has(other)).length;
    return (thumb.leaving * post * at(slots, Math.max(0, left - 2))) / 2;
  }
  const planned = (chargers: readonly Charger[]) =>
    chargeBy(
      survey,
      chargers.filter(({ unit }) => !gone.has(unit)),
      priceOf,
    );
  const isWanted = ({ area, gain, chance }: Charge) =>
    area === departure.charge ||
    (gain > 0 &&
      chance >= thumb[at(worths, area) < thumb.key ? 'leastChance' : 'leastChanceAtKey'] &&
      !departure.spare?.includes(area));
  let open = able.flatMap((chargers) => {
    const charge = planned(chargers);
    return charge && isWanted(charge) ? { chargers, charge } : [];
  });
  const charges: Charge[] = [];
  const urgency = ({ charge }: (typeof open)[number]) =>
    charge.area === departure.charge ? Infinity : charge.gain;
  for (let next = best(open, urgency); next; next = best(open, urgency)) {
    const { charge: made } = next;
    charges.push(made);
    for (const { unit } of made.chargers) gone.add(unit);
    open = open.flatMap(({ chargers, charge: before }) => {
      if (before === made) return [];
      const charge = chargers.some(({ unit }) => gone.has(unit)) ? planned(chargers) : before;
      return charge && isWanted(charge) ? { chargers, charge } : [];
    });
  }
  return charges;
}

/** Those on the board, and those that come on in this half turn. */
function brigadesToPost({ field, side, brigades }: Survey): { unit: Unit; area: AreaId }[] {
  const coming = field.state.units.flatMap((unit) => {
    const entrance = unit.area === null && entryOf(field, unit).side === side && entranceOf(field, unit);
    const isDue = entrance && (entrance.turn ?? Infinity) <= field.state.turn;
    return isDue && entryOf(field, unit).arm !== 'guns' ? { unit, area: entrance.area } : [];
  });
  return [...brigades.map((unit) => ({ unit, area: unit.area ?? 0 })), ...coming];
}

/** The enemy's key position just behind a charged area, if an order to attack it leads that way and so may break through. */
function keyBeyond({ field, side, routes, worths, thumb }: Survey, unit: Unit, from: AreaId, area: AreaId) {
  if (unit.area !== from || at(worths, area) >= thumb.key) return undefined;
  const leadsThere = (key: AreaId) =>
    routes.to([key], entryOf(field, unit).arm, true).next[from]?.to === area;
  return at(field.scenario.neighbours, area).find(
    (next) => at(worths, next) >= thumb.key && isEnemy(field, side, next) && leadsThere(next),
  );
}

export function jobsOf(survey: Survey, charges: readonly Charge[], posts: readonly number[]): Jobs {
  const { field, thumb, routes, worths } = survey;
  const jobs: Jobs = new Map();
  const slots = slotsOf(survey);
  const filled = posts.map(() => 0);
  for (const { area, chargers } of charges) {
    for (const { unit, from } of chargers) {
      jobs.set(unit.id, { type: 'attack', to: keyBeyond(survey, unit, from, area) ?? area });
      // They need the room, and stay there if they fail.
      filled[from] = at(filled, from) + 1;
    }
  }
  const idle = brigadesToPost(survey)
    .filter(({ unit }) => !jobs.has(unit.id))
    .map(({ unit, area }) => {
      const order = orderOf(field, unit);
      // An attacker who may not charge is of use only in a key position.
      const isDone = survey.side === field.scenario.attacker && !mayAttack(field, unit, area);
      const ways = field.scenario.waysInto[survey.side][entryOf(field, unit).arm];
      return {
        unit,
        area,
        isDone,
        ways,
        fitness: fitnessOf(field, thumb, unit),
        goal: 'to' in order ? order.to : -1,
      };
    });
  const left = [1, 2, 3, 4, 5, 6, 7, 8].map((links) => thumb.distance ** (links - 1));
  /** The best brigade for a post's next place. */
  function bidFor(post: AreaId) {
    const worth = at(posts, post) * (slots[at(filled, post)] ?? 0);
    const away = field.scenario.linksFrom(post);
    let [taker, gain]: [(typeof idle)[number] | null, number] = [null, 0];
    for (const each of worth > 0 ? idle : []) {
      if (each.isDone && at(worths, post) < thumb.key) continue;
      if (at(each.ways, post).length === 0 && each.area !== post) continue;
      const links = away[each.area] ?? Infinity;
      const share = (left[links] ?? 0) * (links === 0 || each.goal === post ? 1 + thumb.standing : 1);
      const bid = worth * each.fitness * share - (links > 0 ? thumb.march : 0);
      if (bid > gain) [taker, gain] = [each, bid];
    }
    return { post, taker, gain };
  }
  const bids = [...posts.keys()].filter((post) => at(posts, post) > 0).map(bidFor);
  for (let bid; (bid = best(bids, ({ gain }) => gain))?.taker;) {
    const { post, taker } = bid;
    // A bid only falls as brigades are taken, so it is renewed when it comes up.
    if (!jobs.has(taker.unit.id)) {
      jobs.set(taker.unit.id, post === taker.area ? HOLD : { type: 'move', to: post });
      idle.splice(idle.indexOf(taker), 1);
      filled[post] = at(filled, post) + 1;
    }
    bids[bids.indexOf(bid)] = bidFor(post);
  }
  for (const { unit, area, isDone } of idle) {
    const isInTheWay =
      isDone || at(filled, area) > 0 || conditionOf(field, unit) !== 'fresh' || at(posts, area) < 0;
    const rests = routes.contact[area] && isInTheWay && at(worths, area) < thumb.key;
    jobs.set(unit.id, rests ? { type: 'rest' } : HOLD);
  }
  return jobs;
}
