import { List, LocateFixed, Maximize } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { AreaId, GameMap } from '../../engine/map';
import { at } from '../../engine/lists';
import { focusQuestion } from '../game/focus';
import { AREA_LIST, AreaList, listingAreas } from './AreaList';
import { atlasOf, type Atlas } from './atlas';
import { beacon } from './beacon';
import { windowAt, windowOf } from './camera';
import { watchTaps } from './gestures';
import { Ground } from './Ground';
import { layOut } from './layout/layout';
import './map.css';
import { MapButton } from './MapButton';
import { Pieces } from './Pieces';
import type { Scene } from './scene';
import { Seats } from './Seats';
import { type Box, scaled, type Size } from './shapes';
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

const ZOOM_KEYS: Partial<Record<string, number>> = { '+': 1.4, '=': 1.4, '-': 1 / 1.4 };

/** The map of a game, filling its positioned parent. It remembers nothing from one mount to the next. */
export function MapView({ map, scene: given, onTap, children, buttons }: Props) {
  const atlas = atlasOf(map);
  const lit = map.areas.findIndex(({ id }) => id === beacon.value);
  const scene = useMemo(
    () => (lit < 0 ? given : { ...given, named: [...given.named, lit], focus: [...given.focus, lit] }),
    [given, lit],
  );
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

  useLayoutEffect(() => () => void (listingAreas.value = false), []);

  /** Someone who cannot see the sheet change is taken to it. */
  const choose = (area: AreaId) => {
    onTap(area);
    requestAnimationFrame(focusQuestion);
  };

  const whole = sight && viewport.current?.isWhole(sight.settled);
  return (
    <div class="map">
      <div
        ref={surface}
        class="map-surface"
        // Where `overflow: clip` is unknown, the browser scrolls to a focused seat behind the camera's back.
        onScroll={(event) => event.currentTarget.scrollTo(0, 0)}
        onKeyDown={({ key, ctrlKey, metaKey }) => {
          const factor = ZOOM_KEYS[key];
          if (factor && !ctrlKey && !metaKey) viewport.current?.zoomBy(factor);
        }}
      >
        {size && sight && surface.current && viewport.current && (
          <Sheet
            {...{ atlas, scene, size, sight, onTap, lit }}
            onChoose={choose}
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
        <div class="for-keys">
          <MapButton label={AREA_LIST} onClick={() => (listingAreas.value = true)}>
            <List size={20} aria-hidden />
          </MapButton>
        </div>
      </div>
      {listingAreas.value && <AreaList map={map} scene={scene} onChoose={choose} />}
    </div>
  );
}

interface SheetProps extends Pick<Props, 'scene' | 'onTap'> {
  atlas: Atlas;
  size: Size;
  sight: Sight;
  surface: HTMLElement;
  viewport: Viewport;
  /** The area with a beacon on it, or -1. */
  lit: AreaId;
  onChoose: (area: AreaId) => void;
}

/** During a pinch, things are laid out afresh each time that the zoom changes by this much. */
const RELAYOUT = 1.25;

/** A map as small as this has no row of buttons. The stylesheet says the same. */
const SQUEEZED = { width: 440, height: 250 };

/** Where buttons may lie over the map: one in each top corner, and a row at the bottom right. */
const buttonsOn = ({ width, height }: Size): Box[] => [
  { x: 8, y: 8, width: 48, height: 48 },
  { x: width - 56, y: 8, width: 48, height: 48 },
  ...(height > SQUEEZED.height || width > SQUEEZED.width
    ? [{ x: width - 160, y: height - 56, width: 152, height: 48 }]
    : []),
];

/** What moves under the finger. A pan changes one transform and nothing else. */
function Sheet({ atlas, scene, size, sight, onTap, onChoose, lit, surface, viewport }: SheetProps) {
  const { camera, settled } = sight;
  const measure = useMeasure();
  const window = windowOf(settled, size);
  const zoom = settled.k * RELAYOUT ** Math.floor(Math.log(camera.k / settled.k) / Math.log(RELAYOUT));
  const layout = useMemo(
    () =>
      layOut(
        atlas,
        scene,
        zoom,
        zoom === settled.k ? window : windowAt(camera, size, zoom),
        measure,
        buttonsOn(size),
      ),
    [atlas, scene, zoom, settled.x, settled.y, size, measure],
  );

  const latest = useRef({ layout, camera, onTap, onChoose });
  latest.current = { layout, camera, onTap, onChoose };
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
        // From a stack the arrow keys go on to a marked area, and from there the sheet has the next word.
        onPress={(area) => latest.current[scene.marks.length > 0 ? 'onChoose' : 'onTap'](area)}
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
        {lit >= 0 && (
          <circle
            class="map-beacon"
            r={24}
            transform={`translate(${scaled(at(atlas.seats, lit), camera.k).join()})`}
          />
        )}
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
