import type { ComponentChild } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { distance, type Point } from '../../../engine/plane';
import { prefersReducedMotion } from '../../settings/motion';
import type { Battle, Unit } from '../scene';
import { centreOf, scaled } from '../shapes';
import { QUARTER, turnOf } from './geometry';
import { CAPTION, CAPTION_HEIGHT, type FieldLayout } from './layout';
import type { Plan } from './plan';
import { Sign } from './Signs';

const GLIDE_MS = 600;

interface Piece extends Unit {
  area: AreaId;
  kind: string;
  side: string;
  /** On the sheet at playing zoom, so that a glide outlasts a change of zoom. */
  point: Point;
  turn: number;
  scale: number;
  drawing: ComponentChild;
}

function piecesOf({ formations, captions, zoom }: FieldLayout): Piece[] {
  const signs = formations.flatMap(({ area, side, heading, scale, signs }) =>
    signs.map((sign) => ({
      ...sign.unit,
      ...{ area, side, scale, kind: sign.kind, point: scaled(sign.point, 1 / zoom) },
      turn: sign.kind === 'leader' ? 0 : heading + QUARTER,
      drawing: <Sign sign={sign} />,
    })),
  );
  const words = captions.map(({ formation, text, box }) => {
    const { area, side, signs } = at(formations, formation);
    const units = signs.map(({ unit }) => unit);
    // It travels with the first brigade.
    const first = signs.find(({ kind }) => kind === 'brigade')?.unit ?? units[0];
    return {
      ...{
        id: `caption ${first?.id ?? area}`,
        path: first?.path,
        area,
        side,
        kind: 'caption',
        turn: 0,
        scale: 1,
      },
      // Another division's guns or stragglers may stand among its brigades.
      picked: first?.picked,
      dimmed: units.every(({ dimmed }) => dimmed),
      point: scaled(centreOf(box), 1 / zoom),
      drawing: (
        <>
          <rect x={-box.width / 2} y={-box.height / 2} width={box.width} height={box.height} rx={2.5} />
          <text y={0.28 * box.height} font-size={(CAPTION.size * box.height) / CAPTION_HEIGHT}>
            {text}
          </text>
        </>
      ),
    };
  });
  return [...signs, ...words];
}

/** The troops, who glide to wherever a new scene has them. */
export function Troops({ plan, layout, battle }: { plan: Plan; layout: FieldLayout; battle: Battle }) {
  const pieces = piecesOf(layout);
  const layer = useRef<SVGGElement>(null);
  const before = useRef({ pieces, troops: battle.troops });
  useLayoutEffect(() => {
    const old = before.current;
    before.current = { pieces, troops: battle.troops };
    const timing = { duration: battle.glide ?? GLIDE_MS, easing: 'ease-in-out' };
    if (old.troops === battle.troops || timing.duration === 0 || prefersReducedMotion()) return;
    pieces.forEach(({ id, area, path = [], point, turn, kind }, nth) => {
      const [was, element] = [old.pieces.find((piece) => piece.id === id), layer.current?.children[nth]];
      if (!was) return void element?.animate({ opacity: [0, 1] }, timing.duration / 2);
      if (was.area !== area || (kind !== 'caption' && distance(was.point, point) > 3)) {
        const [goal, [x, y]] = [at(plan.seats, area), point];
        // On the way it keeps the place that it will have in its formation.
        const passed = was.area === area ? [] : path.slice(path.lastIndexOf(was.area) + 1, -1);
        const shifts = [
          [was.point[0] - x, was.point[1] - y],
          ...passed
            .map((each) => at(plan.seats, each))
            .map(([across, down]) => [across - goal[0], down - goal[1]]),
          [0, 0],
        ];
        element?.animate({ translate: shifts.map((shift) => `${shift.join('px ')}px`) }, timing);
      }
      if (was.turn !== turn)
        element?.firstElementChild?.animate({ rotate: [`${turnOf(turn, was.turn)}rad`, '0rad'] }, timing);
    });
  }, [layout]);
  return (
    <g ref={layer} transform={`scale(${layout.zoom})`}>
      {pieces.map(({ id, area, side, kind, point, turn, scale, picked, dimmed, drawing }) => (
        <g
          key={id}
          class={`map-unit ${kind} of-${side}${picked ? ' picked' : ''}${dimmed ? ' dimmed' : ''}`}
          transform={`translate(${point.join()})`}
          data-unit={kind === 'caption' ? undefined : id}
          data-in={at(plan.map.areas, area).id}
        >
          <g transform={`rotate(${(turn * 180) / Math.PI}) scale(${scale / layout.zoom})`}>{drawing}</g>
        </g>
      ))}
    </g>
  );
}
