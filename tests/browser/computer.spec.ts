import type { Page } from '@playwright/test';
import memphis from '../../campaigns/memphis-1862.json' with { type: 'json' };
import overland from '../../campaigns/overland-1864.json' with { type: 'json' };
import { layCard } from './field-armies';
import { expect, goOffline, test } from './fixtures';
import type { Hands } from './hands';
import { watchDom } from './watch-dom';

// A gliding map changes the document at every frame, and each change is recorded.
test.use({ serviceWorkers: 'allow' });

async function beginAgainstComputer(hands: Hands, campaign: RegExp, side: string) {
  await hands.press(campaign);
  await hands.press('Against the computer');
  await hands.press(side);
  await hands.press('Easy');
  await hands.press('Begin');
}

/** Skips the computer's moves and takes every suggestion, until `done`. It asks nothing of which they are. */
async function followAdvice(page: Page, done: () => Promise<unknown>, byHand?: () => Promise<unknown>) {
  const uppermost = page.locator('.battle, .frame:not([inert])');
  await expect(async () => {
    for (const advised of ['Carry on', /^Pass the rest/, /^Do it/, 'Skip', 'Suggest a move']) {
      if (await done()) return;
      // One suggestion brings the next, until it is dismissed.
      const name = advised !== 'Carry on' && (await byHand?.()) ? /^(Dismiss|Stop)$/ : advised;
      const button = uppermost.getByRole('button', { name, exact: true, disabled: false });
      if (await button.count()) await button.tap({ timeout: 600 });
    }
    expect(await done()).toBeTruthy();
  }).toPass({ intervals: [40], timeout: 90_000 });
}

const says = (page: Page, words: string) => () =>
  page.locator('.frame:not([inert]) .top-bar', { hasText: words }).count();

/** Read from the save, which is the only place on the page's side that has it. */
const confederateHand = (page: Page) =>
  page.evaluate(
    () =>
      new Promise<number[]>((resolve) => {
        const opening = indexedDB.open('bivouac');
        opening.onsuccess = () => {
          const heads = opening.result.transaction('heads').objectStore('heads').getAll();
          heads.onsuccess = () => resolve(heads.result[0].position.state.secrets.confederate.hand);
        };
      }),
  );

async function changePlayers(page: Page, hands: Hands, side: string, player: string) {
  await hands.press('Menu');
  await hands.press('Players and levels');
  await page.getByRole('group', { name: side }).getByText(player).tap();
  await hands.press('Change players');
}

test('blocks, with the server stopped: a turn each, and never a curtain or a secret', async ({
  page,
  host,
  hands,
}) => {
  const sights = await watchDom(page);
  await goOffline(page, host);
  await beginAgainstComputer(hands, /^Overland/, 'Confederacy');
  await page.locator('.frame').waitFor();
  // The briefing before a game prints the special rules, which name some corps.
  sights.length = 0;
  await expect(page.locator('.sheet .journal', { hasText: 'Union' }).first()).toBeVisible();
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await followAdvice(page, says(page, 'Confederate orders'));
  // The board of a battle that ended the Union's turn waits behind the news.
  await followAdvice(
    page,
    () => page.locator('.frame:not([inert]) .sheet', { hasText: 'End orders' }).count(),
    says(page, 'Confederate orders'),
  );
  await hands.press('Menu');
  await hands.press('Log');
  await hands.close();

  // A block is rightly known once a probe has found it or it has stood on a battle board.
  const revealing = sights.filter(({ html }) => html.includes('aria-label="Battle board"'));
  const found = sights.flatMap(({ html }) => html.match(/found [^<]*/g) ?? []);
  const known = [...revealing.map(({ html }) => html), ...found].join();
  const own = overland.setup.filter(({ side }) => side === 'confederate').map(({ name }) => name);
  const secrets = overland.setup
    .map(({ name }) => new RegExp(`\\b${name}`))
    .filter((name) => !name.test(own.join()) && !name.test(known));
  expect(secrets.length).toBeGreaterThan(3);
  for (const { viewer, html } of sights) {
    expect(viewer).toBe('confederate');
    expect(secrets.filter((name) => name.test(html))).toEqual([]);
  }
});

test('field armies: a turn on his own view, with his boxes at hand and its cards hidden @long', async ({
  page,
  hands,
}) => {
  const sights = await watchDom(page);
  await page.reload();
  await beginAgainstComputer(hands, /Memphis/, 'Union');
  await page.locator('.frame').waitFor();
  sights.length = 0;
  await layCard(page, hands);
  await followAdvice(page, () =>
    page.locator('.frame:not([inert]) [aria-current]', { hasText: 'Reinforce' }).count(),
  );
  const hand = (await confederateHand(page)).map((card) => memphis.cards[card].title);
  expect(hand).not.toEqual([]);
  for (const { viewer, html } of sights) {
    expect(viewer).toBe('union');
    expect(hand.filter((title) => html.includes(`>${title}<`) || html.includes(`“${title}”`))).toEqual([]);
    expect(html).not.toMatch(/Pass to|My boxes|Open my boxes|Weigh the attack|you both/);
  }
  await hands.press('Field Army Boxes');
  await expect(page.getByRole('dialog')).toContainText('In your hand');
});

test.describe('with a worker that can be tampered with', () => {
  test.use({ serviceWorkers: 'block' });
  const WORKER = '**/assets/*.worker-*.js';

  test('the pace is set on the map or in the menu, and holds for the next game @long', async ({
    page,
    context,
    hands,
  }) => {
    const pace = 'Pace of the computer’s moves';
    // A worker that never answers keeps it the computer's turn.
    await context.route(WORKER, (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
    await beginAgainstComputer(hands, /^Overland/, 'Confederacy');
    await hands.press(`${pace}: steady`);
    await hands.press('Menu');
    await expect(hands.button('Brisk')).toHaveAttribute('aria-pressed', 'true');
    await hands.press('Slow');
    await hands.press('Save and leave');

    await page.reload();
    await beginAgainstComputer(hands, /^Petersburg/, 'Confederacy');
    await expect(hands.button(`${pace}: slow`)).toBeVisible();
  });

  test('a worker that stays silent is reported, with a way to ask again', async ({
    page,
    context,
    hands,
  }) => {
    await context.route(WORKER, (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
    await page.clock.install();
    await beginAgainstComputer(hands, /^Overland/, 'Confederacy');
    await expect(page.getByText('Thinking')).toBeVisible();
    await page.clock.fastForward(45_000);
    await expect(page.getByRole('alert')).toHaveText('It gave no answer in 45 seconds. The game is saved.');

    await context.unroute(WORKER);
    await hands.press('Try again');
    await expect(page.locator('.sheet .journal', { hasText: 'Union' }).first()).toBeVisible();
  });

  test('a reload while it thinks loses nothing, and a failure can be retried @long', async ({
    page,
    context,
    hands,
  }) => {
    await context.route(WORKER, (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
    await beginAgainstComputer(hands, /^Overland/, 'Confederacy');
    await expect(page.getByText('Thinking')).toBeVisible();
    await hands.tapArea('orange');
    await expect(page.locator('.sheet')).toContainText('III Corps');

    await context.unroute(WORKER);
    await context.route(WORKER, (route) => route.abort());
    await page.reload();
    await expect(page.getByRole('alert')).toContainText('could not be started');

    await context.unroute(WORKER);
    await hands.press('Try again');
    await expect(page.locator('.sheet .journal', { hasText: 'Union' }).first()).toBeVisible();
    await hands.press('Menu');
    await hands.press('Save and leave');
    await expect(page.getByText('Confederacy, against the computer (easy)')).toBeVisible();
    await expect
      .poll(() => page.workers().filter((each) => each.url().includes('blocks.worker-')))
      .toEqual([]);

    await hands.press(/^Overland/);
    await expect(hands.button('Confederacy')).toHaveAttribute('aria-pressed', 'true');
  });
});

test('a suggestion, a side handed over and taken back, and a resignation @long', async ({ page, hands }) => {
  await hands.press(/^Overland/);
  await hands.press('Begin');
  await hands.liftCurtain('Union');
  await hands.press('On to orders');
  await hands.button('End orders').waitFor();
  await hands.press('Suggest a move');
  await expect(page.locator('.prompt-words')).toBeVisible();
  await hands.press('Dismiss');
  await expect(hands.button('Undo')).toBeDisabled();

  await changePlayers(page, hands, 'Confederacy', 'Hard');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.reload();
  await expect(hands.button('End orders')).toBeVisible();

  await changePlayers(page, hands, 'Union', 'Easy');
  await hands.press(/^Stop/);
  await expect(page.getByText('Watching')).toBeHidden();
  await followAdvice(page, () => page.locator('.frame:not([inert]) .suggest').count());
  await changePlayers(page, hands, 'Confederacy', 'Person');
  await hands.liftCurtain('');

  await hands.press('Menu');
  await hands.press('Resign');
  await hands.press('Keep playing');
  await hands.press('Menu');
  await hands.press('Resign');
  // The computer may have left the game on the table, where either player could be the one.
  if (await page.locator('.for-table').count()) await hands.press('Union');
  await expect(page.getByRole('dialog')).toContainText('Resign as the Union?');
  await hands.press('Resign');
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('The Union resigned.');
  await hands.press('Map');
  await expect(page.locator('[data-area][aria-label*=" SP"]').first()).toBeAttached();
  await expect(page.locator('[data-area][aria-label*="hidden"]')).toHaveCount(0);
  await hands.press('Menu');
  await hands.press('Forces');
  await expect(page.getByRole('dialog').getByRole('heading', { level: 3 })).toHaveText([
    /^Union( ·|$)/,
    /^Confederacy( ·|$)/,
  ]);
  await hands.close();
  await hands.press('See the result');
  await hands.press('Home');
  await expect(page.getByText('Confederate victory by resignation')).toBeVisible();
});
