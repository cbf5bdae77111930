import { clamp } from '../../engine/clamp';
import { at, best } from '../../engine/lists';
import type { AreaId } from '../../engine/map';
import { bearing, distance } from '../../engine/plane';
import { oneStop } from '../common/words';
import type { ProjectedMap } from './projected-map';
import { notesByArea, piecesOf } from './notes';
import { ringedArea } from './ringed-area';
import type { ButtonsProps } from './shown-map';

const HEADINGS: Partial<Record<string, number>> = {
  ArrowRight: 0,
  ArrowDown: Math.PI / 2,
  ArrowLeft: Math.PI,
  ArrowUp: -Math.PI / 2,
};

interface Props extends ButtonsProps {
  projected: ProjectedMap;
}

/** The seats as buttons. Tab visits those with a stack, a mark or a ring, and the arrow keys reach the rest. */
export function TownButtons({ projected, scene, zoom, onPress, onFocus }: Props) {
  /** One listener serves all the seats, which are in the order of the map's areas. */
  const atSeat =
    <E extends Event>(handle: (area: AreaId, event: E) => void) =>
    (event: E & { currentTarget: Element }) => {
      const area = [...event.currentTarget.children].findIndex((seat) => seat === event.target);
      if (area >= 0) handle(area, event);
    };

  function onKeyDown(area: AreaId, event: KeyboardEvent & { currentTarget: Element }) {
    const heading = HEADINGS[event.key];
    if (heading !== undefined) {
      const next = event.currentTarget.children[seatTowards(projected, area, heading)];
      if (next instanceof SVGElement) next.focus({ preventScroll: true });
    } else if (event.key === 'Enter' || event.key === ' ') onPress(area);
    else return;
    event.preventDefault();
  }

  const notes = notesByArea(scene);
  const marks = new Map(scene.marks.map(({ area, kind }) => [area, kind]));
  const stops = new Set([scene.focus[0] ?? 0, ...marks.keys(), ...piecesOf(scene).map(({ area }) => area)]);
  return (
    <g tabindex={-1} onClick={atSeat(onPress)} onFocusIn={atSeat(onFocus)} onKeyDown={atSeat(onKeyDown)}>
      {projected.map.areas.map(({ id, name }, area) => {
        const [x, y] = at(projected.seats, area);
        return (
          <circle
            key={id}
            class="map-seat"
            cx={x * zoom}
            cy={y * zoom}
            r={clamp((at(projected.nearestGap, area) * zoom) / 2, 4, 22)}
            role="button"
            tabindex={stops.has(area) || id === ringedArea.value ? 0 : -1}
            aria-label={oneStop([name, ...(notes.get(area) ?? [])].join('. '))}
            data-area={id}
            data-focus={area === (scene.focus[0] ?? 0) || undefined}
            data-mark={marks.get(area)}
          />
        );
      })}
    </g>
  );
}

/** The nearest seat that lies about that way, or this one if there is none. */
function seatTowards({ seats }: ProjectedMap, from: AreaId, heading: number): AreaId {
  const here = at(seats, from);
  const ahead = seats
    .map((seat, area) => ({ area, far: distance(here, seat), aim: Math.cos(bearing(here, seat) - heading) }))
    .filter(({ area, aim }) => area !== from && aim > 0.5);
  return best(ahead, ({ far, aim }) => -far / aim ** 2)?.area ?? from;
}
