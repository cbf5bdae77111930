import type { PlacedLettering } from './layout/lettering';
import { LEADING, type PlacedName } from './layout/names';
import { type PlacedSighting, SIGHTING_FACES } from './layout/sightings';
import { SMALL_CAPS, smallCaps, type Face } from './layout/type';
import { centreOf } from './shapes';

const setIn = ({ size, weight, italic, spacing }: Face) => ({
  'font-size': size,
  'font-weight': weight,
  'font-style': italic ? 'italic' : undefined,
  'letter-spacing': spacing,
});

/** An area's name, drawn about its seat. */
export function AreaName({ name: { lines, face, box, flush } }: { name: PlacedName }) {
  return (
    <g class="map-name" text-anchor={['start', 'middle', 'end'][flush + 1]} {...setIn(face)}>
      {lines.map((line, row) => (
        <text x={box.x + (box.width * (1 + flush)) / 2} y={box.y + face.size * (0.72 + LEADING * row)}>
          {smallCaps(line).map(({ text, small }) => (
            <tspan font-size={small ? face.size * SMALL_CAPS : undefined}>{text}</tspan>
          ))}
        </text>
      ))}
    </g>
  );
}

export function CountryName({ name }: { name: PlacedLettering }) {
  return (
    <text
      class={`map-lettering ${name.kind}`}
      transform={`rotate(${name.spot[2]})`}
      dy="0.28em"
      {...setIn(name.face)}
    >
      {name.text}
    </text>
  );
}

/** A sighting, drawn about its seat. */
export function SightingSlip({ sighting: { side, what, when }, box }: PlacedSighting) {
  const [x] = centreOf(box);
  return (
    <g class={`map-sighting ${side}`}>
      <rect {...box} rx={3} />
      <text x={x} y={box.y + 12} {...setIn(SIGHTING_FACES.what)}>
        {what}
      </text>
      <text x={x} y={box.y + 23} {...setIn(SIGHTING_FACES.when)}>
        {when}
      </text>
    </g>
  );
}
