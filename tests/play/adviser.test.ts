import { expect, test } from 'vitest';
import { Adviser } from '../../src/play/adviser';
import { PlanRunner } from '../../src/play/plan-runner';
import type { FieldArmyTypes } from '../../src/games/field-armies/rules';
import { refereeFor } from '../../src/games/registry';
import { begun, playedOn } from '../storage/played';
import { scripted } from './scripted';

test('a suggested plan outlives the other player’s own choices, but not its player’s', async () => {
  const { setup, head } = playedOn(
    begun<FieldArmyTypes>('memphis-1862'),
    ({ view: { board } }) => board.step === 'markers' && board.active === 'union',
    { level: 'normal' },
  );
  const referee = refereeFor(setup);
  const plan = [0, 1, 2].map((army) => ({ type: 'marker', army }) as const);
  const adviser = new Adviser(
    () =>
      new PlanRunner(
        referee,
        scripted(() => plan, 'field-armies'),
      ),
  );
  const next = async () => {
    await adviser.ask(referee.view(head.position, 'union'));
    return adviser.suggestionFor('union');
  };
  expect(await next()).toMatchObject({ action: plan[0] });
  adviser.dismiss('confederate');
  expect(await next()).toMatchObject({ action: plan[1] });
  adviser.dismiss('union');
  expect(await next()).toMatchObject({ action: plan[0] });
});
