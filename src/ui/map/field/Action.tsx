import { at } from '../../../engine/lists';
import { bearing, distance, type Point, step } from '../../../engine/plane';
import { arrowOutline } from '../arrow';
import { swing } from '../hex/curves';
import type { Battle } from '../scene';
import { pace, pathData } from '../shapes';
import { troopScale } from './formation';
import { QUARTER } from './geometry';
import type { FieldLayout } from './layout';

/** From the middle of a formation to its front, at playing zoom. */
const FRONT = 19;

/** A bank of puffs before the muzzles, thickest in the middle. */
function smokeAt(muzzle: Point, heading: number, strength: number, scale: number): string {
  const half = 2 + Math.round(3 * strength);
  return Array.from({ length: 2 * half + 1 }, (_, puff) => {
    const aside = puff - half;
    const radius = (6 - (2.8 * Math.abs(aside)) / half + swing(puff + 9)) * scale;
    const along = step(muzzle, heading + QUARTER, aside * 3.8 * scale);
    const [x, y] = step(along, heading, (5 + (puff % 2 ? 3 : -1.5) + 1.5 * swing(puff + heading)) * scale);
    return `M${x} ${y + radius}a${radius} ${radius} 0 1 1 .1 0Z`;
  }).join('');
}

/** Fire, charges and the words over them. Each plays once, when it first appears. */
export function Action({ layout: { points, zoom }, battle }: { layout: FieldLayout; battle: Battle }) {
  const { fire = [], charges = [], callouts = [] } = battle;
  const scale = troopScale(zoom);
  return (
    <>
      {fire.flatMap(({ side, from, to, strength }) =>
        from.map((area, nth) => {
          const [source, target] = [at(points, area), at(points, to)];
          const heading = bearing(source, target);
          const [muzzle, mark] = [
            step(source, heading, FRONT * scale),
            step(target, heading, -0.6 * FRONT * scale),
          ];

          return (
            <g key={`${side} ${area} ${to} ${nth}`} class="map-fire">
              <path class="casing" d={pathData([muzzle, mark])} stroke-width={2.6 + 2 * strength} />
              <path class="shot" d={pathData([muzzle, mark])} stroke-width={1 + 2 * strength} />
              <circle class="hit" cx={mark[0]} cy={mark[1]} r={1.5 + 1.5 * strength} />
              <path class="smoke" d={smokeAt(muzzle, heading, strength, scale)} />
            </g>
          );
        }),
      )}
      {charges.map(({ side, from, to }) => {
        const [source, target] = [at(points, from), at(points, to)];
        const tail = step(
          source,
          bearing(source, target),
          Math.min(FRONT * scale, distance(source, target) / 4),
        );
        const outline = arrowOutline(pace([tail, target], 3), 8 * scale, Math.min(1.5, 0.7 + zoom));
        return (
          <path
            key={`${side} ${from} ${to}`}
            class="map-charge"
            d={outline.length > 0 ? `${pathData(outline)}Z` : ''}
          />
        );
      })}
      {callouts.map(({ area, text, side }, nth) => {
        const [x, y] = at(points, area);
        const above = callouts.slice(0, nth).filter((each) => each.area === area).length;
        return (
          <text
            key={`${area} ${text} ${above}`}
            class={`map-callout of-${side ?? 'none'}`}
            x={x}
            y={y - 14 * scale - 17 * above}
          >
            {text}
          </text>
        );
      })}
    </>
  );
}
