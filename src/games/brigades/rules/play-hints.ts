import type { PlayHints } from '../../../engine/play-hints';
import type { BrigadeTypes } from '.';

export const hints: PlayHints<BrigadeTypes> = {
  consult: () => null,
  forcedAnswer: () => null,
  pauseFor: ({ type }) => (type === 'half-ended' ? 'unmissable' : null),
  mustSee: ({ type }) => type === 'half-ended',
};
