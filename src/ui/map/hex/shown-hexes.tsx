import type { Hexes } from '../../../engine/hexes';
import { at } from '../../../engine/lists';
import type { GameMap } from '../../../engine/map';
import { frame, PLAYING_ZOOM } from '../camera';
import { centreOf, pathData, scaled, shifted } from '../shapes';
import type { ShownMap } from '../shown-map';
import { Stacks } from '../Stacks';
import { HEX_MARGINS, partInFocus } from './focus';
import { boundsOf, hexUnder, RADIUS, seatOf } from './grid';
import { HexButtons } from './HexButtons';
import type { HexPlacement } from './layout';

export function shownHexes(map: GameMap, hexes: Hexes): ShownMap<HexPlacement> {
  const seats = map.areas.map((_, hex) => seatOf(hexes, hex));
  const bounds = boundsOf(hexes);
  const { x, y, width, height } = bounds;
  return {
    map,
    seats,
    bounds,
    margins: HEX_MARGINS,
    whole: (size) =>
      frame(
        [
          [x, y],
          [x + width, y + height],
        ],
        size,
        PLAYING_ZOOM,
        { side: 4, top: 4, bottom: 4 },
      ),
    partOf: (focus, sight) => partInFocus(hexes, focus, sight),
    opening({ others, ...focus }, sight) {
      const areas = others.length > 0 ? others : [hexUnder(hexes, centreOf(bounds))];
      return partInFocus(hexes, { ...focus, areas, others, divisible: true }, sight);
    },
    areaAt({ zoom }, point) {
      const hex = hexUnder(hexes, scaled(point, 1 / zoom));
      return hex < 0 ? null : hex;
    },
    buttons: (props) => <HexButtons map={map} hexes={hexes} {...props} />,
    pieces: (placed, scene) => (
      <Stacks {...{ map, seats, scene, placed }} lift={0.5}>
        {placed.thrusts.map(({ arrow: { tone, faint }, outline }) => (
          <path
            class="map-thrust"
            d={outline.length > 0 ? `${pathData(outline)}Z` : ''}
            style={{ fill: `var(--${tone === 'attack' ? tone : `${tone}-ink`})`, opacity: faint ? 0.8 : 1 }}
          />
        ))}
        {placed.ties.map(([from, to]) => (
          <path class="map-tie" d={`${pathData([from, to])}m-2 0a2 2 0 1 0 4 0a2 2 0 1 0-4 0`} />
        ))}
        {placed.tags.map(({ mark: { area, kind, shade, warn, text }, box, onStack }) => {
          const spot = shifted(box, scaled(at(seats, area), placed.zoom));
          const [x, y] = centreOf(spot);
          return (
            <g key={area} class={`map-tag ${kind}${shade ? ' second' : ''}${onStack ? ' on-stack' : ''}`}>
              <rect {...spot} rx={spot.height / 2} />
              <text x={x} y={y + 3.6}>
                {text}
                {warn && <tspan>!</tspan>}
              </text>
            </g>
          );
        })}
      </Stacks>
    ),
    beacon: (zoom) => Math.max(17, RADIUS * zoom),
  };
}
