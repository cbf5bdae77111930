import { expect, type Locator, type Page } from '@playwright/test';
import type { Hands } from './hands';

export const briskly = (page: Page) =>
  page.addInitScript(() => localStorage.setItem('bivouac.pace', 'brisk'));

/** Does only what the guide points at, until the result is up. Returns all that the guide said. */
export async function followGuide(
  page: Page,
  press: (target: Locator) => Promise<void>,
  look?: () => Promise<void>,
) {
  const result = page.getByRole('region', { name: 'Result', exact: true });
  const target = page.locator('.coach button, [data-pointed]').first();
  const words = async () => (await page.locator('.coach p, .sheet, .battle').allTextContents()).join();
  const said = [];
  for (;;) {
    await target.or(result).first().waitFor({ state: 'attached', timeout: 20_000 });
    await look?.();
    if (await result.count()) return said;
    // The game may have run on while it was being looked at.
    if (!(await target.count())) continue;
    said.push(await page.locator('.coach p').innerText());
    const before = await words();
    await press(target);
    await expect.poll(words, { intervals: [30] }).not.toBe(before);
  }
}

/** It never drags the map: the guide must bring each area into reach. */
export const byTouch = (page: Page, hands: Hands) => async (target: Locator) => {
  const area = await target.getAttribute('data-area');
  if (!area) return target.tap();
  const { x, y } = await hands.placeOf(area);
  await page.touchscreen.tap(x, y);
};

export const byKeyboard = (page: Page) => async (target: Locator) => {
  const lies = () =>
    target.evaluate((element) =>
      element === document.activeElement
        ? 'here'
        : element.compareDocumentPosition(document.activeElement!) & Node.DOCUMENT_POSITION_FOLLOWING
          ? 'Shift+Tab'
          : 'Tab',
    );
  for (let renderers = 0, key; (key = await lies()) !== 'here'; renderers++) {
    expect(renderers, 'presses of Tab').toBeLessThan(60);
    await page.keyboard.press(key);
  }
  await page.keyboard.press('Enter');
};
