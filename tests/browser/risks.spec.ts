import { setupOf } from '../games/blocks/rules/support/sketch';
import { begunFrom } from '../storage/played';
import { expect, test } from './fixtures';
import { plant } from './stored';

test('an enemy’s reach is marked, and a warning that was overruled stays away after a reload', async ({
  page,
  hands,
}) => {
  const setup = setupOf({
    roads: 'back-side-camp-ford-town-hill',
    union: { camp: 'II 12' },
    confederate: { hill: 'Hill 12' },
    objectives: [{ area: 'camp', suddenDeath: true }],
  });
  await plant(page, begunFrom(setup, 'risks'));
  await page.evaluate(() => (location.hash = '/game/risks'));
  await hands.liftCurtain('Union');
  const onToOrders = async () => {
    await hands.button(/^(On to|End) orders$/).waitFor();
    if (await hands.button('On to orders').count()) await hands.press('On to orders');
  };
  await onToOrders();

  await hands.tapArea('camp');
  await hands.tapArea('side');
  const risks = page.locator('.risks[aria-busy="false"]');
  await expect(risks).toContainText(/camp is left open.*No enemy now on the map can attack you here/);
  await hands.press('Shift');

  await hands.button('End orders').waitFor();
  await hands.tapArea('hill');
  await expect(page.locator('.sheet')).toContainText('Next turn he can reach the ringed places');
  await expect(hands.seat('camp')).toHaveAccessibleName(/the enemy can move here/);

  await page.reload();
  await hands.liftCurtain('Union');
  await onToOrders();
  await expect(risks).toBeEmpty();
});
