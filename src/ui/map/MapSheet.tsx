import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { at } from '../../engine/lists';
import type { AreaId } from '../../engine/map';
import { NextFrame } from '../common/NextFrame';
import type { ProjectedMap } from './projected-map';
import type { Aim } from './camera';
import { watchTaps } from './gestures';
import { Picture, placed } from './Picture';
import { Pieces } from './Pieces';
import type { Scene } from './scene';
import { TownButtons } from './TownButtons';
import { type Box, scaled, type Size } from './shapes';
import { areaTapped } from './tap';
import { useLayers } from './useLayers';
import type { Viewport } from './viewport';

interface Props {
  projected: ProjectedMap;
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
}

const viewBoxOf = ({ x, y, width, height }: Box) => `${x} ${y} ${width} ${height}`;

/** What moves under the finger. A pan or a pinch changes one transform and nothing else. */
export function MapSheet({
  projected,
  scene,
  size,
  aim,
  covered,
  lit,
  surface,
  viewport,
  onTap,
  onChoose,
}: Props) {
  const { backdrop, ground, overlay, behind } = useLayers(projected, scene, aim, size, covered);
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

  const latest = useRef({ overlay, onTap, onChoose });
  latest.current = { overlay, onTap, onChoose };
  useLayoutEffect(
    () =>
      watchTaps(surface, ([x, y]) => {
        const { overlay, onTap } = latest.current;
        const camera = viewport.camera.peek();
        if (overlay)
          onTap(
            areaTapped(
              projected,
              overlay.layout,
              scaled([x - camera.x, y - camera.y], overlay.layer.zoom / camera.k),
            ),
          );
      }),
    [projected, surface, viewport],
  );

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
            <TownButtons
              projected={projected}
              scene={overlay.scene}
              zoom={zoom}
              // From a stack the arrow keys go on to a marked area, and from there the sheet has the next word.
              onPress={(area) => latest.current[overlay.scene.marks.length > 0 ? 'onChoose' : 'onTap'](area)}
              onFocus={(area) => {
                if (!viewport.shows(area)) viewport.bringIn([area], false);
              }}
            />
          </NextFrame>
          <Pieces
            projected={projected}
            scene={overlay.scene}
            layout={overlay.layout}
            window={overlay.layer.window}
          />
          {lit >= 0 && (
            <circle
              class="map-beacon"
              r={17}
              transform={`translate(${scaled(at(projected.seats, lit), zoom).join()})`}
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
      {piecesAndButtons}
    </div>
  );
}
