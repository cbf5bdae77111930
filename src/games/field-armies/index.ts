import type { GameDefinition } from '../definition';
import type { FieldArmyTypes } from './rules';

export default {
  title: 'Field armies',
  lesson: { title: 'Learn the field armies', about: 'One season on the Mississippi' },
  rules: () => import('./rules'),
  general: () => import('./ai'),
  worker: () => new Worker(new URL('./ai/worker.ts', import.meta.url), { type: 'module' }),
  sketch: () => import('./rules/picture-subject'),
  campaignScreens: () => import('./ui/Briefing'),
  board: () => import('./ui/Board'),
  guide: () => import('./ui/guide'),
  rulebook: () => import('./rulebook.md?raw'),
} satisfies GameDefinition<FieldArmyTypes>;
