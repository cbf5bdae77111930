import { describe, expect, it } from 'vitest';
import { always } from '../../scripted-dice';
import { MARYLAND, put } from './support/campaigns';
import { Example } from './support/example';
import { march } from './support/orders';

const begun = () => new Example(MARYLAND.setup, always(1));
const until = (turn: number, game = begun()) => {
  while (game.state.turn < turn) game.passWith(1);
  return game;
};

it('pays more for staying in Maryland from 14 September, and more again from the 18th', () => {
  const game = put(begun(), { 'cs-longstreet': 'frederick', 'cs-dh-hill': 'sharpsburg' });
  while (!game.state.result) game.passWith(1);
  const pay = (index: number) =>
    game.state.awards.filter((each) => each.source === 'bounty' && each.index === index).map(({ vp }) => vp);
  expect(pay(0)).toEqual([1, 1, 1, 1, 1, 2, 2, 4, 4]);
  expect(pay(1)).toEqual([0.5, 0.5, 0.5, 0.5, 0.5, 1, 1, 2, 2]);
});

it('lets Jackson march four links, and Longstreet three', () => {
  const way = 'snickersville berryville winchester bunker-hill';
  expect(
    [march('cs-jackson', way), march('cs-longstreet', way)].map((each) => begun().refusal(each)),
  ).toEqual([null, 'too-far']);
});

describe('Harpers Ferry', () => {
  const HEIGHTS = {
    'cs-mclaws': 'maryland-heights',
    'cs-walker': 'loudoun-heights',
    'cs-jackson': 'charles-town',
  };
  const invested = (turn = 4) => put(until(turn), { ...HEIGHTS, 'cs-munford': 'shepherdstown' });

  it('cut off, with all its heights taken, surrenders on a 7, with a roll for each day', () => {
    const game = invested().passWith(1, 3, 3, 3, 4);
    const rolls = game.events.flatMap((each) =>
      each.type === 'summoned' ? [[each.modifier, each.yielded]] : [],
    );
    expect(rolls).toEqual([
      [5, false],
      [5, true],
    ]);
    expect([game.where('us-miles'), game.state.losses.union]).toEqual(['lost', 7]);
  });

  it('is not summoned while a road is open, or before turn 4', () => {
    expect(put(until(4), HEIGHTS).passWith(6).event('summoned')).toBeUndefined();
    expect(invested(3).passWith(6).event('summoned')).toBeUndefined();
  });

  it('is not summoned by cavalry alone', () => {
    const game = invested();
    for (const block of game.state.blocks)
      if (block.side === 'confederate' && block.kind === 'infantry') block.kind = 'cavalry';
    expect(game.passWith(6).event('summoned')).toBeUndefined();
  });

  it('is overlooked only by infantry', () => {
    const game = put(until(4), {
      ...HEIGHTS,
      'cs-mclaws': 'shepherdstown',
      'cs-munford': 'maryland-heights',
    });
    expect(game.passWith(1).event('summoned')?.modifier).toBe(2);
  });
});
