import type { GameMap } from '../../../engine/map';
import { frame, type Margins } from '../camera';
import { legiblePart } from '../legible';
import { Marks } from '../Marks';
import type { ShownMap } from '../shown-map';
import { TownButtons } from '../TownButtons';
import { Action } from './Action';
import './field.css';
import type { FieldLayout } from './layout';
import { planOf } from './plan';
import { areaOnField } from './tap';
import { Troops } from './Troops';

/** Troops stand on their seats, and need less room above than a stack does, and more to clear the buttons below. */
const MARGINS: Margins = { side: 42, top: 72, bottom: 88 };

export function shownField(map: GameMap): ShownMap<FieldLayout> {
  const plan = planOf(map);
  const { seats, bounds } = plan;
  const { x, y, width, height } = bounds;
  return {
    map,
    seats,
    bounds,
    margins: MARGINS,
    whole: (size) =>
      frame(
        [
          [x, y],
          [x + width, y + height],
        ],
        size,
        1.3,
        { side: 8, top: 8, bottom: 8 },
      ),
    partOf: ({ areas, divisible, others }, { size, ...wishes }) =>
      divisible ? legiblePart(plan, areas, size, { ...wishes, others }) : areas,
    opening: () => [],
    areaAt: (layout, point) => areaOnField(plan, layout, point),
    buttons: (props) => <TownButtons projected={plan} {...props} />,
    pieces: (layout, { battle = { troops: [] } }, window) => (
      <g aria-hidden="true">
        <Troops {...{ plan, layout, battle }} />
        <Action {...{ layout, battle }} />
        <Marks seats={layout.seats} window={window} />
      </g>
    ),
    beacon: (zoom) => Math.max(17, 42 * zoom),
  };
}
