import italic from '../../fonts/eb-garamond-latin-500-italic.woff2?url';
import roman from '../../fonts/eb-garamond-latin-500-normal.woff2?url';
import bold from '../../fonts/eb-garamond-latin-700-normal.woff2?url';
import { once } from '../../../engine/once';
import { fetchAppFile } from '../app-files';

/** A worker has its own fonts, and none of the page's. */
declare const fonts: FontFaceSet;

async function addFace(address: string, descriptors: FontFaceDescriptors): Promise<void> {
  fonts.add(await new FontFace('EB Garamond', await fetchAppFile(address), descriptors).load());
}

/** If a face fails to come, the next of the family is used. */
export const loadFonts = once(() =>
  Promise.allSettled([
    addFace(roman, { weight: '500' }),
    addFace(italic, { weight: '500', style: 'italic' }),
    addFace(bold, { weight: '700' }),
  ]),
);
