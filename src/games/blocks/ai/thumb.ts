import fitted from './thumb.json' with { type: 'json' };

/** The weights of the rules of thumb, in VP where they are not shares. `npm run train -- thumb blocks` fits them. */
export type Thumb = typeof fitted;

export const THUMB: Thumb = fitted;
