// A force's state and its order, in a few words.
import { at, lastOf } from '../../../engine/lists';
import { capitalised, count } from '../../../ui/common/words';
import { present } from '../../../ui/kit/Controls';
import { drillOf, EXPERIENCE, experienceAmong, hasQuarrel, isGarrison } from '../rules/forces';
import { detailOf } from '../rules/intelligence';
import { besiegedBy, feedingAt, sailingDay, turnAndDay } from '../rules/outlook';
import { arrivalDays } from '../rules/routes';
import type { Force } from '../rules/state';
import { brigadesName, ITEM, menName, WORK } from './names';
import type { Ordered, PanelProps } from './panel-props';
import { signsOf } from './scene';

/** "day 9", or "day 8 of next turn". */
export function dayWords({ scenario, view, names }: PanelProps, arrival: number): string {
  const { later, day } = turnAndDay(arrival);
  if (view.turn + later > scenario.campaign.turns) return 'after the campaign ends';
  if (later > 1) return `${names.day(view.turn + later, day)}, ${later} turns from now`;
  return `day ${day}${later > 0 ? ' of next turn' : ''}`;
}

export function orderWords(context: PanelProps, piece: Ordered): string {
  const { scenario, view, names } = context;
  const going = (goal: number, day: number) => `To ${names.area(goal)}, arriving ${dayWords(context, day)}`;
  if ('ships' in piece)
    return piece.route.length > 0 ? going(lastOf(piece.route), sailingDay(scenario, piece)) : 'At anchor';
  const { order, away } = piece;
  if (away > 0) return `Away on a raid for ${count(away, 'more turn')}`;
  const shutIn = besiegedBy(view, piece)?.men;
  if (!order && shutIn) return `Besieging ${menName(shutIn)} men`;
  if (!order) return isGarrison(piece) ? 'Holds, with no general' : 'No order';
  if (order.kind === 'move')
    return going(lastOf(order.route).to, lastOf(arrivalDays(scenario, piece, order.route)));
  return order.kind === 'work' ? `To ${WORK[order.work]}` : `To raid ${names.area(order.target)}`;
}

/** All that is out of the ordinary. */
export const stateWords = ({ scenario, names, view }: PanelProps, force: Force) =>
  present([
    ...signsOf(force).map((sign) =>
      sign === 'drilling' ? `drilling for ${count(drillOf(force), 'week')}` : sign,
    ),
    force.away === 0 &&
      force.order?.kind !== 'move' &&
      feedingAt(scenario, view, force, []) === 'none' &&
      'no supply here',
    force.fallingBack && 'falling back',
    hasQuarrel(force) && 'its generals quarrel',
    force.rations > 0 && `rations for ${force.rations} days`,
    force.stance !== 'discretion' && `stance: ${force.stance}`,
    force.giveTo !== null && `goes to the ${names.department(force.giveTo)}`,
    view.departments.some(({ headquarters }) => headquarters === force.id) && 'headquarters is here',
  ]);

export const troopsWords = (force: Force) =>
  capitalised(
    [
      brigadesName(detailOf([force]).brigades),
      at(EXPERIENCE, experienceAmong(force.brigades) + 1),
      ...force.gear.map((gear) => ITEM[gear]),
    ].join(' · '),
  );
