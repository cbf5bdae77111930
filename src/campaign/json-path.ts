export type Path = readonly (string | number)[];

/** As an author would point to it: `setup[3].area`. */
export const placeOf = (path: Path) =>
  path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`))
    .join('')
    .replace(/^\./, '');
