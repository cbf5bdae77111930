import type { BySide } from '../../../engine/side';
import type { Style } from '../../../ai/general';
import type { Judge } from './appraise';
import { gather, rush, scatter } from './ideas';
import { type Reader, readerWith } from './lessons';
import { type Maxims, maximsFor } from './maxims';

/** How a style of general goes about his work. None of it touches the dice or the pieces. */
export interface Doctrine {
  /** How many worlds he imagines, to guess the enemy's strength. */
  worlds: number;
  /** How many positions he may appraise for one plan. */
  budget: number;
  /** An appraisal's cost grows with the armies, so beyond this many pieces the budget shrinks. */
  usualPieces: number;
  /** How he reads his lessons. */
  read: Reader;
  /** In how many turns out of twelve he fails to think of going to a given area. He never forgets an objective. */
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
  /** Whether he closes the enemy's roads before a battle, counts on the prisoners, keeps his posts, and stays with his army. */
  seasoned: boolean;
  /** What he knows of a campaign from having rehearsed it. */
  maxims: (campaign: string) => BySide<Maxims> | null;
  /** His one idea, if he has only one. He then ignores the enemy's prizes, but for sudden death. */
  idea: Judge | null;
  /** How many plans he tries against the enemy's answers, how many player-turns deep, and with how many answers in all. */
  plans: number;
  plies: number;
  answers: number;
  /** How far he believes in wearing down an army that is smaller, and slower to replace its losses. */
  attrition: number;
}

/** He takes the plan that looks best, and does not ask how it will be answered. */
export const AT_A_GLANCE: Doctrine = {
  worlds: 3,
  budget: 1200,
  usualPieces: 40,
  read: readerWith({ hope: 0.25, fear: 0.3 }),
  oversights: 5,
  caution: 1,
  sight: 4,
  rashness: 0.35,
  marches: true,
  concentrates: true,
  schooled: true,
  seasoned: false,
  maxims: () => null,
  idea: null,
  plans: 1,
  plies: 0,
  answers: 0,
  attrition: 0,
};

export const SEASONED: Doctrine = { ...AT_A_GLANCE, seasoned: true, maxims: maximsFor };

export const DOCTRINES: Record<Style, Doctrine> = {
  easy: {
    ...AT_A_GLANCE,
    worlds: 2,
    budget: 600,
    read: readerWith({ hope: 0.9, fear: 0.9 }),
    caution: 0.4,
    sight: 1,
    rashness: 0.7,
    concentrates: false,
    schooled: false,
  },
  normal: { ...SEASONED, plans: 3, plies: 1, answers: 125, attrition: 3.3 },
  hard: {
    ...SEASONED,
    worlds: 12,
    budget: 2000,
    usualPieces: 24,
    rashness: 0.1,
    read: readerWith({ hope: 0.25, fear: 0.1 }),
    oversights: 0,
    plans: 10,
    plies: 4,
    answers: 120,
  },
  'sit-still': { ...AT_A_GLANCE, marches: false },
  rush: { ...AT_A_GLANCE, idea: rush },
  'great-stack': { ...AT_A_GLANCE, idea: gather },
  raid: { ...AT_A_GLANCE, idea: scatter },
  'hold-objectives': { ...AT_A_GLANCE, marches: false },
  'take-empty': { ...AT_A_GLANCE, idea: scatter },
  'split-up': { ...AT_A_GLANCE, idea: scatter },
};
