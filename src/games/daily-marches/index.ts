import type { GameDefinition } from '../definition';
import type { MarchTypes } from './rules';

export default {
  title: 'Daily marches',
  turnName: 'day',
  lesson: { title: 'Learn the daily marches', about: 'One day on the Monocacy' },
  rules: () => import('./rules'),
  general: () => import('./ai'),
  lacksIdeas: ['split-up'],
  worker: () => new Worker(new URL('./ai/worker.ts', import.meta.url), { type: 'module' }),
  sketch: () => import('./rules/picture-subject'),
  campaignScreens: () => import('./ui/Briefing'),
  board: () => import('./ui/Board'),
  guide: () => import('./ui/guide'),
  rulebook: () => import('./rulebook.md?raw'),
} satisfies GameDefinition<MarchTypes>;
