import { expect, test } from 'vitest';
import { seedFrom } from '../../../src/engine/dice';
import { prizesOf } from '../../../src/ui/blocks/scene';
import { PETERSBURG, VALLEY } from '../../rules/blocks/support/campaigns';

function marksOn({ referee }: typeof VALLEY) {
  const { scenario } = referee;
  const prizes = prizesOf(scenario, referee.start(seedFrom(1)).moment.view);
  return Object.fromEntries(
    prizes.map(({ area, side, text }) => [scenario.map.areas[area].id, `${side} ${text}`]),
  );
}

test('a small district that pays every turn is marked for the side that it pays most', () => {
  expect(marksOn(VALLEY)).toMatchObject({ luray: 'union +1', rockville: 'confederate +1' });
});

test('an objective keeps its own mark', () => {
  expect(marksOn(VALLEY)).toMatchObject({ staunton: 'union 2', washington: 'confederate ★' });
});

test('a wide region is not marked', () => {
  expect(marksOn(PETERSBURG)).not.toHaveProperty('rockville');
});
