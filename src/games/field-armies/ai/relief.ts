// Putting an army in better hands before it attacks.
import { at, best } from '../../../engine/lists';
import { postings } from './postings';
import type { Position } from './position';
import type { Proposal, Staff } from './staff';

/** The commander to send first, if one would add more to the attack than he costs. `spare` is the RP that it leaves. */
export function reliefFor(staff: Staff, position: Position, attack: Proposal, spare: number, price: number) {
  const { force, order, futures } = attack;
  const isBattle = futures.length > 1 && order.type === 'move' && !order.detach;
  if (!isBattle || !staff.survey.temper.detaches) return undefined;
  const gainOf = (from: Position) => {
    const army = from.forces.find(({ id }) => id === force.id);
    return (army && staff.weigh(from, army, [attack], price)[0]?.gain) ?? -Infinity;
  };
  const reliefs = staff
    .own(position)
    .filter((other) => other.ready && other.id >= 0 && other !== force)
    .flatMap((other) => {
      const options = postings(staff.survey, [force], other).filter(({ rp }) => rp <= spare);
      return staff.weigh(position, other, options.slice(0, 2), price);
    })
    .map((posting) => ({ posting, gain: posting.gain + gainOf(at(posting.futures, 0).position) }));
  const relief = best(reliefs, ({ gain }) => gain);
  return relief && relief.gain > gainOf(position) + price ? relief.posting : undefined;
}
