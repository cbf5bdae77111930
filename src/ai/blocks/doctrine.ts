import type { Style } from '../general';
import type { Judge } from './appraise';
import { gather, rush, scatter } from './ideas';
import { type Reader, readerWith } from './lessons';

/** How a style of general goes about his work. None of it touches the dice or the pieces. */
export interface Doctrine {
  /** How many worlds he imagines, to guess the enemy's strength. */
  worlds: number;
  /** How many positions he may appraise for one plan. */
  budget: number;
  /** How he reads his lessons. */
  read: Reader;
  /** In how many turns out of six he fails to think of going to a given area. He never forgets an objective. */
  oversights: number;
  /** What the enemy's prizes and threats count for, and from how many links away he sees a threat. */
  caution: number;
  sight: number;
  /** VP that he imagines in any attack. */
  rashness: number;
  marches: boolean;
  /** Whether he moves stacks and joins columns for an attack, or thinks of one block at a time. */
  concentrates: boolean;
  /** Whether he digs, probes, minds his supply and breaks off a lost battle. */
  schooled: boolean;
  /** His one idea, if he has only one. He then ignores the enemy's prizes, but for sudden death. */
  idea: Judge | null;
}

const NORMAL: Doctrine = {
  worlds: 3,
  budget: 1200,
  read: readerWith({ hope: 0.25, fear: 0.3 }),
  oversights: 2,
  caution: 1,
  sight: 4,
  rashness: 0.35,
  marches: true,
  concentrates: true,
  schooled: true,
  idea: null,
};

export const DOCTRINES: Record<Style, Doctrine> = {
  easy: {
    ...NORMAL,
    worlds: 2,
    budget: 600,
    read: readerWith({ hope: 0.9, fear: 0.9 }),
    caution: 0.4,
    sight: 1,
    rashness: 0.7,
    concentrates: false,
    schooled: false,
  },
  normal: NORMAL,
  hard: {
    ...NORMAL,
    worlds: 12,
    budget: 3000,
    rashness: 0.2,
    read: readerWith({ hope: 0.25, fear: 0.1 }),
    oversights: 0,
  },
  'sit-still': { ...NORMAL, marches: false },
  rush: { ...NORMAL, idea: rush },
  'great-stack': { ...NORMAL, idea: gather },
  raid: { ...NORMAL, idea: scatter },
};
