import type { Seat, SeatOrTable } from './seat';
import type { Side } from './side';

export const open = <E>(event: E) => event;
export const secret = () => null;

/** Filters an event for a viewer, given what is known of each type of event to all but its own seat. */
export function witnessBy<Types>(othersSee: {
  [Type in keyof Types]: (event: Types[Type]) => Types[Type] | null;
}) {
  return <Type extends keyof Types>(
    event: Types[Type] & { type: Type; side: Side | null; seat?: Seat },
    viewer: SeatOrTable,
  ): Types[Type] | null => {
    const type: Type = event.type;
    return viewer !== 'table' && viewer === (event.seat ?? event.side) ? event : othersSee[type](event);
  };
}
