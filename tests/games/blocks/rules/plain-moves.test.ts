import { expect, test } from 'vitest';
import type { BlockTypes } from '../../../../src/games/blocks/rules';
import { isPlainMove } from '../../../../src/games/blocks/rules/prospects';
import { today } from '../../../../src/games/blocks/rules/today';
import { refereeFor } from '../../../../src/games/registry';
import { begun, playedOn } from '../../../storage/played';

test.each(['piedmont-1864', 'early-1864', 'gettysburg-1863', 'maryland-1862', 'overland-1864'])(
  'in %s, every move that a drag would make unasked can be taken back',
  (campaign) => {
    const seen = new Set<string>();
    for (const seed of [1, 2, 3]) {
      const game = begun<BlockTypes>(campaign, 'game', seed);
      const referee = refereeFor(game.setup);
      playedOn(
        game,
        (moment, action) => {
          if (action.type !== 'move') return false;
          const view = referee.viewOfAsked(moment);
          const isPlain = isPlainMove(today(referee.scenario, view), view, action);
          seen.add(!isPlain ? 'asked' : referee.act(moment, action).undoable ? 'undoable' : 'final');
          return false;
        },
        { seed },
      );
    }
    expect([...seen].sort()).toEqual(['asked', 'undoable']);
  },
);
