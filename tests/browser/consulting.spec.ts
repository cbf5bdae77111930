import type { FieldArmyTypes } from '../../src/games/field-armies/rules';
import { begun, playedOn } from '../storage/played';
import { titleOf } from './field-armies';
import { expect, test } from './fixtures';
import { expectToFit } from './inspect';
import { plant } from './stored';

test.use({ viewport: { width: 360, height: 640 } });

test.beforeEach(async ({ page, hands }) => {
  const game = playedOn(
    begun<FieldArmyTypes>('memphis-1862', 'memphis'),
    ({ view: { board } }) => board.step === 'activation' && board.active === 'union',
    { level: 'normal' },
  );
  await plant(page, game);
  await page.evaluate(() => (location.hash = '/game/memphis'));
  await hands.liftCurtain('Both');
});

test('My boxes shows them, and the device can go back to the table with no order given', async ({
  page,
  hands,
}) => {
  await hands.press('My boxes');
  await hands.liftCurtain('Union');
  await expect(page.locator('.sheet .army-box').first()).toBeInViewport();
  await expectToFit(page);
  await hands.press('Back to the table');
  await expect(hands.button('My boxes')).toBeVisible();
  await expect(titleOf(page)).toHaveText('Union to move');
  await expect(page.locator('.army-box')).toHaveCount(0);
});

test('a curtain brings back the order as it stands, and a detachment is named for who goes @long', async ({
  page,
  hands,
}) => {
  const coverAndLift = async () => {
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    await hands.liftCurtain('Union');
  };
  await hands.press(/^A · /);
  await hands.press('Split');
  await hands.liftCurtain('Union');
  const stays = page.getByRole('region', { name: 'Army A stays' });
  await stays.locator('button.piece').first().tap();
  await stays.locator('button.commander').last().tap();
  await hands.press('Choose where');
  await coverAndLift();
  await expect(page.locator('.sheet .army-heading')).toContainText(
    /Army [B-J], splitting from A.+, with 1 unit/,
  );
  await hands.press('Back');
  await hands.press('Back');
  await coverAndLift();
  await expect(titleOf(page)).toHaveText('Union to move');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
