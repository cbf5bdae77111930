import type { GameDefinition } from '../definition';
import type { BlockTypes } from './rules';

export default {
  title: 'Blocks',
  lesson: { title: 'Learn the blocks', about: 'Start here. Two turns in the Valley' },
  rules: () => import('./rules'),
  general: () => import('./ai'),
  worker: () => new Worker(new URL('./ai/worker.ts', import.meta.url), { type: 'module' }),
  sketch: () => import('./rules/picture-subject'),
  campaignScreens: () => import('./ui/Briefing'),
  board: () => import('./ui/Board'),
  guide: () => import('./ui/guide'),
  rulebook: () => import('./rulebook.md?raw'),
} satisfies GameDefinition<BlockTypes>;
