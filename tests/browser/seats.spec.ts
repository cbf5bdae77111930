import { beforeBattle, FIRST, MISSOURI, OHIO } from '../play/six-seats';
import { expect, test } from './fixtures';
import { expectToFit } from './inspect';
import { plant } from './stored';

test.use({ viewport: { width: 360, height: 640 } });

test('departments are given out and joined in a new game, and change hands in play', async ({
  page,
  hands,
}) => {
  await hands.press(/The First Year/);
  await expect(page.getByLabel('You lead').locator(':checked')).toHaveText('Department of the Mississippi');
  await hands.press('Choose each');
  const give = (name: string, label: string) => page.getByRole('combobox', { name }).selectOption({ label });
  await give('Department of the Missouri', 'With the Department of the Mississippi');
  await give('Department of the Gulf', 'A person here');
  await expectToFit(page);
  await hands.press('Begin');
  await hands.liftCurtain('Department of the Mississippi and Department of the Missouri');
  await hands.press('Menu');
  await hands.press('Players and levels');
  await page
    .getByRole('group', { name: 'Department of the Gulf' })
    .getByRole('button', { name: 'Hard' })
    .tap();
  await expect(page.getByRole('status').filter({ hasText: 'the computer plays the rest' })).toBeVisible();
  await hands.press('Change players');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await hands.press(/^Seal/);
  await hands.press('Menu');
  await hands.press('Resign');
  await expect(page.getByRole('dialog')).toContainText('Resign for the Union?');
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).tap();
  await hands.press('Replay');
  await page.getByLabel('Seen by').selectOption({ label: 'Second Department' });
  await expectToFit(page);
  await hands.press('Close the replay');
  await hands.press('Home');
  await expect(page.locator('.saved-game')).toContainText('Department of the Missouri, with 4 computers');
});

test('two of three people fight their battle behind one curtain', async ({ page, hands }) => {
  await plant(page, beforeBattle([OHIO, MISSOURI, FIRST]));
  await page.reload();
  await hands.press('Continue');
  for (const name of ['First Department', 'Ohio', 'Missouri']) {
    await hands.liftCurtain(name);
    await hands.press(/^Seal/);
  }
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    'For the Department of the Missouri and the First Department',
  );
  await hands.liftCurtain('');
  await hands.press('To the battle');
  await hands.press(/^Fight/);
  await hands.press(/^Delegate/);
  await hands.press(/^Delegate/);
  await expect(hands.button('Continue')).toBeVisible();
  await expect(page.locator('[data-stack]')).toHaveCount(0);
  await hands.press('Continue');
  await hands.press('Pass to the Department of the Ohio');
  await hands.liftCurtain('Ohio');

  // To open a computer's secrets behind the others' backs asks first, and is told to them.
  await hands.press('Menu');
  await hands.press('Players and levels');
  await page.getByRole('group', { name: 'Second Department' }).getByRole('button', { name: 'Person' }).tap();
  await hands.press('Change players');
  await hands.press('Take it over');
  await expect(page.locator('.curtain')).toContainText('A player took over the Second Department');
});
