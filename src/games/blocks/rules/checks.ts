// What the checks of a campaign have in common.
import type { Scenario } from './scenario';

/** Says of each key whether it has been given before. */
export function repeats() {
  const seen = new Set<string | number>();
  return (key: string | number) => seen.size === seen.add(key).size;
}

export const tooLate = ({ campaign }: Scenario) => `the campaign ends on turn ${campaign.turns}`;
