import { expect, type Locator, type Page } from '@playwright/test';

type Point = { x: number; y: number };

/** Plays the app as a person does: with fingers, on what can be seen. */
export async function handsOn(page: Page) {
  const cdp = await page.context().newCDPSession(page);
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', touchPoints: Point[]) =>
    cdp.send('Input.dispatchTouchEvent', { type, touchPoints });

  async function centreOf(locator: Locator) {
    const box = (await locator.boundingBox())!;
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /** Fingers go from their first points to their second. */
  async function slide(...fingers: [Point, Point][]) {
    const along = (part: number) =>
      fingers.map(([a, b]) => ({ x: a.x + (b.x - a.x) * part, y: a.y + (b.y - a.y) * part }));
    await touch('touchStart', along(0));
    for (let step = 1; step <= 6; step++) await touch('touchMove', along(step / 6));
    await touch('touchEnd', []);
  }

  const seat = (area: string) => page.locator(`[data-area="${area}"]`);
  const button = (name: string | RegExp) =>
    page.getByRole('button', { name, exact: typeof name === 'string' });

  /** Where a seat is once the map has stopped moving. */
  async function placeOf(area: string) {
    const drawn = () => page.locator('.map-sheet[aria-busy="false"]').last().waitFor({ state: 'attached' });
    let [before, now] = [{ x: NaN, y: NaN }, await centreOf(seat(area))];
    while (now.x !== before.x || now.y !== before.y) {
      await page.waitForTimeout(120);
      await drawn();
      [before, now] = [now, await centreOf(seat(area))];
    }
    return now;
  }

  return {
    seat,
    button,
    slide,
    placeOf,
    press: (name: string | RegExp) => button(name).tap(),

    /** A dialog goes a frame after the tap, and until then it would take the next one. */
    async close() {
      await button('Close').tap();
      await expect(button('Close')).toHaveCount(0);
    },

    /** Drags the map until the area is in sight, and taps it. */
    async tapArea(area: string) {
      const pane = (await page.locator('.map-pane').boundingBox())!;
      const middle = await centreOf(page.locator('.map-pane'));
      // Clear of the buttons that stand down the map's sides.
      const [reachX, reachY] = [pane.width / 2 - 66, pane.height / 2 - 60];
      const within = (offset: number, reach: number) => Math.max(-reach, Math.min(reach, offset));
      let { x, y } = await placeOf(area);
      for (
        let drags = 0;
        drags < 12 && (Math.abs(x - middle.x) > reachX || Math.abs(y - middle.y) > reachY);
        drags++
      ) {
        const [dx, dy] = [within(x - middle.x, reachX), within(y - middle.y, reachY)];
        await slide([{ x: middle.x + dx, y: middle.y + dy }, middle]);
        ({ x, y } = await placeOf(area));
      }
      await page.touchscreen.tap(x, y);
    },

    async liftCurtain(who: string) {
      await expect(page.getByRole('heading', { level: 1 })).toContainText(who);
      await touch('touchStart', [await centreOf(button('Hold to look'))]);
      await expect(page.locator('.frame')).toBeAttached();
      await touch('touchEnd', []);
    },
  };
}

export type Hands = Awaited<ReturnType<typeof handsOn>>;
