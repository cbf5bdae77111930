import italic from '@fontsource/eb-garamond/files/eb-garamond-latin-500-italic.woff2?url';
import roman from '@fontsource/eb-garamond/files/eb-garamond-latin-500-normal.woff2?url';
import bold from '@fontsource/eb-garamond/files/eb-garamond-latin-700-normal.woff2?url';
import { once } from '../../../engine/once';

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
