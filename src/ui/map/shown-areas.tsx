import { FOCUS, frameWhole } from './camera';
import type { Layout } from './layout/layout';
import { legiblePart } from './legible';
import { Marks } from './Marks';
import type { ProjectedMap } from './projected-map';
import type { ShownMap } from './shown-map';
import { Stacks } from './Stacks';
import { areaTapped, areaTouched } from './tap';
import { TownButtons } from './TownButtons';

export function shownAreas(projected: ProjectedMap): ShownMap<Layout> {
  const { map, seats, bounds } = projected;
  return {
    map,
    seats,
    bounds,
    margins: FOCUS,
    whole: (size) => frameWhole(seats, size),
    partOf: ({ areas, divisible, others }, { size, ...wishes }) =>
      divisible ? legiblePart(projected, areas, size, { ...wishes, others }) : areas,
    opening: () => [],
    areaAt: (layout, point, orGround) =>
      orGround ? areaTapped(projected, layout, point) : (areaTouched(layout, point) ?? null),
    buttons: (props) => <TownButtons projected={projected} {...props} />,
    pieces: (layout, scene, window) => (
      <Stacks {...{ map, seats, scene }} placed={layout} lift={1}>
        <Marks seats={layout.seats} window={window} />
      </Stacks>
    ),
    beacon: () => 17,
  };
}
