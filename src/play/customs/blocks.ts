import type { BlockTypes } from '../../rules/blocks';
import type { Event } from '../../rules/blocks/events';
import type { Customs } from './customs';
import { onlyAnswer } from './only-answer';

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

export const blockCustoms: Customs<BlockTypes> = {
  consult: () => null,

  foregone({ step }, decision) {
    if (step === 'orders' || step === 'deployment') return null;
    if (step !== 'reaction') return onlyAnswer(decision);
    const able = decision.choices.some(
      (choice) => choice.kind === 'action' && choice.action.type === 'react',
    );
    return able ? null : { type: 'no-reaction' };
  },

  sight({ type, side }, viewer) {
    if (FIGHTING.includes(type)) return 'unmissable';
    return MOVES.includes(type) || (UPKEEP.includes(type) && side !== viewer) ? 'move' : null;
  },
};
