import { signal } from '@preact/signals';

const KEY = 'bivouac.pace';

export const PACES = ['slow', 'steady', 'brisk'] as const;
export type Pace = (typeof PACES)[number];

const STRETCH: Record<Pace, number> = { slow: 2, steady: 1, brisk: 0.5 };

function lastPace(): Pace {
  try {
    const kept = localStorage.getItem(KEY);
    return PACES.find((each) => each === kept) ?? 'steady';
  } catch {
    return 'steady';
  }
}

/** How fast the computer's moves are shown, in every game on this device. */
export const pace = signal(lastPace());

export const paced = (ms: number) => ms * STRETCH[pace.value];

export function setPace(chosen: Pace): void {
  pace.value = chosen;
  try {
    localStorage.setItem(KEY, chosen);
  } catch {
    // It still holds until the app is closed.
  }
}
