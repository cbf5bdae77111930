import { List, LocateFixed, Maximize } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { AreaId, GameMap } from '../../engine/map';
import { focusQuestion } from '../game/focus';
import { AREA_LIST, AreaList, listingAreas } from './AreaList';
import { ringedArea } from './ringed-area';
import type { Aim } from './camera';
import './map.css';
import { MapButton } from './MapButton';
import { type Dragging, MapSheet } from './MapSheet';
import { piecesOf } from './notes';
import type { Scene } from './scene';
import { useShownMap } from './useShownMap';
import { useButtons } from './useButtons';
import { useMapKeys } from './useMapKeys';
import { useSize } from './useSize';
import { Viewport } from './viewport';

interface Props {
  map: GameMap;
  scene: Scene;
  /** The focus is a list of places to choose from, and need not be in sight all at once. */
  choosing?: boolean;
  onTap: (area: AreaId | null) => void;
  dragging?: Dragging;
  /** HTML drawn over the map. */
  children?: ComponentChildren;
  /** `MapButton`s to stand in the corner, above the map's own. */
  buttons?: ComponentChildren;
}

const ZOOM_KEYS: Partial<Record<string, number>> = { '+': 1.4, '=': 1.4, '-': 1 / 1.4 };

/** The map of a game, filling its positioned parent. It remembers nothing from one mount to the next. */
export function MapView({ map, scene: given, choosing = false, onTap, dragging, children, buttons }: Props) {
  const shown = useShownMap(map);
  const lit = map.areas.findIndex(({ id }) => id === ringedArea.value);
  const scene = useMemo(
    () => (lit < 0 ? given : { ...given, named: [...given.named, lit], focus: [...given.focus, lit] }),
    [given, lit],
  );
  const surface = useRef<HTMLDivElement>(null);
  const pane = useRef<HTMLDivElement>(null);
  const size = useSize(pane);
  const covered = useButtons(pane);
  const viewport = useRef<Viewport>(null);
  const [aim, setAim] = useState<Aim>();
  const focus = {
    areas: scene.focus,
    centred: !!scene.centred,
    divisible: choosing && lit < 0,
    others: piecesOf(scene).map(({ area }) => area),
    chief: [
      lit,
      ...scene.arrows.flatMap(({ path }) => path.slice(-1)).reverse(),
      ...scene.named,
      ...scene.stacks.flatMap(({ area, selected }) => (selected ? area : [])),
    ],
  };

  useLayoutEffect(() => {
    if (!surface.current || !size || !shown) return undefined;
    const made = new Viewport(surface.current, shown, size, focus, setAim);
    viewport.current = made;
    return () => made.dispose();
  }, [shown, size === undefined]);

  useLayoutEffect(() => {
    if (size) viewport.current?.resize(size);
    viewport.current?.follow(focus);
  }, [size, focus.areas, focus.centred, focus.divisible]);

  useMapKeys(surface);

  /** Someone who cannot see the sheet change is taken to it. */
  const choose = (area: AreaId) => {
    onTap(area);
    requestAnimationFrame(focusQuestion);
  };

  const whole = aim && viewport.current?.isWhole(aim);
  return (
    <div
      ref={pane}
      class={scene.arrows.some(({ tone, faint }) => tone === 'attack' && !faint) ? 'map attacking' : 'map'}
    >
      <div
        ref={surface}
        class="map-surface"
        data-drags={dragging && ''}
        // Where `overflow: clip` is unknown, the browser scrolls to a focused seat behind the camera's back.
        onScroll={(event) => event.currentTarget.scrollTo(0, 0)}
        onKeyDown={({ key, ctrlKey, metaKey }) => {
          const factor = ZOOM_KEYS[key];
          if (factor && !ctrlKey && !metaKey) viewport.current?.zoomBy(factor);
        }}
      >
        {shown && size && aim && surface.current && viewport.current && (
          <MapSheet
            {...{ shown, scene, size, aim, covered, onTap, dragging, lit }}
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
