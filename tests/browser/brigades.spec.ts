import { alone, battle, order, startGame } from './brigades';
import { expect, test } from './fixtures';
import { inspect } from './inspect';

test('Meade’s Attack is played by touch to its result', async ({ page, hands }) => {
  const sheet = page.locator('.sheet');
  await startGame(page, alone('meade-1862'));
  await inspect(page, 'Divisions');

  await hands.tapArea('drainage-ditch');
  await expect(sheet).toContainText(/Orders for Meade.*I Corps: 0 lost, heavy at 26/);
  await expect(hands.seat('military-road-east')).toHaveAccessibleName(/attack, \d+% to win/);
  await inspect(page, 'A division');
  await hands.tapArea('pollocks-mill');
  await expect(page.getByRole('alert')).toContainText('no way there');
  await hands.tapArea('military-road-east');
  await expect(sheet).toContainText(/to win.*charge Military Road East, at best on turn 2.*Under fire/);
  await inspect(page, 'An order');
  await hands.press('Move');
  await expect(sheet).toContainText('a move never charges');
  await hands.press('Undo');
  await expect(hands.button(/^Meade Attack Military Road East/)).toBeVisible();

  await hands.press('Suggest a move');
  await hands.press('Do it');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Turn 2, 12:40');
  for (let turn = 2; turn <= 6; turn++) {
    await expect(page.locator('.top-bar')).toContainText(`Turn ${turn}`);
    await hands.press('End turn');
  }
  await expect(page.getByRole('region', { name: 'Result', exact: true })).toContainText('victory');
});

test('a brigade, a battery and a corps leader take their own orders, and two people take turns', async ({
  page,
  hands,
}) => {
  const sheet = page.locator('.sheet');
  await startGame(page, battle('meade-1862'));
  await hands.press(/^Gibbon Hold/);
  await hands.press('Call Reynolds');
  await expect(sheet).toContainText('Reynolds rides with it');
  await hands.press('Lyle 9');
  await hands.tapArea('lansdowne-fields');
  await expect(sheet).toContainText('Lyle: move to Lansdowne Fields');
  await hands.press('Rejoin Gibbon');
  await expect(sheet).toContainText('Gibbon: hold');
  await hands.close();

  await hands.press(/^Gibbon Hold/);
  await hands
    .button(/^Battery/)
    .first()
    .tap();
  await expect(hands.seat('lanes-embankment')).toHaveAccessibleName(/seen by Union guns, for 3 points/);
  await hands.tapArea('lanes-embankment');
  await expect(page.getByRole('alert')).toContainText('Guns cannot charge');
  await hands.close();
  await order(hands, 'drainage-ditch', 'boggy-wood');

  await hands.press('End turn');
  await expect(sheet.getByRole('heading')).toHaveText('Confederate orders');
  await hands.tapArea('slaughter-pen');
  await expect(sheet).toContainText(/Union troops.*No cover from fire.*Lyle/);
  await hands.press('Menu');
  await hands.press('The armies');
  await expect(page.getByRole('dialog')).toContainText(
    'Robinson: 11 stands · due at Lower Crossing on turn 3',
  );
  await inspect(page, 'The armies');
});
