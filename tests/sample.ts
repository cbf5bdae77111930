/** `npm run test:long` sets LONG, which runs every test and gives each its full sample. */
export const LONG = Boolean(process.env.LONG);

/** How much to try: so much in `npm test`, and so much in `npm run test:long`. */
export const sample = <T>(quick: T, full: T): T => (LONG ? full : quick);
