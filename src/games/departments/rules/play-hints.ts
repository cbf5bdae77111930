import type { PlayHints } from '../../../engine/play-hints';
import type { DepartmentTypes } from '.';

export const hints: PlayHints<DepartmentTypes> = {
  consult: () => null,
  forcedAnswer: () => null,
  pauseFor: ({ type }) => (type === 'battle-ended' ? 'unmissable' : null),
  mustSee: () => false,
};
