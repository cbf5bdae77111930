// Joining two armies against one that neither could attack as well alone.
import { lastOf } from '../../../engine/lists';
import { fieldOf } from './field';
import type { Order } from './outcomes';
import { type Force, forceAt, type Position } from './position';
import { prospectOf } from './prospect';
import type { Survey } from './survey';

/** The share of the blow that counts besides what any army's next move does, since the enemy may act first. */
const SHARE = 0.5;

/** What a merger gains by the attack that could follow it this turn, with so many RP. */
export function junctionGain(
  survey: Survey,
  before: Position,
  after: Position,
  mover: Force,
  order: Order,
  rp: number,
): number {
  if (order.type !== 'move' || rp < 1) return 0;
  const [host, both] = [forceAt(before, lastOf(order.path)), forceAt(after, lastOf(order.path))];
  if (host?.side !== mover.side || !host.ready || !both || both.might.value <= host.might.value) return 0;
  const { map } = survey.scenario;
  const reach = Math.min(rp, survey.temper.range);
  const blow = prospectOf(survey, fieldOf(map, after), both, reach);
  if (blow.gain <= 0 || !forceAt(after, blow.target)) return 0;
  const field = fieldOf(map, before);
  const alone = Math.max(...[host, mover].map((force) => prospectOf(survey, field, force, reach).gain));
  return SHARE * Math.max(0, blow.gain - alone);
}
