import type { Page } from '@playwright/test';
import { offeredBy } from '../games/random-games';
import { begun, playedOn } from '../storage/played';
import { autopilot } from './autopilot';
import { expect, test } from './fixtures';
import type { Hands } from './hands';
import { expectToFit, inspect } from './inspect';
import { getToOrders, stackAt } from './overland';
import { plant } from './stored';

test.use({ viewport: { width: 360, height: 640 } });

/** Opens a game between two people at the first orders of which this is true, as the computer would reach them. */
async function openAt(
  page: Page,
  hands: Hands,
  id: string,
  side: string,
  offers: (action: { type: string }) => boolean,
) {
  for (let seed = 1; ; seed++) {
    const game = playedOn(
      begun(id, id, seed),
      ({ decision }) => !decision || offeredBy(decision).some(offers),
      { level: 'normal' },
    );
    if (game.summary.result) continue;
    await plant(page, game);
    break;
  }
  await page.evaluate((id) => (location.hash = `/game/${id}`), id);
  await hands.liftCurtain(side);
  await getToOrders(page);
}

test('the home screen goes from the shortest campaign to the longest, and points to the first', async ({
  page,
  hands,
}) => {
  await expect(hands.button(/^Piedmont/)).toContainText('Play this one first');
  const minutes = (await page.locator('.campaign').allInnerTexts()).map((card) => {
    const [, figure, unit] = /([\d.]+) (min|hour)/.exec(card)!;
    return Number(figure) * (unit === 'hour' ? 60 : 1);
  });
  expect(minutes).toEqual(minutes.toSorted((a, b) => a - b));
  expect(minutes[0]).toBe(10);
});

test('Piedmont by touch: a secret deployment, the pontoon and a dummy, and on to the end @long', async ({
  page,
  hands,
}) => {
  await hands.press(/^Piedmont/);
  await hands.press('Begin');
  await hands.liftCurtain('Confederate');
  await inspect(page, 'Deployment');
  await expectToFit(page);
  await hands.press(/^Vaughn’s cavalry/);
  await hands.tapArea('mount-sidney');
  await expect(hands.seat('mount-sidney')).toHaveAccessibleName(/Vaughn/);
  await hands.press('Ready');

  await hands.liftCurtain('Union');
  await getToOrders(page);
  await expect(page.locator('body')).not.toContainText('Vaughn');
  await hands.press('Lay a pontoon');
  await hands.press('Cross Keys–Port Republic');
  await inspect(page, 'Pontoon');
  await hands.press(/^Lay it/);
  await expect(hands.button('Lay a pontoon')).toHaveCount(0);
  await hands.tapArea('harrisonburg');
  await hands.press('Pick none');
  await hands.press(/^Moor’s brigade A/);
  await hands.tapArea('piedmont');
  await hands.press('Attack');
  await expect(page.locator('.sheet')).toContainText('was only a dummy');
  await expect(stackAt(page, 'piedmont', 'confederate')).toHaveCount(0);

  await page.evaluate(autopilot);
  await page.evaluate(async () => {
    while (await pressOn());
  });
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('victory');
});

test('deeper fog gives dummies that march for nothing, and probes that report @long', async ({
  page,
  hands,
}) => {
  await hands.press(/^The Valley/);
  await page.getByLabel(/Deeper fog/).tap();
  await inspect(page, 'New game');
  await hands.press('Begin');
  await hands.liftCurtain('Union');
  await getToOrders(page);
  await hands.tapArea('harpers-ferry');
  await hands.press(/^Probe Winchester [\d–]+%$/);
  await expect(page.locator('.sheet')).toContainText(/reported from Winchester: a \w+ force of/);
  await hands.press('Pick none');
  await hands.press(/^Dummy 1/);
  await hands.tapArea('rockville');
  await expect(page.locator('.sheet')).toContainText('Free');
  await hands.press('March');
  await expect(hands.seat('rockville')).toHaveAccessibleName(/Dummy 1/);

  // A tap on friends within reach is a march, unless he says that he meant to pick them.
  await hands.tapArea('harpers-ferry');
  await hands.tapArea('rockville');
  await hands.press('Pick there');
  await expect(page.locator('.sheet h2')).toHaveText('Rockville');
});

test('Lee rushes Jackson @long', async ({ page, hands }) => {
  await openAt(page, hands, 'burnside-1862', 'Confederate', ({ type }) => type === 'rush');
  await hands.press('Rush Jackson’s corps');
  await hands.press('Rush it');
  await expect(page.locator('.sheet')).toContainText('was rushed, and is due on turn');
});

test('Early sends cavalry to Point Lookout @long', async ({ page, hands }) => {
  await openAt(page, hands, 'early-1864', 'Confederate', ({ type }) => type === 'expedition');
  const riders = stackAt(page, 'beltsville', 'confederate');
  await hands.placeOf('beltsville');
  await hands.tapArea((await riders.count()) > 0 ? 'beltsville' : 'laurel');
  // If just one stack can still march, its moves are marked, and one of them may end here.
  await hands.button(/^(Pick there|To Point Lookout)$/).waitFor();
  if (await hands.button('Pick there').count()) await hands.press('Pick there');
  await hands.press('To Point Lookout');
  await expectToFit(page);
  await hands.press('Ride out');
  await expect(page.locator('.sheet')).toContainText('for Point Lookout');
});
