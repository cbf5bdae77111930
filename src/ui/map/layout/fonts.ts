/** How a name is set. The layout measures with it and the pen writes with it, so the two agree. */
export interface Face {
  size: number;
  weight: 500 | 700;
  italic?: boolean;
  sans?: boolean;
  spacing: number;
}

export type Measure = (text: string, face: Face) => number;

/** The web font has no small capitals, so they are capitals at this size. */
export const SMALL_CAPS = 0.8;

/** A name in capitals, as runs that are full size or small. */
export function smallCaps(text: string): { text: string; small: boolean }[] {
  return (text.match(/\p{Ll}+|\P{Ll}+/gu) ?? []).map((run) => ({
    text: run.toUpperCase(),
    small: /\p{Ll}/u.test(run),
  }));
}

export function smallCapsWidth(text: string, face: Face, measure: Measure): number {
  const small = { ...face, size: face.size * SMALL_CAPS };
  return smallCaps(text).reduce((width, run) => width + measure(run.text, run.small ? small : face), 0);
}
