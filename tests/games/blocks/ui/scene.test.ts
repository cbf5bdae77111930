import { expect, test } from 'vitest';
import { seedFrom } from '../../../../src/engine/dice';
import type { Side } from '../../../../src/engine/side';
import { prizesOf } from '../../../../src/games/blocks/ui/scene';
import { PETERSBURG, VALLEY } from '../rules/support/campaigns';

function marksOn({ referee }: typeof VALLEY, viewer: Side = 'union') {
  const { scenario } = referee;
  const prizes = prizesOf(scenario, referee.view(referee.start(seedFrom(1)).moment.position, viewer));
  return Object.fromEntries(
    prizes.map(({ area, side, text }) => [scenario.map.areas[area].id, `${side} ${text}`]),
  );
}

test('a small district that pays both sides is marked with the viewer’s own pay', () => {
  expect(marksOn(VALLEY)).toMatchObject({ luray: 'union +1', rockville: 'confederate +1' });
  expect(marksOn(VALLEY, 'confederate')).toMatchObject({ luray: 'confederate +½' });
});

test('an objective keeps its own mark', () => {
  expect(marksOn(VALLEY)).toMatchObject({ staunton: 'union 2', washington: 'confederate ★' });
});

test('a wide region is not marked', () => {
  expect(marksOn(PETERSBURG)).not.toHaveProperty('rockville');
});
