import { preference } from '../settings/preference';

export const PACES = ['slow', 'steady', 'brisk'] as const;
export type Pace = (typeof PACES)[number];

const STRETCH: Record<Pace, number> = { slow: 2, steady: 1, brisk: 0.5 };

/** How fast the computer's moves are shown. */
export const { chosen: pace, choose: setPace } = preference<Pace>('pace', PACES, 'steady');

export const paced = (ms: number) => ms * STRETCH[pace.value];
