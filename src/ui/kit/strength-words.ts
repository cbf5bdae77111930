export const rangeWords = (least: number, most: number) =>
  least === most ? `${least}` : `${least} to ${most}`;

/** A stack's strength, in a game's own measure. */
export interface Total {
  least: number;
  most: number;
  /** Some of it is hidden, so it is an estimate. */
  unsure?: boolean;
}

/** Short enough for a tag: "53", "53?" or "18–24?". */
export const totalInBrief = ({ least, most, unsure }: Total) =>
  `${least === most ? least : `${least}–${most}`}${unsure ? '?' : ''}`;

export const totalWords = ({ least, most, unsure }: Total, measure: string) =>
  `${unsure ? 'probably ' : ''}${rangeWords(least, most)} ${measure} in all`;
