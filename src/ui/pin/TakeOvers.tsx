import './pin.css';
import { unique } from '../../engine/lists';
import { seatOf } from '../../engine/seat';
import { isByFile } from '../../storage/seating';
import type { Summary } from '../../storage/summary';
import { theSeats } from '../common/words';

/** Among people at one device, the seats whose secrets one of them has opened. By file, `Breaches` tells of them. */
export function TakeOvers({ summary }: { summary: Summary }) {
  const { locks, seating, seatNames } = summary;
  const seats = unique(locks.breaches.filter(({ kind }) => kind === 'taken-over').map(seatOf));
  if (!seatNames || isByFile(seating) || seats.length === 0) return null;
  return (
    <ul class="breach">
      <li>A player took over {theSeats(summary, seats)} during the game.</li>
    </ul>
  );
}
