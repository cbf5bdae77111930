import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { columnOf, hexAt, type Hexes, hexNumbered, rowOf } from '../../../engine/hexes';
import { at, unique } from '../../../engine/lists';
import type { AreaId, GameMap } from '../../../engine/map';
import { oneStop } from '../../common/words';
import { groundOf, notesByArea } from '../notes';
import { pathData, scaled } from '../shapes';
import type { ButtonsProps } from '../shown-map';
import { cornersOf, RADIUS, seatOf } from './grid';
import { hexesOfNote, titleOf } from './words';

/** Left and right keep to the row, which zigzags. */
const STEPS: Partial<Record<string, [across: number, down: number]>> = {
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowUp: [0, -1],
};

/** With more marks than this, Tab would take too long to get past the map. */
const MOST_STOPS = 12;

interface Props extends ButtonsProps {
  map: GameMap;
  hexes: Hexes;
}

/** A button for each hex with something in it, and for the one that the arrow keys have reached. */
export function HexButtons({ map, hexes, scene, zoom, onPress, onFocus }: Props) {
  const group = useRef<SVGGElement>(null);
  // The hex that it came from keeps its button until the focus has left it.
  const [cursor, setCursor] = useState<{ hex: AreaId; from?: AreaId }>();
  // From outside, Tab has one way in, whichever way it comes.
  const [inside, setInside] = useState(false);
  useLayoutEffect(() => {
    if (cursor?.from === undefined) return;
    const next = group.current?.querySelector<SVGElement>(`[data-area="${at(map.areas, cursor.hex).id}"]`);
    next?.focus({ preventScroll: true });
  }, [cursor]);

  const atHex =
    <E extends Event>(handle: (hex: AreaId, event: E) => void) =>
    (event: E) => {
      const number = event.target instanceof SVGElement && event.target.dataset.area;
      if (number) handle(hexNumbered(hexes, number), event);
    };

  function onKeyDown(hex: AreaId, event: KeyboardEvent) {
    const step = STEPS[event.key];
    if (step) {
      const next = hexAt(hexes, columnOf(hexes, hex) + step[0], rowOf(hexes, hex) + step[1]);
      if (next >= 0) setCursor({ hex: next, from: hex });
    } else if (event.key === 'Enter' || event.key === ' ') onPress(hex);
    else return;
    event.preventDefault();
  }

  function onFocusIn(hex: AreaId) {
    setCursor({ hex });
    setInside(true);
    onFocus(hex);
  }

  const notes = notesByArea(scene);
  const marks = new Map(scene.marks.map(({ area, kind }) => [area, kind]));
  const isPicked = (hex: AreaId) => scene.stacks.some(({ area, selected }) => selected && area === hex);
  const first = scene.focus.find(isPicked) ?? scene.focus[0] ?? scene.stacks[0]?.area ?? 0;
  const choices = scene.marks.filter(
    ({ kind, enemy }) => !enemy && kind !== 'covered' && kind !== 'uncovered',
  );
  const stops = new Set([
    first,
    ...[...scene.stacks, ...(choices.length > MOST_STOPS ? [] : choices)].map(({ area }) => area),
  ]);
  const shown = unique([...hexesOfNote(hexes, scene), first, cursor?.hex ?? first, cursor?.from ?? first]);
  const outline = `${pathData(cornersOf([0, 0], RADIUS * zoom))}Z`;
  return (
    <g
      ref={group}
      tabindex={-1}
      onClick={atHex(onPress)}
      onFocusIn={atHex(onFocusIn)}
      onFocusOut={() => setInside(false)}
      onKeyDown={atHex(onKeyDown)}
    >
      {shown
        .sort((a, b) => a - b)
        .map((hex) => (
          <path
            key={hex}
            class="map-seat"
            d={outline}
            transform={`translate(${scaled(seatOf(hexes, hex), zoom).join()})`}
            role="button"
            tabindex={(inside ? stops.has(hex) : hex === first) ? 0 : -1}
            aria-label={oneStop(
              [titleOf(map, hexes, hex), ...(notes.get(hex) ?? []), ...groundOf(map, scene, hex)].join('. '),
            )}
            data-area={at(map.areas, hex).id}
            data-focus={hex === first || undefined}
            data-mark={marks.get(hex)}
          />
        ))}
    </g>
  );
}
