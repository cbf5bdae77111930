import { readFileSync } from 'node:fs';
import { expect, type Locator, type Page } from '@playwright/test';

declare const axe: typeof import('axe-core');

/** The serious and critical faults, by every rule or by just one. */
async function faultsOn(page: Page, rule?: string) {
  if (!(await page.evaluate(() => 'axe' in window)))
    await page.evaluate(readFileSync('node_modules/axe-core/axe.min.js', 'utf8'));
  return page.evaluate(async (rule) => {
    // Faults are named by their HTML, and working out a selector for each element is a quarter of axe's time.
    const { violations } = await axe.run({
      resultTypes: ['violations'],
      selectors: false,
      ...(rule && { runOnly: [rule] }),
    });
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
  }, rule);
}

/** Holds the screen that is up to axe in both themes, and to targets of 44 px. */
export async function inspect(page: Page, what: string) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html.lamplight')).toHaveCount(Number(colorScheme === 'dark'));
    // Only colour changes with the theme.
    const found = await faultsOn(page, colorScheme === 'dark' ? 'color-contrast' : undefined);
    expect.soft(found, `${what}, ${colorScheme}`).toEqual([]);
  }
  const small = await page.locator('button:visible').evaluateAll((all) =>
    all
      .filter((each) => {
        const { width, height } = getComputedStyle(each, '::after');
        const reach = each.matches('.rule-link') ? [width, height].map(parseFloat) : [];
        return Math.round(Math.min(...(reach.length ? reach : [each.offsetWidth, each.offsetHeight]))) < 44;
      })
      .map((each) => each.outerHTML.slice(0, 120)),
  );
  expect.soft(small, `${what}, small targets`).toEqual([]);
}

/** Inspects each screen of a game the first time that it is up. */
export function inspector(page: Page) {
  const seen = new Set<string>();
  return async () => {
    const what = (
      await page.locator('.sheet h2:visible, .battle footer h2, .result h1').allTextContents()
    ).join();
    if (!seen.has(what)) await inspect(page, what);
    seen.add(what);
  };
}

/** Nothing runs off the side of the screen or out of its box, and the main buttons are on it. */
export async function expectToFit(page: Page) {
  const faults = await page.evaluate(() => {
    const shown = (selector: string) =>
      [...document.querySelectorAll<HTMLElement>(selector)].filter((each) =>
        each.checkVisibility({ visibilityProperty: true }),
      );
    const spilling = shown(
      'html, .top-bar, .sheet-body, .sheet-footer, .battle > *, .dialog-body, .button, .card, .coach, .result-body',
    ).filter((each) => each.scrollWidth > each.clientWidth + 1);
    const lost = shown(':is(.sheet, .result, .dialog) > .buttons button').filter(
      (each) => each.getBoundingClientRect().bottom > innerHeight,
    );
    return [...spilling, ...lost].map((each) => `${each.className}: ${each.textContent.slice(0, 60)}`);
  });
  expect.soft(faults).toEqual([]);
}

export const sizeText = (page: Page, size: string) =>
  page.evaluate((size) => (document.documentElement.style.fontSize = size), size);

/** A phone's notch and home bar. */
export async function setInsets(
  page: Page,
  insets: Partial<Record<'top' | 'bottom' | 'left' | 'right', number>>,
) {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Emulation.setSafeAreaInsetsOverride', { insets });
}

/** No scrolling is needed to see all of it. */
export const expectInSight = (target: Locator) =>
  expect(target).toBeInViewport({ ratio: 0.97, timeout: 3000 });

/** The stacks that lie under a button or the legend. */
export async function stacksCovered(page: Page) {
  await page.locator('.map-sheet[aria-busy="false"]').waitFor({ state: 'attached' });
  return page.locator('.map').evaluate((map) => {
    const boxOf = (element: Element) => element.getBoundingClientRect();
    const meet = (a: DOMRect, b: DOMRect, by: number) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > by &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > by;
    const buttons = [...map.querySelectorAll(':not(.for-keys) > .map-button, .legend, .fold-tab > span')].map(
      boxOf,
    );
    return [...map.querySelectorAll<SVGElement>('[data-stack]')]
      .filter((stack) => buttons.some((button) => meet(boxOf(stack), button, 3)))
      .map(({ dataset }) => dataset.stack);
  });
}
