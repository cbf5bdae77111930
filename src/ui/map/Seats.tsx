import { at, best } from '../../engine/lists';
import type { AreaId } from '../../engine/map';
import type { Atlas } from './atlas';
import { notesOn } from './notes';
import type { Scene } from './scene';
import { bearing, clamp, distance } from './shapes';

const HEADINGS: Partial<Record<string, number>> = {
  ArrowRight: 0,
  ArrowDown: Math.PI / 2,
  ArrowLeft: Math.PI,
  ArrowUp: -Math.PI / 2,
};

interface Props {
  atlas: Atlas;
  scene: Scene;
  zoom: number;
  onPress: (area: AreaId) => void;
  onFocus: (area: AreaId) => void;
}

/** The seats as buttons. Tab visits those with a stack or a mark, and the arrow keys reach the rest. */
export function Seats({ atlas, scene, zoom, onPress, onFocus }: Props) {
  function onKeyDown(event: KeyboardEvent, seats: Element | null, area: AreaId) {
    const heading = HEADINGS[event.key];
    if (heading !== undefined) {
      const next = seats?.children[seatTowards(atlas, area, heading)];
      if (next instanceof SVGElement) next.focus({ preventScroll: true });
    } else if (event.key === 'Enter' || event.key === ' ') onPress(area);
    else return;
    event.preventDefault();
  }

  return (
    <g>
      {atlas.map.areas.map(({ id, name }, area) => {
        const [x, y] = at(atlas.seats, area);
        const mark = scene.marks.find((each) => each.area === area);
        const stands = scene.stacks.some((stack) => stack.area === area);
        return (
          <circle
            key={id}
            class="map-seat"
            cx={x * zoom}
            cy={y * zoom}
            r={clamp((at(atlas.elbowRoom, area) * zoom) / 2, 4, 22)}
            role="button"
            tabindex={stands || mark || area === (scene.focus[0] ?? 0) ? 0 : -1}
            aria-label={[name, ...notesOn(scene, area)].join('. ')}
            data-area={id}
            data-focus={area === (scene.focus[0] ?? 0) || undefined}
            data-mark={mark?.kind}
            onClick={() => onPress(area)}
            onFocus={() => onFocus(area)}
            onKeyDown={(event) => onKeyDown(event, event.currentTarget.parentElement, area)}
          />
        );
      })}
    </g>
  );
}

/** The nearest seat that lies about that way, or this one if there is none. */
function seatTowards({ seats }: Atlas, from: AreaId, heading: number): AreaId {
  const here = at(seats, from);
  const ahead = seats
    .map((seat, area) => ({ area, far: distance(here, seat), aim: Math.cos(bearing(here, seat) - heading) }))
    .filter(({ area, aim }) => area !== from && aim > 0.5);
  return best(ahead, ({ far, aim }) => -far / aim ** 2)?.area ?? from;
}
