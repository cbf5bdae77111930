/** Apart from the rules themselves, so that the first screen can name them without loading them. */
export const RULESET_NAMES = ['blocks', 'field-armies'] as const;
