import { useLayoutEffect, useRef } from 'preact/hooks';
import { at, unique } from '../../engine/lists';
import type { AreaId, GameMap } from '../../engine/map';
import { lamplit } from '../settings/theme';
import { arrowOutline, arrowSpine } from './arrow';
import { atlasOf, type Atlas } from './atlas';
import { frame, keepWithin, windowOf, type Margins } from './camera';
import { placeNames } from './layout/names';
import { placeSeats, seatBoxes } from './layout/seats';
import './map.css';
import { AreaName } from './Names';
import { paint, release } from './paint/paint';
import type { Arrow } from './scene';
import { boxAround, grown, pathData, type Size } from './shapes';
import { SeatSymbol } from './Symbols';
import { useMeasure } from './useMeasure';
import { useSize } from './useSize';

interface Props {
  map: GameMap;
  areas: readonly AreaId[];
  arrow?: Pick<Arrow, 'path' | 'tone' | 'by'>;
}

const MARGINS: Margins = { side: 40, top: 18, bottom: 18 };
const CLOSEST = 0.5;
const SHORTEST_ARROW = 24;

/** A still picture of part of a map, filling its parent. It is decoration, and hidden from screen readers. */
export function MapSketch({ map, areas, arrow }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  const size = useSize(holder);
  return (
    <div ref={holder} class="map-sketch" aria-hidden="true">
      {size && <Picture atlas={atlasOf(map)} areas={areas} arrow={arrow} size={size} />}
    </div>
  );
}

function Picture({ atlas, areas, arrow, size }: Omit<Props, 'map'> & { atlas: Atlas; size: Size }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const measure = useMeasure();
  const shown = unique([...areas, ...(arrow?.path ?? [])]).map((area) => at(atlas.seats, area));
  const camera = keepWithin(
    frame(shown.length > 0 ? shown : atlas.seats, size, CLOSEST, MARGINS),
    atlas.bounds,
    size,
  );
  const [zoom, window] = [camera.k, windowOf(camera, size)];

  useLayoutEffect(() => {
    const plate = canvas.current;
    if (plate) paint(plate, atlas, { zoom, window, density: devicePixelRatio });
    return () => release(plate);
  }, [atlas, zoom, camera.x, camera.y, size, lamplit.value]);

  const all = placeSeats(atlas, { marks: [], prizes: [] }, zoom).map((seat) => ({
    ...seat,
    anchor: undefined,
  }));
  const seats = areas.map((area) => at(all, area));
  const route = arrow ? arrowSpine(atlas, arrow.path, zoom, arrow.by) : [];
  const { width, height } = boxAround(route);
  const spine = Math.hypot(width, height) < SHORTEST_ARROW ? [] : route;
  const outline = arrowOutline(spine, 6, 0.62);
  const room = {
    seats,
    occupied: new Set<AreaId>(),
    taken: seats.flatMap(seatBoxes),
    roads: [],
    crossings: [],
    arrows: spine,
    window: grown(window, -5),
    zoom,
    measure,
  };
  // Among several places, a name with no room by its own dot is better left out.
  const names = placeNames(atlas.map, seats, areas.length > 2 ? [] : areas, room);
  const onSeat = (area: AreaId) => `translate(${at(all, area).point.join()})`;

  return (
    <>
      <canvas ref={canvas} />
      <svg viewBox={`${window.x} ${window.y} ${window.width} ${window.height}`}>
        {arrow && outline.length > 0 && (
          <path class={`map-arrow ${arrow.tone}`} d={`${pathData(outline)}Z`} />
        )}
        {seats.map((seat) => (
          <g transform={onSeat(seat.area)}>
            <SeatSymbol area={at(atlas.map.areas, seat.area)} seat={seat} holder={null} />
          </g>
        ))}
        {names.map((name) => (
          <g transform={onSeat(name.area)}>
            <AreaName name={name} />
          </g>
        ))}
      </svg>
    </>
  );
}
