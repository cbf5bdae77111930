import type { BlockTypes } from '../../src/games/blocks/rules';
import { refereeFor } from '../../src/games/registry';
import type { Action } from '../../src/games/blocks/rules/actions';
import { estimateAt } from '../../src/games/blocks/rules/estimates';
import { logFor } from '../../src/engine/chronicle';
import { begun, playedOn } from '../storage/played';
import { expect, test } from './fixtures';
import { getToOrders } from './overland';
import { plant } from './stored';

test.use({ viewport: { width: 360, height: 640 } });

test('a stack that was seen keeps its strength on the map, and the odds of attacking it say the same', async ({
  page,
  hands,
}) => {
  const start = begun<BlockTypes>('valley-1864');
  const referee = refereeFor(start.setup);
  // Random play, up to an attack on blocks that were seen and have since marched.
  let attack: Action | undefined;
  const game = playedOn(
    start,
    ({ view, position: { state } }, action) => {
      const target =
        action.type === 'move' ? state.blocks.filter(({ area }) => area === action.path.at(-1)) : [];
      attack = action;
      return (
        target.length > 0 &&
        target.every(
          ({ id, side, faceUp, sp }) => side !== view.active && !faceUp && sp > 0 && view.sightings[id],
        )
      );
    },
    { seed: 17 },
  );
  if (attack?.type !== 'move') throw new Error('The game had no such attack.');
  const { view } = referee.look(game.head.position);
  const [from, to] = [attack.path[0], attack.path.at(-1)!];
  const { most } = estimateAt(referee.scenario, view, logFor(game.chronicle, view.active), to)!;
  const [home, target] = [from, to].map((area) => referee.scenario.map.areas[area].id);

  await plant(page, game);
  await page.evaluate((id) => (location.hash = `/game/${id}`), game.summary.id);
  await hands.liftCurtain('');
  await getToOrders(page);
  await expect(hands.seat(target)).toHaveAccessibleName(new RegExp(`Probably ${most} SP, seen on turn \\d`));
  await hands.tapArea(target);
  await expect(page.locator('.sheet')).toContainText('Followed here');
  await hands.tapArea(home);
  await hands.tapArea(target);
  await expect(page.locator('.odds')).toContainText(`against about ${most} SP, seen on turn`);
});
