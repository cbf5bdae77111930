import type { GameDefinition } from '../definition';
import type { BrigadeTypes } from './rules';

export default {
  title: 'Brigades',
  lesson: { title: 'Learn the brigades', about: 'An hour at Fredericksburg' },
  rules: () => import('./rules'),
  general: () => import('./ai'),
  lacksIdeas: ['split-up'],
  worker: () => new Worker(new URL('./ai/worker.ts', import.meta.url), { type: 'module' }),
  sketch: () => import('./rules/picture-subject'),
  campaignScreens: () => import('./ui/Briefing'),
  board: () => import('./ui/Board'),
  guide: () => import('./ui/guide'),
  rulebook: () => import('./rulebook.md?raw'),
} satisfies GameDefinition<BrigadeTypes>;
