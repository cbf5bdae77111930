/** Keeps a figure within bounds, which are those of a chance unless they are given. */
export const clamp = (value: number, least = 0, most = 1) => Math.max(least, Math.min(most, value));
