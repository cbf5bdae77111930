// The signs for troops. Each is drawn about its middle, with the enemy above it.
import { step } from '../../../engine/plane';
import { swing } from '../hex/curves';
import type { Battery, Brigade } from '../scene';
import { pathData, type Size } from '../shapes';
import type { PlacedSign } from './formation';

const STAR = `${pathData(
  Array.from({ length: 10 }, (_, nth) => step([0, 0.4], ((nth - 2.5) * Math.PI) / 5, nth % 2 ? 2.7 : 6.2)),
)}Z`;
const GUN = 'M-1.2-6h2.4V1H2.6V-1.4H4.4V5H2.6V2.8H1.2V5.5H-1.2V2.8H-2.6V5H-4.4V-1.4H-2.6V1H-1.2Z';

/** A block about a point, tilted by an angle. */
const block = (x: number, y: number, width: number, height: number, tilt = 0) =>
  `${pathData(
    (
      [
        [-1, -1],
        [1, -1],
        [1, 1],
        [-1, 1],
      ] as const
    ).map(([across, down]) =>
      step(step([x, y], tilt, (across * width) / 2), tilt + Math.PI / 2, (down * height) / 2),
    ),
  )}Z`;

/** One block in good order, slices in column, pieces out of line if disordered, and scraps if broken. */
function outlineOf({ state, column }: Brigade, { width, height }: Size): string {
  if (!state && !column) return `${block(0, 0, width, height)}M-2.4 ${-height / 2}l2.4-2.6 2.4 2.6Z`;
  const length = column ? height : width;
  const count = Math.max(2, Math.round(length / (column || state === 'broken' ? 5 : 7.5)));
  const size = length / count;
  return Array.from({ length: count }, (_, nth) => {
    const along = (nth + 0.5) * size - length / 2;
    const [aside, tilt] = state ? [(nth % 2 ? 2 : -2) + 0.6 * swing(nth + 1), 0.36 * swing(nth + 3)] : [0, 0];
    if (state === 'broken')
      return column ? block(2 * aside, along, 4, 4, 3 * tilt) : block(along, 1.5 * aside, 4, 4, 3 * tilt);
    return column
      ? block(aside, along, width, size - 1.6, tilt)
      : block(along, aside, size - 1.4, height - 2, tilt);
  }).join('');
}

function Bar({ unit, width, height }: Size & { unit: Brigade }) {
  const left = Math.min(1, unit.stands / unit.full);
  const size = unit.column ? { width, height: height * left } : { width: width * left, height };
  const [x, y] = [size.width / 2, size.height / 2];
  const outline = outlineOf(unit, size);
  return (
    <>
      {left < 1 && <path class="ghost" d={block(0, 0, width, height)} />}
      <path class="casing" d={outline} />
      <path class={`body ${unit.state ?? ''}`} d={outline} />
      {unit.cavalry && unit.state !== 'broken' && (
        <path class="horse" d={`M${1 - x} ${y - 1}H${x - 1}V${1 - y}Z`} />
      )}
      {unit.lowAmmunition && <circle class="low" cx={x - 1} cy={y} r={2.7} />}
    </>
  );
}

const Gun = ({ unit: { silenced, damaged } }: { unit: Battery }) => (
  <>
    <path class="casing" d={GUN} />
    <path class={silenced ? 'gun silenced' : 'gun'} d={GUN} />
    {damaged && <path class="damage" d="M-4.5 4.5 4.5-4" />}
  </>
);

export function Sign({ sign }: { sign: PlacedSign }) {
  if (sign.kind === 'brigade') return <Bar {...sign} />;
  return sign.kind === 'battery' ? <Gun unit={sign.unit} /> : <path class="star" d={STAR} />;
}
