import type { Page } from '@playwright/test';
import type { Hands } from './hands';

/** East and south, where the centres of neighbours are 1 apart. */
function offsetOf(number: string) {
  const [column, row] = [Number(number.slice(0, 2)), Number(number.slice(2))];
  return { x: (column * Math.sqrt(3)) / 2, y: row + (column % 2 ? 0 : 0.5) };
}

/** Where a hex is once the map has stopped moving, and its height. An empty hex has no element, so it is measured from one that has. */
export async function placeOfHex(page: Page, hands: Hands, number: string) {
  const known = (await page.locator('[data-area]').first().getAttribute('data-area'))!;
  const { x, y } = await hands.placeOf(known);
  const { height } = await hands.seat(known).evaluate((hex) => hex.getBoundingClientRect().toJSON());
  const [from, to] = [offsetOf(known), offsetOf(number)];
  return { x: x + (to.x - from.x) * height, y: y + (to.y - from.y) * height, height };
}

/** Drags the map until the hex is in sight, and taps it. */
export async function tapHex(page: Page, hands: Hands, number: string) {
  const pane = (await page.locator('.map-pane').boundingBox())!;
  const middle = await hands.centreOf(page.locator('.map-pane'));
  // Clear of the buttons that stand round the map's edges.
  const [reachX, reachY] = [pane.width / 2 - 66, pane.height / 2 - 60];
  const within = (offset: number, reach: number) => Math.max(-reach, Math.min(reach, offset));
  let { x, y } = await placeOfHex(page, hands, number);
  for (
    let drags = 0;
    drags < 12 && (Math.abs(x - middle.x) > reachX || Math.abs(y - middle.y) > reachY);
    drags++
  ) {
    const [dx, dy] = [within(x - middle.x, reachX), within(y - middle.y, reachY)];
    await hands.slide([{ x: middle.x + dx, y: middle.y + dy }, middle]);
    ({ x, y } = await placeOfHex(page, hands, number));
  }
  await page.touchscreen.tap(x, y);
}
