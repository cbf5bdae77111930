import { useId } from 'preact/hooks';
import { campPaths, FIRE, HEIGHT, MOON, WIDTH } from './camp-paths';

/** The curtain's campPaths, in `currentColor` on `--curtain`. A narrow screen crops it to the camp. */
export function Camp() {
  const fade = useId();
  const { sky, ridges, ground, pines, tents } = campPaths();
  return (
    <svg
      class="camp"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
      fill="none"
      stroke="currentColor"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      {/* The ink of the sky and the ground runs out at top and bottom, so the picture has no edge. */}
      <linearGradient id={fade} gradientUnits="userSpaceOnUse" x2="0" y2={HEIGHT}>
        <stop offset="0.03" stop-color="currentColor" stop-opacity="0" />
        <stop offset="0.42" stop-color="currentColor" stop-opacity="0.4" />
        <stop offset="0.86" stop-color="currentColor" stop-opacity="0.62" />
        <stop offset="0.99" stop-color="currentColor" stop-opacity="0" />
      </linearGradient>

      <path d={sky} stroke={`url(#${fade})`} stroke-width="0.7" />
      <circle cx={MOON.x} cy={MOON.y} r={MOON.r + 5} fill="var(--curtain)" stroke="none" />
      <circle cx={MOON.x} cy={MOON.y} r={MOON.r} fill="#fcf9f0" stroke-width="0.8" />

      {ridges.map(({ body, crest, hatching, opacity }) => (
        <g key={opacity} stroke-opacity={opacity}>
          <path d={body} fill="var(--curtain)" stroke="none" />
          <path d={hatching} stroke-width="0.45" />
          <path d={crest} stroke-width="0.95" />
        </g>
      ))}
      <path d={ground} stroke={`url(#${fade})`} stroke-width="0.6" />

      <path d={pines.outlines} fill="var(--curtain)" stroke="none" />
      <path d={pines.boughs} stroke-width="1.1" />

      <path d={tents.canvas} fill="var(--panel)" stroke-width="1.1" />
      <path d={tents.seams} stroke-width="0.55" />
      <path d={tents.doors} fill="currentColor" stroke-width="0.5" />
      <path d={tents.rigging} />

      <g transform={`translate(${FIRE.x} ${FIRE.y})`}>
        <path d="M1-26c-5-6 5-8 1-15M5-28c3-3-1-5 2-8" stroke-width="0.6" stroke-opacity="0.7" />
        <path d="M-6 0c-5-4-1-11 1-16q3 2 4 6 3-5 2-12C8-16 12-5 6 0z" fill="var(--gold)" />
        <path d="M-2-1q-2-3 2.5-7Q5-3 2-1z" fill="var(--panel)" stroke="none" />
        <path d="M-12-1 13 4M12-1-13 4" stroke-width="2.3" />
      </g>
    </svg>
  );
}
