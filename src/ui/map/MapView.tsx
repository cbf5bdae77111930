import { Maximize, LocateFixed } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { AreaId, GameMap } from '../../engine/map';
import { atlasOf, type Atlas } from './atlas';
import { windowAt, windowOf } from './camera';
import { watchTaps } from './gestures';
import { Ground } from './Ground';
import { layOut } from './layout/layout';
import './map.css';
import { MapButton } from './MapButton';
import { Pieces } from './Pieces';
import type { Scene } from './scene';
import { Seats } from './Seats';
import { scaled, type Size } from './shapes';
import { areaTapped } from './tap';
import { useMeasure } from './useMeasure';
import { useSize } from './useSize';
import { Viewport, type Sight } from './viewport';

interface Props {
  map: GameMap;
  scene: Scene;
  onTap: (area: AreaId | null) => void;
  /** HTML drawn over the map. */
  children?: ComponentChildren;
  /** `MapButton`s to stand in the corner, above the map's own. */
  buttons?: ComponentChildren;
}

/** The map of a game, filling its positioned parent. It remembers nothing from one mount to the next. */
export function MapView({ map, scene, onTap, children, buttons }: Props) {
  const atlas = atlasOf(map);
  const surface = useRef<HTMLDivElement>(null);
  const size = useSize(surface);
  const viewport = useRef<Viewport>(null);
  const [sight, setSight] = useState<Sight>();

  useLayoutEffect(() => {
    if (!surface.current || !size) return undefined;
    const made = new Viewport(surface.current, atlas, size, scene.focus, setSight);
    viewport.current = made;
    return () => made.dispose();
  }, [atlas, size === undefined]);

  useLayoutEffect(() => {
    if (size) viewport.current?.resize(size);
    viewport.current?.follow(scene.focus, scene.centred);
  }, [size, scene.focus, scene.centred]);

  const whole = sight && viewport.current?.isWhole(sight.settled);
  return (
    <div class="map">
      <div
        ref={surface}
        class="map-surface"
        // Where `overflow: clip` is unknown, the browser scrolls to a focused seat behind the camera's back.
        onScroll={(event) => event.currentTarget.scrollTo(0, 0)}
      >
        {size && sight && surface.current && viewport.current && (
          <Sheet
            {...{ atlas, scene, size, sight, onTap }}
            surface={surface.current}
            viewport={viewport.current}
          />
        )}
      </div>
      {children}
      <div class="map-buttons">
        {buttons}
        <MapButton
          label={whole ? 'Zoom in to the action' : 'Show the whole map'}
          onClick={() => viewport.current?.toggle()}
        >
          {whole ? <LocateFixed size={22} aria-hidden="true" /> : <Maximize size={20} aria-hidden="true" />}
        </MapButton>
      </div>
    </div>
  );
}

interface SheetProps extends Pick<Props, 'scene' | 'onTap'> {
  atlas: Atlas;
  size: Size;
  sight: Sight;
  surface: HTMLElement;
  viewport: Viewport;
}

/** During a pinch, things are laid out afresh each time that the zoom changes by this much. */
const RELAYOUT = 1.25;

/** What moves under the finger. A pan changes one transform and nothing else. */
function Sheet({ atlas, scene, size, sight: { camera, settled }, onTap, surface, viewport }: SheetProps) {
  const measure = useMeasure();
  const window = windowOf(settled, size);
  const zoom = settled.k * RELAYOUT ** Math.floor(Math.log(camera.k / settled.k) / Math.log(RELAYOUT));
  const layout = useMemo(
    () => layOut(atlas, scene, zoom, zoom === settled.k ? window : windowAt(camera, size, zoom), measure),
    [atlas, scene, zoom, settled.x, settled.y, measure],
  );

  const latest = useRef({ layout, camera, onTap });
  latest.current = { layout, camera, onTap };
  useLayoutEffect(
    () =>
      watchTaps(surface, ([x, y]) => {
        const { layout, camera, onTap } = latest.current;
        onTap(areaTapped(atlas, layout, scaled([x - camera.x, y - camera.y], layout.zoom / camera.k)));
      }),
    [atlas, surface],
  );

  // The seats' targets are unseen, so they can simply stretch until the camera rests.
  const seats = useMemo(
    () => (
      <Seats
        atlas={atlas}
        scene={scene}
        zoom={settled.k}
        onPress={(area) => latest.current.onTap(area)}
        onFocus={(area) => {
          if (!viewport.shows(area)) viewport.bringIn([area], false);
        }}
      />
    ),
    [atlas, scene, settled.k, viewport],
  );
  const overlay = useMemo(
    () => (
      <svg class="map-overlay" role="group" aria-label="Map">
        <g transform={`scale(${camera.k / settled.k})`}>{seats}</g>
        <Pieces atlas={atlas} scene={scene} layout={layout} zoom={camera.k} />
      </svg>
    ),
    [seats, layout, camera.k],
  );

  return (
    <div
      class="map-sheet"
      style={{ transform: `translate(${Math.round(camera.x)}px, ${Math.round(camera.y)}px)` }}
    >
      <Ground atlas={atlas} colouring={scene} zoom={camera.k} settledZoom={settled.k} window={window} />
      {overlay}
    </div>
  );
}
