/** `npm run test:long` sets LONG, which gives every test its full sample. */
export const LONG = Boolean(process.env.LONG);

/** How much to try: so much in `npm test`, and so much in `npm run test:long`. */
export const sample = <T>(quick: T, full: T): T => (LONG ? full : quick);

/** `npm test` leaves out a browser test whose title ends in `@long`. This tags the variants that it can spare. */
export const longUnless = (quick: boolean) => (quick ? '' : ' @long');
