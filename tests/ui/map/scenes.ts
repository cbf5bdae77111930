import type { Side } from '../../../src/engine/side';
import { layOut } from '../../../src/ui/map/layout/layout';
import type { Measure } from '../../../src/ui/map/layout/fonts';
import type { Form, Scene, Stack } from '../../../src/ui/map/scene';
import { area, virginia } from '../../maps/virginia';
import { engraved } from '../../maps/engraved';

export const projected = engraved(virginia);

export const measure: Measure = (text, { size, spacing }) => text.length * (0.66 * size + spacing);
export const EVERYWHERE = { x: -1e4, y: -1e4, width: 2e4, height: 2e4 };

export function layoutOf(parts: Partial<Scene>, zoom: number, window = EVERYWHERE) {
  const empty = {
    control: [],
    stacks: [],
    marks: [],
    prizes: [],
    arrows: [],
    hatched: [],
    named: [],
    focus: [],
  };
  return layOut(projected, { ...empty, ...parts }, zoom, window, measure);
}

/** Rows of blocks, then a pile, then a counter. */
export function stack(id: string, side: Side, blocks: number): Stack {
  const form = (width: number, height: number): Form => ({ width, height, drawing: null });
  const rows = form(32 * Math.min(blocks, 3), 32 * Math.ceil(blocks / 3));
  return {
    area: area(id),
    side,
    label: '',
    forms: [rows, ...(blocks > 1 ? [form(40, 36)] : []), form(20, 20)],
  };
}

const army = (side: Side, blocks: Record<string, number>) =>
  Object.entries(blocks).map(([id, count]) => stack(id, side, count));

/** Both crowded corners at once, with a battle at Chancellorsville. */
export const CROWD = [
  ...army('union', { culpeper: 5, 'elk-run': 1, 'aquia-creek': 1, falmouth: 7, chancellorsville: 2 }),
  ...army('union', { 'city-point': 2, disputanta: 3, 'bermuda-hundred': 3 }),
  ...army('confederate', { fredericksburg: 2, orange: 1, chancellorsville: 2, gordonsville: 1, richmond: 2 }),
  ...army('confederate', { 'malvern-hill': 2, chesterfield: 2, petersburg: 2, dinwiddie: 2 }),
];
