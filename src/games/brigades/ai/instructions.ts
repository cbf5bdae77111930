// Turns the brigades' jobs into as few instructions as will do, and sees to the guns and the corps leaders.
import { at, best, sum } from '../../../engine/lists';
import type { Instruction } from '../rules/actions';
import { isInPit } from '../rules/batteries';
import { entryOf, orderOf } from '../rules/field';
import { refusal } from '../rules/orders';
import { HOLD, type Order, type Unit } from '../rules/state';
import { hasGround } from '../rules/terrain';
import type { Charge } from './charges';
import type { Jobs } from './jobs';
import type { Survey } from './survey';

const goalOf = (order: Order) => ('to' in order ? order.to : null);
const isSame = (a: Order, b: Order) => a.type === b.type && goalOf(a) === goalOf(b);

/** A brigade that is already there holds just as well under an order to move there. */
const serves = (order: Order, job: Order, { area }: Unit) =>
  isSame(order, job) || (job.type === 'hold' && order.type === 'move' && order.to === area);

export function divisionOrders({ field, side }: Survey, jobs: Jobs): Instruction[] {
  const { scenario, state } = field;
  const instructions: Instruction[] = [];
  for (const { id: division, side: own, brigades } of scenario.divisions) {
    if (own !== side) continue;
    const busy: { unit: Unit; job: Order }[] = [];
    for (const id of brigades) {
      const job = jobs.get(id);
      if (job) busy.push({ unit: at(state.units, id), job });
    }
    const changed = busy.filter(({ unit, job }) => !serves(orderOf(field, unit), job, unit));
    if (changed.length === 0) continue;
    const countFor = (order: Order) => sum(busy, ({ unit, job }) => Number(serves(order, job, unit)));
    const order = best(busy, ({ job }) => countFor(job) + (job.type === 'hold' ? 0 : 0.1))?.job ?? HOLD;
    const others = busy.filter(({ unit, job }) => !serves(order, job, unit));
    // Its guns follow the division's order, so that is kept true.
    const isNew =
      countFor(order) > countFor(at(state.divisions, division).order) || others.length + 1 < changed.length;
    if (isNew) instructions.push({ type: 'order', division, order });
    for (const { unit, job } of isNew ? others : changed)
      instructions.push({ type: 'unit-order', unit: unit.id, order: job });
  }
  return instructions;
}

/** More than this add nothing to the fire of a full front at its chargers. */
const ENOUGH_GUNS = 2;

/** The defender's guns that have nothing to fire at go to the best posts that lack them. */
export function gunOrders(
  { field, side, routes, fromEnemy, thumb }: Survey,
  posts: readonly number[],
): Instruction[] {
  const { scenario, state, batteries, brigades, holders } = field;
  if (side !== scenario.defender) return [];
  const own = state.units.filter(
    (unit) => unit.area !== null && entryOf(field, unit).side === side && entryOf(field, unit).arm === 'guns',
  );
  const idle = own.filter(
    (unit) =>
      unit.area !== null &&
      !routes.contact[unit.area] &&
      at(posts, unit.area) < thumb.key / 4 &&
      !isInPit(field, unit, unit.area) &&
      (unit.order === null || goalOf(unit.order) === unit.area),
  );
  const instructions: Instruction[] = [];
  posts.forEach((worth, to) => {
    if (
      worth < thumb.key / 4 ||
      holders[to] !== side ||
      at(brigades, to).length === 0 ||
      at(fromEnemy, to) > 2
    )
      return;
    const bound = own.filter((unit) => unit.area !== to && unit.order && goalOf(unit.order) === to);
    if (at(batteries, to).length + bound.length >= ENOUGH_GUNS || hasGround(scenario, to, 'sunken-road'))
      return;
    const away = scenario.linksFrom(to);
    const unit = best(idle, ({ area }) => -at(away, area ?? to));
    if (!unit || at(away, unit.area ?? to) > 2) return;
    const instruction = { type: 'unit-order', unit: unit.id, order: { type: 'move', to } } as const;
    if (refusal(scenario, state, instruction) !== null) return;
    instructions.push(instruction);
    idle.splice(idle.indexOf(unit), 1);
  });
  return instructions;
}

/** Each corps leader rides with the first of his divisions that charges. */
export function leaderOrders({ field }: Survey, charges: readonly Charge[]): Instruction[] {
  const seen = new Set<number>();
  const instructions: Instruction[] = [];
  for (const { unit } of charges.flatMap(({ chargers }) => chargers)) {
    const { corps, division } = entryOf(field, unit);
    if (corps === null || division === null || seen.size === seen.add(corps).size) continue;
    const ride = { type: 'ride', corps, division } as const;
    if (at(field.state.corps, corps).with !== division && refusal(field.scenario, field.state, ride) === null)
      instructions.push(ride);
  }
  return instructions;
}
