import type { ComponentChild } from 'preact';
import type { AreaId } from '../../engine/map';
import { Button } from '../common/Button';
import type { Scene } from '../map/scene';
import type { Rule } from '../common/citation';
import { EventList, type Line } from './EventList';
import { Sheet } from './Sheet';

/** One step of the turn: its sheet, and what it adds to the map. */
export interface Panel {
  sheet: ComponentChild;
  scene?: Partial<Pick<Scene, 'marks' | 'arrows' | 'hatched' | 'named' | 'focus' | 'centred'>>;
  onTap?: (area: AreaId | null) => void;
  /** Takes the picked pieces when they are dragged to an area. */
  onDrop?: (area: AreaId) => void;
  /** The panel of the pieces in an area, for when they are dragged without being opened. */
  panelAt?: (area: AreaId) => Panel;
  /** The CAP or RP that the order being planned would cost. */
  spending?: number;
  /** Whether the marks on the map are costs. */
  costs?: boolean;
  /** What its marks mean, if they are not costs. */
  legend?: string | false;
  /** Whether there is so much to read that the map should give way. */
  reading?: boolean;
  /** It shows something that has already been played, which a guide must not run ahead of. */
  playing?: boolean;
  /** The rule behind it, if that is not the step's. */
  rule?: Rule;
}

/** The map, with nothing to decide on it and one way on. */
export function onwardPanel(
  title: string,
  lines: readonly Line[],
  button: string,
  onClick: () => void,
): Panel {
  return {
    sheet: (
      <Sheet
        title={title}
        buttons={
          <Button tone="primary" onClick={onClick}>
            {button}
          </Button>
        }
      >
        <EventList lines={lines} />
      </Sheet>
    ),
  };
}
