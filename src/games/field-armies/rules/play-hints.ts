import { committing } from './commitment';
import type { Event } from './events';
import { standing } from './standing-orders';
import { boxIn } from './state';
import type { PlayHints } from '../../../engine/play-hints';
import type { FieldArmyTypes } from '.';
import { onlyAnswer } from '../../../engine/only-answer';

const UNMISSABLE: readonly Event['type'][] = ['laid', 'revealed', 'fortune', 'fought', 'hits-taken'];

const MOVES: readonly Event['type'][] = ['moved', 'retreated', 'advanced', 'cavalry-raided', 'steamed'];

/** A player need not be shown what he has just built. Markers come too thick to stop for at all. */
const WORKS: readonly Event['type'][] = [
  'raided',
  'commander-gone',
  'redoubt-built',
  'depot-built',
  'depot-removed',
  'sent',
  'raised',
  'garrisoned',
];

const DICE_AND_LOSSES: readonly Event['type'][] = [
  'resources',
  'fortune',
  'hits-taken',
  'attrition',
  'destroyed',
  'garrison-surrendered',
  'cavalry-raided',
  'pursued',
];

export const hints: PlayHints<FieldArmyTypes> = {
  standing,

  consult(view) {
    const { board } = view;
    if (board.step !== 'activation' || board.consulting) return null;
    // The battle stays, which the action itself would clear away before its end had been read.
    return { action: { type: 'consult' }, view: { ...view, board: { ...board, consulting: true } } };
  },

  forcedAnswer({ board, own }, decision) {
    // Even if every unit must fight, there is still the choice of which commanders to show.
    const hasJuniors =
      board.step === 'battlefield' && !!own && boxIn(own, committing(board)).commanders.length > 1;
    return hasJuniors ? null : onlyAnswer(decision);
  },

  pauseFor({ type, side }, viewer) {
    if (UNMISSABLE.includes(type)) return 'unmissable';
    return MOVES.includes(type) || (WORKS.includes(type) && side !== viewer) ? 'move' : null;
  },

  mustSee(event, side) {
    if (event.type === 'fought' || event.type === 'gunboats-fought') return true;
    if (event.side !== side) return false;
    if (event.type === 'merged') return !!event.own?.surplus;
    return event.type === 'scouted' ? !!event.roll : DICE_AND_LOSSES.includes(event.type);
  },
};
