import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { at } from '../../engine/lists';
import type { AreaId } from '../../engine/map';
import type { Point } from '../../engine/plane';
import { NextFrame } from '../common/NextFrame';
import type { Aim } from './camera';
import { watchDrags } from './drags';
import { watchTaps } from './gestures';
import { Picture, placed } from './Picture';
import type { Scene } from './scene';
import { type Box, scaled, type Size } from './shapes';
import type { ShownMap } from './shown-map';
import { useLayers } from './useLayers';
import type { Viewport } from './viewport';

/** The stacks that can be dragged. */
export interface Dragging {
  from: readonly AreaId[];
  onLift: (area: AreaId) => void;
  /** Null if the stack is put back. */
  onDrop: (from: AreaId, to: AreaId | null) => void;
}

interface Props {
  shown: ShownMap;
  scene: Scene;
  size: Size;
  aim: Aim;
  /** Where the buttons lie over the screen. */
  covered: readonly Box[];
  /** The area with a beacon on it, or -1. */
  lit: AreaId;
  surface: HTMLElement;
  viewport: Viewport;
  onTap: (area: AreaId | null) => void;
  /** As a tap, for someone who cannot see the sheet change. */
  onChoose: (area: AreaId) => void;
  dragging?: Dragging;
}

const viewBoxOf = ({ x, y, width, height }: Box) => `${x} ${y} ${width} ${height}`;

/** What moves under the finger. A pan or a pinch changes one transform and nothing else. */
export function MapSheet({
  shown,
  scene,
  size,
  aim,
  covered,
  lit,
  surface,
  viewport,
  onTap,
  onChoose,
  dragging,
}: Props) {
  const { backdrop, ground, overlay, behind } = useLayers(shown, scene, aim, size, covered);
  const zoom = overlay?.layer.zoom ?? aim.k;

  const sheet = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () =>
      viewport.camera.subscribe(({ x, y, k }) => {
        const transform = `translate(${Math.round(x)}px, ${Math.round(y)}px) scale(${k / zoom})`;
        sheet.current?.style.setProperty('transform', transform);
      }),
    [viewport, zoom],
  );

  const latest = useRef({ overlay, onTap, onChoose, dragging });
  latest.current = { overlay, onTap, onChoose, dragging };
  useLayoutEffect(() => {
    /** Undefined until the map has been drawn. */
    function areaAt([x, y]: Point, orGround = true) {
      const { overlay } = latest.current;
      const camera = viewport.camera.peek();
      if (!overlay) return undefined;
      const point = scaled([x - camera.x, y - camera.y], overlay.layer.zoom / camera.k);
      return shown.areaAt(overlay.layout, point, orGround);
    }
    const stopTaps = watchTaps(surface, (point) => {
      const area = areaAt(point);
      if (area !== undefined) latest.current.onTap(area);
    });
    const stopDrags = watchDrags(surface, (start) => {
      const { dragging, overlay } = latest.current;
      const from = areaAt(start, false) ?? -1;
      if (!dragging?.from.includes(from)) return null;
      dragging.onLift(from);
      const id = CSS.escape(at(shown.map.areas, from).id);
      const shift = (translate: string) =>
        surface
          .querySelector<SVGElement>(`[data-stack="${id}"][data-side="${overlay?.scene.viewer}"]`)
          ?.style.setProperty('translate', translate);
      shift('0 -6px');
      return {
        move: ([x, y]) => shift(`${x}px ${y - 6}px`),
        drop(point) {
          shift('');
          latest.current.dragging?.onDrop(from, (point && areaAt(point)) ?? null);
        },
      };
    });
    return () => {
      stopTaps();
      stopDrags();
    };
  }, [shown, surface, viewport]);

  const piecesAndButtons = useMemo(
    () =>
      overlay && (
        // With no box of its own, Chromium would work out a touch region for every seat at every frame.
        <svg
          class="map-overlay"
          role="group"
          aria-label="Map"
          style={placed(overlay.layer, zoom)}
          viewBox={viewBoxOf(overlay.layer.window)}
        >
          <NextFrame>
            {shown.buttons({
              scene: overlay.scene,
              zoom,
              // From a stack the arrow keys go on to a marked area, and from there the sheet has the next word.
              onPress: (area) => latest.current[overlay.scene.marks.length > 0 ? 'onChoose' : 'onTap'](area),
              onFocus(area) {
                if (!viewport.shows(area)) viewport.bringIn([area], false);
              },
            })}
          </NextFrame>
          {shown.pieces(overlay.layout, overlay.scene, overlay.layer.window)}
          {lit >= 0 && (
            <circle
              class="map-beacon"
              r={shown.beacon(zoom)}
              transform={`translate(${scaled(at(shown.seats, lit), zoom).join()})`}
            />
          )}
        </svg>
      ),
    [overlay, lit],
  );

  return (
    <div ref={sheet} class="map-sheet" aria-busy={behind}>
      {Object.entries({ backdrop, ground, overlay }).map(
        ([name, drawn]) =>
          drawn && (
            <Picture key={name} class={name} picture={drawn.picture} style={placed(drawn.layer, zoom)} />
          ),
      )}
      {scene.battle && <div class="map-dusk" style={{ '--dusk': scene.battle.dusk ?? 0 }} />}
      {piecesAndButtons}
    </div>
  );
}
