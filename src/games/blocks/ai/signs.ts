// The measures that a lesson's signs are given in. Each stays near the range from -1 to 1.
import type { Army, Camp } from './army';
import { PACE, STEADILY } from './marching';
import { FAR } from './terrain';

export const size = (sp: number) => Math.sqrt(sp) / 5;

export const edge = (sp: number, against: number) => (sp - against) / (sp + against + 2);

export const time = (phases: number) => phases / (phases + 3);

/**
 * Writes three signs of an army's presence about a place: how near its infantry is, the SP within one march,
 * and all its SP, fading with distance. Returns the last, in SP.
 */
export function presence(army: Army, away: Uint8Array, but: Camp | null, signs: Float64Array, at: number) {
  let nearest = 0;
  let close = 0;
  let all = 0;
  for (const camp of army.camps) {
    if (camp === but || camp.mobile === 0) continue;
    const links = away[camp.area] ?? FAR;
    const fade = STEADILY[links] ?? 0;
    if (fade * camp.foot > nearest) nearest = fade * camp.foot;
    if (links <= PACE) close += camp.mobile;
    all += fade * camp.mobile;
  }
  signs[at] = nearest;
  signs[at + 1] = size(close);
  signs[at + 2] = size(all);
  return all;
}
