// What a side might do with the initiative.
import { at, best, sum } from '../../../engine/lists';
import type { Action, Work } from '../rules/actions';
import { isCautious, worksOf } from '../rules/activation';
import { strongestFirst } from '../rules/assault';
import { leadable, leadersOf, mayRideWith, partyOf } from '../rules/command';
import { isBarred, specialActions } from '../rules/decision';
import type { LeaderId, UnitId } from '../rules/state';
import { canMarch } from '../rules/units';
import { assaultOptions } from './assaults';
import type { Outlook } from './gains';
import { type Gains, marchGains } from './march-gains';
import { type Option, option } from './marches';
import { THUMB } from './thumb';
import { specialGain, workGain } from './work-gains';

function leadOf({ scenario, board }: Outlook, leader: LeaderId, units: UnitId[], works: Work[]): Action {
  const joins = units.includes(at(board.leaders, leader)) ? undefined : strongestFirst(board, units)[0];
  const mayJoin = (unit: UnitId) =>
    mayRideWith(scenario, leader, unit) &&
    !partyOf(scenario, board, leader, unit).some((each) =>
      isBarred(scenario, board, { type: 'transfer', leader: each, unit }),
    );
  const lead = { type: 'lead', leader, units, ...(works.length > 0 && { works }) } as const;
  return joins !== undefined && units.length > 1 && mayJoin(joins) ? { ...lead, joins } : lead;
}

/** With `all`, some that only a trial would find to be good. */
export function activationOptions(outlook: Outlook, all: boolean): Option[] {
  const { scenario, board, side, forces } = outlook;
  const options = [option(0, { type: 'pass' })];
  const gains = new Map<UnitId, Gains & { digging: number }>();
  for (const force of forces[side]) {
    const unit = force.id;
    if (!canMarch(scenario, board, unit)) continue;
    const works = worksOf(scenario, board, unit).map((work) => option(workGain(outlook, force, work), work));
    const marching = force.attack > 0 ? marchGains(outlook, force) : { wary: -1, plain: -1, fighting: -1 };
    const work = best(works, ({ gain }) => gain);
    gains.set(unit, { ...marching, digging: work?.actions[0]?.type === 'dig' ? work.gain : -1 });
    options.push(
      option(force.marches > 0 ? marching.fighting : marching.plain, { type: 'march', unit }),
      ...works,
    );
  }
  for (const leader of leadersOf(scenario, side)) {
    const able = leadable(scenario, board, leader);
    if (able.length === 0) continue;
    const gainOf = (unit: UnitId) =>
      gains.get(unit)?.[isCautious(scenario, leader) ? 'wary' : 'fighting'] ?? 0;
    const workOf = (unit: UnitId) => gains.get(unit)?.digging ?? 0;
    const diggers = able.filter((unit) => workOf(unit) > Math.max(0, gainOf(unit)));
    const keen = able.filter((unit) => gainOf(unit) > 0 && !diggers.includes(unit));
    const lead = (units: UnitId[], dig: UnitId[] = []) => {
      const gain = (1 + THUMB.leading) * sum(units, gainOf) + sum(dig, workOf);
      const works = dig.map((unit): Work => ({ type: 'dig', unit }));
      options.push(option(gain, leadOf(outlook, leader, units, works)));
    };
    if (keen.length + diggers.length > 0) lead(keen, diggers);
    const fit = able.filter((unit) => at(scenario.units, unit).arm !== 'artillery');
    if ((all || keen.length === 0) && keen.length < fit.length) lead(fit);
    if (all && able.length > 1 && outlook.daysLeft === 0)
      for (const unit of keen.length > 0 ? keen : fit) lead([unit]);
    options.push(...assaultOptions(outlook, leader));
  }
  for (const order of specialActions(scenario, board))
    options.push(option(specialGain(outlook, order), order));
  return options.filter(({ actions }) => !isBarred(scenario, board, at(actions, 0)));
}
