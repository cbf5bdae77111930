import { expect, test } from './fixtures';
import { expectToFit, inspect, sizeText } from './inspect';
import { openUnionOrders, stackAt } from './overland';

test('the home screen, the curtain and every page of the menu pass inspection, and fit at 200% @long', async ({
  page,
  hands,
}) => {
  const look = async (what: string) => {
    await inspect(page, what);
    await sizeText(page, '200%');
    await expectToFit(page);
    await sizeText(page, '');
  };
  const lookThrough = async (...pages: string[]) => {
    for (const name of pages) {
      await hands.press('Menu');
      await page.getByRole('dialog').getByRole('button', { name, exact: true }).tap();
      const dialog = page.getByRole('dialog').filter({ hasNot: page.locator('nav.menu') });
      await dialog.waitFor();
      await look(name);
      await dialog.getByRole('button', { name: 'Close' }).tap();
      await expect(dialog).toBeHidden();
      // The rulebook opens over the menu.
      if (name === 'Rulebook') await hands.close();
    }
  };
  await hands.press(/^Overland/);
  await look('New game');
  await hands.press('Begin');
  await hands.button('Hold to look').waitFor();
  await look('Curtain');
  await hands.liftCurtain('Union');
  await look('Drafts');
  await lookThrough(
    'Log',
    'Victory points',
    'Forces',
    'Areas and pieces',
    'Rulebook',
    'Players and levels',
    'Resign',
    'Settings',
  );
  await hands.press('Menu');
  await look('Menu');
  await hands.press('Save and leave');
  await hands.button('Continue').waitFor();
  await look('Home');
  await hands.press(/^The Crossing/);
  await hands.press('Begin');
  await hands.liftCurtain('Union');
  await lookThrough('Field Army Boxes', 'Turn track', 'Score', 'The campaign');
});

test('going back closes one thing at a time, then leaves the game, and never returns to it @long', async ({
  page,
  hands,
}) => {
  await openUnionOrders(hands);
  await hands.press('Menu');
  await hands.close();
  await hands.tapArea('culpeper');
  await hands.press('The rule for this step');
  await page.getByRole('dialog').waitFor();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.locator('.sheet h2')).toHaveText('Culpeper');
  await page.goBack();
  await expect(page.locator('.sheet h2')).toHaveText('Your orders');
  await hands.press('Menu');
  await hands.close();
  await page.goBack();
  await hands.press('Continue');
  await hands.press('Save and leave');
  await hands.button('Continue').waitFor();
  await page.goBack();
  await expect(page).toHaveURL('about:blank');
});

test('an order can be given from the list of areas, and is announced', async ({ page, hands }) => {
  await openUnionOrders(hands);
  const choose = async (name: RegExp) => {
    await page.keyboard.press('l');
    await page.getByRole('dialog').getByRole('button', { name }).press('Enter');
  };
  await choose(/^Elk Run\. IX Corps.*Held by the Union\. Next to/);
  await expect(page.getByRole('heading', { name: 'Elk Run' })).toBeFocused();
  await hands.placeOf('elk-run');
  await page.keyboard.press('m');
  await expect(hands.seat('elk-run')).toBeFocused();
  await choose(/^Fairfax\..*Move by road for 1 CAP/);
  await hands.button('March').press('Enter');
  await expect(page.locator('.announcer')).toContainText('moved from Elk Run to Fairfax');
  await expect(page.getByRole('heading', { name: 'Your orders' })).toBeFocused();
});

test('one button goes round the stacks that have no order, and one that cannot be pressed says why @long', async ({
  page,
  hands,
}) => {
  await openUnionOrders(hands);
  const waiting = (await page.locator('.sheet .chip', { hasNotText: 'Probe' }).allInnerTexts()).map((text) =>
    text.replace(/\s+×\d+$/, ''),
  );
  for (const area of [...waiting, waiting[0]]) {
    await hands.press('Next piece with no order');
    await expect(page.locator('.sheet h2')).toHaveText(area);
  }
  await page.keyboard.press('Escape');
  // It is tapped where it lies, once the new buttons take taps.
  await hands.button('End orders').tap({ trial: true });
  await hands.button('Undo').tap({ force: true });
  await expect(page.getByRole('alert')).toContainText('nothing to undo');
});

test('a move slides, sounds and buzzes, unless that is turned off, and the screen is kept awake @long', async ({
  page,
  hands,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.addInitScript(() => {
    const felt: string[] = [];
    const note = (owner, method, what) => {
      const real = owner[method];
      owner[method] = function (...args) {
        felt.push(what);
        return real.apply(this, args);
      };
    };
    note(Element.prototype, 'animate', 'slide');
    note(OscillatorNode.prototype, 'start', 'sound');
    note(navigator, 'vibrate', 'buzz');
    // A headless browser refuses the lock, and would be asked again at each tap.
    Object.assign(navigator.wakeLock, { request: async () => ({ released: false, release() {} }) });
    note(navigator.wakeLock, 'request', 'awake');
    Object.assign(window, { felt });
  });
  await page.reload();
  const felt = () => page.evaluate(() => Reflect.get(window, 'felt').splice(0).sort());
  const march = async () => {
    await hands.tapArea('elk-run');
    await hands.tapArea('fairfax');
    await hands.press('March');
    await expect(stackAt(page, 'elk-run', 'union')).not.toBeAttached();
  };
  await openUnionOrders(hands);
  await march();
  expect(await felt()).toEqual(['awake', 'buzz', 'slide', 'sound']);

  await hands.press('Undo');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await hands.press('Menu');
  await hands.press('Settings');
  for (const name of ['Sound', 'Vibration'])
    await page.getByRole('group', { name }).getByRole('button', { name: 'Off' }).tap();
  await hands.close();
  await march();
  expect(await felt()).toEqual([]);
});

test('turning the phone moves the sheet beside the map, and keeps the selection @long', async ({
  page,
  hands,
}) => {
  await openUnionOrders(hands);
  await hands.tapArea('culpeper');
  await page.setViewportSize({ width: 844, height: 390 });
  const { x, y } = await hands.placeOf('culpeper');
  const sheet = (await page.locator('.sheet').boundingBox())!;
  expect([x > 0 && x < sheet.x, y > sheet.y && y < 390]).toEqual([true, true]);
  await expect(page.locator('.sheet h2')).toHaveText('Culpeper');
});
