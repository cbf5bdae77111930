import type { ComponentChild } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { at } from '../../engine/lists';
import type { AreaId } from '../../engine/map';
import { arrowOutline, arrowSpine, dashedOutlines } from './arrow';
import type { Atlas } from './atlas';
import type { Layout } from './layout/layout';
import { AreaName, CountryName, SightingSlip } from './Names';
import type { Arrow, Scene } from './scene';
import { grown, nearestIn, pathData, scaled, type Point } from './shapes';
import { useSlides } from './useSlides';
import { MarkSymbol, SeatSymbol } from './Symbols';

interface Props {
  atlas: Atlas;
  scene: Scene;
  layout: Layout;
  /** In the middle of a pinch this runs ahead of the layout's. */
  zoom: number;
}

/** How far a stem runs on under its piece, whose box may have a margin. */
const STEM_HOLD = 7.5;

/** A drawing about a point of the sheet. */
interface Pinned {
  key: string;
  point: Point;
  drawing: ComponentChild;
}

/** Everything that keeps its size at any zoom. It is drawn once for each layout, and a pinch only moves it. */
export function Pieces({ atlas, scene, layout, zoom }: Props) {
  const { hatching, lettering, arrows, pieces } = useMemo(
    () => ({
      hatching: <Hatching atlas={atlas} areas={scene.hatched} zoom={layout.zoom} />,
      lettering: layout.lettering.map((name): Pinned => ({
        key: name.text + name.spot.join(),
        point: [name.spot[0], name.spot[1]],
        drawing: <CountryName name={name} />,
      })),
      arrows: scene.arrows.map((arrow) => <ArrowShape {...{ atlas, layout, arrow }} />),
      pieces: piecesOf(atlas, scene, layout),
    }),
    [atlas, scene, layout],
  );
  const layer = useSlides(atlas, scene, zoom);
  const pin = ({ key, point, drawing }: Pinned) => (
    <g key={key} transform={`translate(${(point[0] * zoom).toFixed(2)} ${(point[1] * zoom).toFixed(2)})`}>
      {drawing}
    </g>
  );
  const stretch = `scale(${zoom / layout.zoom})`;
  return (
    <g ref={layer} aria-hidden="true">
      <g transform={stretch}>{hatching}</g>
      {lettering.map(pin)}
      <g transform={stretch}>{arrows}</g>
      {pieces.map(pin)}
    </g>
  );
}

/** From the bottom up: each seat with its name, then the stacks, then the marks. */
function piecesOf(atlas: Atlas, scene: Scene, { seats, names, stacks, sightings }: Layout): Pinned[] {
  const { areas } = atlas.map;
  const on = (area: AreaId, what: string, drawing: ComponentChild): Pinned => ({
    key: `${what} ${area}`,
    point: at(atlas.seats, area),
    drawing,
  });
  return [
    ...seats.map((seat) => {
      const name = names.find(({ area }) => area === seat.area);
      const stems = stacks.filter(({ stack }) => stack.area === seat.area);
      const slips = sightings.filter(({ sighting }) => sighting.area === seat.area);
      return on(
        seat.area,
        'seat',
        <>
          {stems.map(({ stack, box }) => (
            <path
              class={`map-stem ${stack.side}`}
              d={pathData([[0, 0], nearestIn(grown(box, -STEM_HOLD), [0, 0])])}
            />
          ))}
          {name?.leader && <path class="map-leader" d={pathData([[0, 0], nearestIn(name.box, [0, 0])])} />}
          {slips.map(({ box }) => (
            <path class="map-leader" d={pathData([[0, 0], nearestIn(box, [0, 0])])} />
          ))}
          {slips.map((slip) => (
            <SightingSlip {...slip} />
          ))}
          <SeatSymbol area={at(areas, seat.area)} seat={seat} holder={scene.control[seat.area] ?? null} />
          {name && <AreaName name={name} />}
        </>,
      );
    }),
    ...stacks.map(({ stack: { area, side }, form, box }) =>
      on(
        area,
        side,
        <g transform={`translate(${box.x} ${box.y})`} data-stack={at(areas, area).id} data-side={side}>
          {form.drawing}
        </g>,
      ),
    ),
    ...(scene.marches ?? []).flatMap(({ path, piece }, nth) =>
      piece
        ? on(
            at(path, path.length - 1),
            `march ${nth}`,
            <g
              class="map-traveller"
              data-march={nth}
              transform={`translate(${-piece.width / 2} ${-piece.height})`}
            >
              {piece.drawing}
            </g>,
          )
        : [],
    ),
    ...seats.flatMap(({ area, mark, markScale }) =>
      mark ? on(area, 'mark', <MarkSymbol mark={mark} scale={markScale} />) : [],
    ),
  ];
}

function ArrowShape({ atlas, layout, arrow }: Pick<Props, 'atlas' | 'layout'> & { arrow: Arrow }) {
  const { path, tone, faint, by } = arrow;
  const clearance = (layout.seats[path.at(-1) ?? -1]?.radius ?? 0) + 3;
  const [spine, weight] = [arrowSpine(atlas, path, layout.zoom, by), faint ? 0.75 : 1];
  const outlines =
    by === 'sea' ? dashedOutlines(spine, clearance, weight) : [arrowOutline(spine, clearance, weight)];
  const data = outlines.flatMap((outline) => (outline.length > 0 ? `${pathData(outline)}Z` : [])).join('');
  return data ? <path class={`map-arrow ${tone} ${faint ? 'faint' : ''}`} d={data} /> : null;
}

function Hatching({ atlas, areas, zoom }: { atlas: Atlas; areas: readonly AreaId[]; zoom: number }) {
  const id = useId();
  return (
    <g class="map-hatching" fill={`url(#${id})`}>
      <pattern id={id} width={5} height={5} patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <rect width={0.9} height={5} />
      </pattern>
      {areas.map((area) => {
        const rings = at(atlas.grounds, area).map((ring) =>
          pathData(ring.map((point) => scaled(point, zoom))),
        );
        const [x, y] = scaled(at(atlas.seats, area), zoom);
        return rings.length > 0 ? <path d={rings.join('')} /> : <circle cx={x} cy={y} r={34 * zoom} />;
      })}
    </g>
  );
}
