import { onlyAnswer } from '../../../engine/only-answer';
import type { PlayHints } from '../../../engine/play-hints';
import type { MarchTypes } from '.';
import type { Event } from './events';
import { standing } from './standing-orders';

const FIGHTING: readonly Event['type'][] = ['combat', 'assault', 'surrendered'];
const MOVES: readonly Event['type'][] = [
  'moved',
  'retreated',
  'advanced',
  'dug',
  'bridged',
  'bridge-destroyed',
  'revealed',
  'special',
  'night',
];

export const hints: PlayHints<MarchTypes> = {
  standing,
  consult: () => null,
  forcedAnswer: ({ step }, decision) => (step === 'retreat' ? onlyAnswer(decision) : null),
  pauseFor: ({ type }) => (FIGHTING.includes(type) ? 'unmissable' : MOVES.includes(type) ? 'move' : null),
  mustSee: (event, seat) =>
    event.type === 'combat' ||
    (event.side === seat &&
      event.type !== 'initiative' &&
      ('die' in event || 'dice' in event || 'lost' in event)),
};
