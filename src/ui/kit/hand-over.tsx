import type { ComponentChildren } from 'preact';
import type { SeatOrTable } from '../../engine/seat';
import { Button } from '../common/Button';
import { playerName, type SeatNames } from '../common/words';
import { EventList, type Line } from './EventList';
import type { Panel } from './panel';
import { Sheet } from './Sheet';

export const PRIVATE_TITLE = 'For your eyes only';

export interface HandOver {
  /** Over the button that passes the device to another player. */
  title: string;
  /** What a player who took the device from the table came to read. */
  secrets?: ComponentChildren;
}

/** The last thing that a viewer sees before the device goes to `next`. */
export function handOverPanel(
  next: SeatOrTable,
  names: SeatNames,
  { title, secrets }: HandOver,
  latest: readonly Line[],
  passOn: () => void,
): Panel {
  const toTable = next === 'table';
  return {
    // His dice must be in sight before the device leaves him.
    reading: (toTable && !!secrets) || latest.some(({ faces }) => faces?.length),
    sheet: (
      <Sheet
        title={toTable ? PRIVATE_TITLE : title}
        buttons={
          <Button tone="primary" onClick={passOn}>
            {toTable ? 'Back to the table' : `Pass to the ${playerName(names, next)}`}
          </Button>
        }
      >
        <EventList lines={latest} />
        {toTable && secrets}
      </Sheet>
    ),
  };
}
