import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { at } from '../../engine/lists';
import type { AreaId } from '../../engine/map';
import { NextFrame } from '../common/NextFrame';
import type { Atlas } from './atlas';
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
  atlas: Atlas;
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
  atlas,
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
  const { backdrop, ground, printed, behind } = useLayers(atlas, scene, aim, size, covered);
  const zoom = printed?.layer.zoom ?? aim.k;

  const sheet = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () =>
      viewport.camera.subscribe(({ x, y, k }) => {
        const transform = `translate(${Math.round(x)}px, ${Math.round(y)}px) scale(${k / zoom})`;
        sheet.current?.style.setProperty('transform', transform);
      }),
    [viewport, zoom],
  );

  const latest = useRef({ printed, onTap, onChoose });
  latest.current = { printed, onTap, onChoose };
  useLayoutEffect(
    () =>
      watchTaps(surface, ([x, y]) => {
        const { printed, onTap } = latest.current;
        const camera = viewport.camera.peek();
        if (printed)
          onTap(
            areaTapped(
              atlas,
              printed.layout,
              scaled([x - camera.x, y - camera.y], printed.layer.zoom / camera.k),
            ),
          );
      }),
    [atlas, surface, viewport],
  );

  const overlay = useMemo(
    () =>
      printed && (
        // With no box of its own, Chromium would work out a touch region for every seat at every frame.
        <svg
          class="map-overlay"
          role="group"
          aria-label="Map"
          style={placed(printed.layer, zoom)}
          viewBox={viewBoxOf(printed.layer.window)}
        >
          <NextFrame>
            <TownButtons
              atlas={atlas}
              scene={printed.scene}
              zoom={zoom}
              // From a stack the arrow keys go on to a marked area, and from there the sheet has the next word.
              onPress={(area) => latest.current[printed.scene.marks.length > 0 ? 'onChoose' : 'onTap'](area)}
              onFocus={(area) => {
                if (!viewport.shows(area)) viewport.bringIn([area], false);
              }}
            />
          </NextFrame>
          <Pieces atlas={atlas} scene={printed.scene} layout={printed.layout} window={printed.layer.window} />
          {lit >= 0 && (
            <circle
              class="map-beacon"
              r={17}
              transform={`translate(${scaled(at(atlas.seats, lit), zoom).join()})`}
            />
          )}
        </svg>
      ),
    [printed, lit],
  );

  return (
    <div ref={sheet} class="map-sheet" aria-busy={behind}>
      {Object.entries({ backdrop, ground, printed }).map(
        ([name, drawn]) =>
          drawn && (
            <Picture key={name} class={name} picture={drawn.picture} style={placed(drawn.layer, zoom)} />
          ),
      )}
      {overlay}
    </div>
  );
}
