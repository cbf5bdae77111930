import italic from '@fontsource/eb-garamond/files/eb-garamond-latin-500-italic.woff2?url';
import roman from '@fontsource/eb-garamond/files/eb-garamond-latin-500-normal.woff2?url';
import bold from '@fontsource/eb-garamond/files/eb-garamond-latin-700-normal.woff2?url';
import { once } from '../../../engine/once';
import type { Measure } from '../layout/fonts';
import { fontOf } from '../paint/pen';
import type { Palette } from '../palette';

/** A worker has its own fonts, and none of the page's. */
declare const fonts: FontFaceSet;

/** If a face fails to come, the next of the family is used. */
export const loadFonts = once(() =>
  Promise.allSettled(
    [
      new FontFace('EB Garamond', `url(${roman})`, { weight: '500' }),
      new FontFace('EB Garamond', `url(${italic})`, { weight: '500', style: 'italic' }),
      new FontFace('EB Garamond', `url(${bold})`, { weight: '700' }),
    ].map(async (face) => fonts.add(await face.load())),
  ),
);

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
