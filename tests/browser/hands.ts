import { expect, type Locator, type Page } from '@playwright/test';

type Point = { x: number; y: number };

const PRESS_MS = 50;

/**
 * Runs in the page. A test taps faster than anyone can read, and the app would take its taps for double taps.
 * So every press is stamped a second late, as if it had waited, unless the test is timing the taps itself.
 */
export function pauseBeforePresses() {
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp')!;
  Object.defineProperty(PointerEvent.prototype, 'timeStamp', {
    configurable: true,
    get(this: PointerEvent) {
      return get!.call(this) + (this.type === 'pointerdown' && !('timingTaps' in window) ? 1000 : 0);
    },
  });
}

/** Plays the app as a person does: with fingers, on what can be seen. */
export async function handsOn(page: Page) {
  await page.addInitScript(pauseBeforePresses);
  await page.evaluate(pauseBeforePresses);
  const cdp = await page.context().newCDPSession(page);
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', touchPoints: Point[], timestamp?: number) =>
    cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });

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
    centreOf,
    slide,
    placeOf,
    press: (name: string | RegExp) => button(name).tap(),

    /**
     * Taps a point, and then each of the `later` ones, so many ms after the first tap has lifted.
     * That is by the events' own clock, so `between` may take as long as it needs.
     */
    async tapQuickly(first: Point, later: [ms: number, point: Point][], between?: () => Promise<unknown>) {
      const lifted = Date.now();
      async function tapAt(point: Point, time: number) {
        await page.waitForTimeout(Math.max(0, time + PRESS_MS - Date.now()));
        await touch('touchStart', [point], time / 1000);
        await touch('touchEnd', [], (time + PRESS_MS) / 1000);
      }
      await tapAt(first, lifted - PRESS_MS);
      await page.evaluate('window.timingTaps = true');
      await between?.();
      for (const [ms, point] of later) await tapAt(point, lifted + ms);
      // By the next frame the last tap's click has come.
      await page.evaluate('new Promise(requestAnimationFrame).then(() => delete window.timingTaps)');
    },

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

    /** Rests a finger on one area until its stack lifts, and drags it to another. Both must be in sight. */
    async dragStack(from: string, to: string) {
      await touch('touchStart', [await placeOf(from)]);
      await page.locator(`[data-stack="${from}"][style*="translate"]`).waitFor({ state: 'attached' });
      await touch('touchMove', [await placeOf(to)]);
      await touch('touchEnd', []);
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
