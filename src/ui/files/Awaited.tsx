import { type Seat, seatsIn } from '../../engine/seat';
import { playerOf } from '../../storage/seating';
import type { Summary } from '../../storage/summary';
import { seatName } from '../common/words';

/** The seats that the game waits for, and where each is played. */
export function Awaited({ summary, waiting }: { summary: Summary; waiting: readonly Seat[] }) {
  const { seating } = summary;
  return (
    <ul class="rows" aria-label="Orders that are missing">
      {seatsIn(seating)
        .filter((seat) => waiting.includes(seat))
        .map((seat) => (
          <li key={seat}>
            <b>{seatName(summary, seat)}</b>
            <span class="soft">{playerOf(seating, seat) === 'absent' ? 'by file' : 'on this device'}</span>
          </li>
        ))}
    </ul>
  );
}
