import type { Event } from './events';
import { standing } from './standing-orders';
import type { PlayHints } from '../../../engine/play-hints';
import type { BlockTypes } from '.';
import { onlyAnswer } from '../../../engine/only-answer';

const FIGHTING: readonly Event['type'][] = ['battle-opened', 'round', 'gave-way', 'battle-ended'];

const MOVES: readonly Event['type'][] = [
  'moved',
  'entrenched',
  'raid-began',
  'probed',
  'dummy-found',
  'bridged',
  'expedition-joined',
  'expedition-rolled',
  'summoned',
  'reacted',
  'reaction-rolled',
];

/** A player's own upkeep is told with his next question instead. */
const UPKEEP: readonly Event['type'][] = [
  'arrived',
  'went-home',
  'raider-returned',
  'disbanded',
  'command-rolled',
];

/** The losses that come with no die of their own. */
const LOSSES: readonly Event['type'][] = ['went-home', 'sickened', 'disbanded', 'surrendered'];

const hasDie = (part: object | null) => !!part && ('faces' in part || ('die' in part && part.die !== null));

export const hints: PlayHints<BlockTypes> = {
  standing,

  consult: () => null,

  forcedAnswer({ step }, decision) {
    if (step === 'orders' || step === 'deployment') return null;
    if (step !== 'reaction') return onlyAnswer(decision);
    const able = decision.choices.some(
      (choice) => choice.kind === 'action' && choice.action.type === 'react',
    );
    return able ? null : { type: 'no-reaction' };
  },

  pauseFor({ type, side }, viewer) {
    if (FIGHTING.includes(type)) return 'unmissable';
    return MOVES.includes(type) || (UPKEEP.includes(type) && side !== viewer) ? 'move' : null;
  },

  mustSee(event, side) {
    if (event.side !== side) return false;
    if (event.type === 'foraged' && event.lostStep) return true;
    return LOSSES.includes(event.type) || hasDie(event) || ('own' in event && hasDie(event.own));
  },
};
