import type { Asked } from '../../../engine/decision';
import type { Action } from './actions';
import type { Board, Step } from './state';

/** Each step, whether it is taken in private, and the actions that answer it. */
const STEPS: Record<Step, { secret: boolean; answers: readonly Action['type'][] }> = {
  card: { secret: true, answers: ['lay'] },
  raid: { secret: false, answers: ['raid'] },
  sack: { secret: false, answers: ['sack'] },
  redoubts: { secret: false, answers: ['redoubt', 'pass', 'pass-rest'] },
  depots: { secret: false, answers: ['depot', 'pass', 'pass-rest'] },
  removal: { secret: false, answers: ['remove-depot', 'pass'] },
  markers: { secret: false, answers: ['marker', 'pass'] },
  activation: {
    secret: false,
    answers: ['move', 'send', 'appoint', 'consult', 'end-consult', 'discard', 'discard-all'],
  },
  battlefield: { secret: true, answers: ['commit'] },
  reveal: { secret: false, answers: ['roll'] },
  fortune: { secret: false, answers: ['remove-unit'] },
  hits: { secret: false, answers: ['take-hits'] },
  retreat: { secret: false, answers: ['retreat'] },
  advance: { secret: false, answers: ['advance', 'pass'] },
  upgrades: { secret: true, answers: ['upgrade'] },
  promotions: { secret: true, answers: ['promote'] },
  reinforcements: { secret: true, answers: ['reinforce', 'assign', 'raise', 'appoint', 'pass'] },
  garrisons: { secret: true, answers: ['garrison', 'recall', 'pass'] },
  over: { secret: false, answers: [] },
};

export const isSecret = ({ step, consulting }: Board) => consulting || STEPS[step].secret;
export const askedOf = (board: Board): Asked | null =>
  board.result ? null : { side: board.active, secret: isSecret(board) };
export const answers = ({ step }: Board, { type }: Action) => STEPS[step].answers.includes(type);
