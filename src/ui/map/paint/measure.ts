import { once } from '../../../engine/once';
import type { Measure } from '../layout/fonts';
import type { Palette } from '../palette';
import { fontOf } from './pen';

const SAMPLE_SIZE = 100;
const widths = new Map<string, number>();
const ruler = once(() => new OffscreenCanvas(1, 1).getContext('2d'));

export const measureIn =
  (palette: Palette): Measure =>
  (text, face) => {
    const key = `${face.weight}${face.italic ? 'i' : ''}${face.sans ? 's' : ''} ${text}`;
    const context = ruler();
    if (context && !widths.has(key)) {
      context.font = fontOf({ ...face, size: SAMPLE_SIZE }, palette);
      widths.set(key, context.measureText(text).width);
    }
    return ((widths.get(key) ?? 0) * face.size) / SAMPLE_SIZE + face.spacing * text.length;
  };
