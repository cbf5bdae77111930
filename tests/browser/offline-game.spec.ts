import overland from '../../campaigns/overland-1864.json' with { type: 'json' };
import { expect, goOffline, test } from './fixtures';
import { beginOverland, endOrders, getToOrders } from './overland';
import { type Sight, watchDom } from './watch-dom';

test.use({ serviceWorkers: 'allow' });

/** The names that a viewer may not see: every other side's block and leader, but those that have been shown. */
function secretsFrom(viewer: string, shown: string[]) {
  const pieces = [
    ...overland.setup,
    ...overland.leaders.map((each) => ({ ...each, name: `with ${each.name}` })),
  ];
  const known = pieces
    .filter(({ side, id }) => side === viewer || shown.includes(id))
    .map(({ name }) => name);
  return pieces.map(({ name }) => name).filter((name) => !known.includes(name));
}

function expectNoSecrets(sights: Sight[], shown: string[], faceUp: string[]) {
  for (const { viewer, html, faces } of sights) {
    const seen = viewer === 'nobody' ? [] : shown;
    expect(secretsFrom(viewer, seen).filter((name) => new RegExp(`\\b${name}`).test(html))).toEqual([]);
    expect(faces.filter((face) => !face.startsWith(viewer) && !faceUp.includes(face))).toEqual([]);
    if (viewer === 'nobody') expect(html).not.toContain('data-stack');
  }
}

test('with the server stopped: a move, a battle, hand-overs and reloads, and never a secret in the DOM', async ({
  page,
  host,
  hands,
}) => {
  const sights = await watchDom(page);
  await goOffline(page, host);
  await beginOverland(hands);
  await hands.button('Hold to look').waitFor();
  // The briefing before a game prints the special rules, which name some corps.
  sights.length = 0;
  await hands.liftCurtain('Union');
  await hands.press('On to orders');

  await hands.tapArea('elk-run');
  await hands.tapArea('falmouth');
  await hands.press('Shift');
  await expect(hands.seat('falmouth')).toHaveAccessibleName(/IX Corps, 8 SP/);

  await page.reload();
  await hands.liftCurtain('Union');
  await expect(hands.seat('falmouth')).toHaveAccessibleName(/IX Corps, 8 SP/);

  await hands.tapArea('culpeper');
  await hands.press('Pick none');
  await hands.press(/^II Corps/);
  await hands.press(/^V Corps/);
  await hands.tapArea('chancellorsville');
  await expect(page.locator('.sheet')).toContainText(/1 CAP.*Paired march.*Crossing the Rapidan/);
  await hands.press('Attack');
  await endOrders(hands);

  await hands.liftCurtain('Confederate');
  await expect(page.locator('.sheet')).toContainText('1 Union block moved from Elk Run to Falmouth.');
  await expect(page.locator('.sheet')).toContainText('2 Union blocks attacked Chancellorsville');
  await hands.press('Carry on');
  await hands.press('No reaction');
  await hands.button('Round one').waitFor();

  const beforeBattle = sights.splice(0);
  expect(new Set(beforeBattle.map(({ viewer }) => viewer))).toEqual(
    new Set(['nobody', 'union', 'confederate', 'table']),
  );
  expectNoSecrets(beforeBattle, [], []);

  await hands.press('Round one');
  const board = page.getByRole('region', { name: 'Battle board' });
  const [union, confederate] = await board
    .locator('.side-card')
    .nth(1)
    .waitFor()
    .then(() => board.locator('.side-card').all());
  await expect(union).toContainText('4 dice for 12 SP, −1 river, −1 after a paired march');
  await expect(union.locator('.die')).toHaveCount(4);
  await expect(confederate.locator('.die')).toHaveCount(4);

  // The dice are the game's own, so the battle may be over already, and may go either way.
  if (await hands.button('Fight it out').isVisible()) await hands.press('Fight it out');
  await hands.button(/^Pass to|^Choose on the map/).waitFor();
  if (await hands.button('Choose on the map').isVisible()) {
    await hands.press('Choose on the map');
    await hands.tapArea('spotsylvania');
    await hands.press('To Spotsylvania');
  }
  const verdict = await board.getByRole('heading', { name: /the field/ }).innerText();
  await hands.press('Pass to the Confederate player');

  await page.reload();
  await hands.liftCurtain('Confederate');
  await getToOrders(page);
  await endOrders(hands);
  await hands.liftCurtain('Union');
  await expect(page.locator('.top-bar')).toContainText('Turn 2 of 15');
  await hands.press('Menu');
  await hands.press('Log');
  await expect(page.getByRole('dialog')).toContainText('IX Corps moved from Elk Run to Falmouth.');
  await expect(page.getByRole('dialog')).toContainText(`Battle of Chancellorsville. ${verdict}`);

  const fields = [
    'union chancellorsville',
    'union culpeper',
    'confederate chancellorsville',
    'confederate spotsylvania',
  ];
  expectNoSecrets(sights, ['us-ii', 'us-v', 'cs-ii', 'grant'], fields);
});
