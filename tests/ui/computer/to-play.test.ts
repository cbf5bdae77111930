import { GENERALS } from '../../ai/generals';
import { expect, test } from 'vitest';
import { think } from '../../../src/ai/think';
import { findCampaign } from '../../../src/campaign/catalogue';
import { seedFrom } from '../../../src/engine/dice';
import type { FieldArmyTypes } from '../../../src/games/field-armies/rules';
import { refereeFor, type Setup } from '../../../src/games/registry';
import type { View } from '../../../src/games/field-armies/rules/state';
import { sideToPlay } from '../../../src/ui/computer/to-play';
import { scripted } from '../../play/scripted';
import { answer, board, seated, sitThrough } from '../../play/solo-game';

test('the person is not named to play while the end of a battle is still being shown', async () => {
  const referee = refereeFor(findCampaign('memphis-1862') as Setup<FieldArmyTypes>);
  // Two sides that rush each other fight many battles.
  const rush = (view: View) => [
    ...think(GENERALS['field-armies'], referee, view, 'rush', seedFrom(1)).actions,
  ];
  const players = { union: 'easy', confederate: 'person' } as const;
  const { match, screens } = await seated<FieldArmyTypes>(
    'memphis-1862',
    players,
    scripted(rush, 'field-armies'),
  );
  await sitThrough(match);
  while (board(match).decision) await answer(match, rush(board(match).view)[0]);

  const boards = screens.filter((screen) => screen.kind === 'board');
  const named = (some: typeof boards) => new Set(some.map((screen) => sideToPlay(screen, players)));
  const aftermaths = boards.filter(
    ({ interlude, asked, view }) => interlude && asked === 'confederate' && view.board.battle?.over,
  );
  expect(named(aftermaths)).toEqual(new Set(['union']));
  expect(named(boards.filter(({ decision }) => decision))).toEqual(new Set(['confederate']));
  expect(sideToPlay(board(match), players)).toBeNull();
});
