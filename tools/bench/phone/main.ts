// How the built app feels on a slow phone: 390x844, two pixels to a point, with the page's CPU slowed four times.
import assert from 'node:assert';
import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { CHROMIUM } from '../../../tests/browser/chromium';
import { handsOn } from '../../../tests/browser/hands';
import { plant } from '../../../tests/browser/stored';
import { begun, withSummary } from '../../../tests/storage/played';
import { serveApp } from '../../serve-app';
import { percentile as exactly } from '../percentile';
import { countFrames, installProbes, timeSomeWork } from './probes';
import { warUntil } from './war';

const SPRING_1864 = 13;
const FRAME_MS = 1000 / 60;
const PRESS_MS = 80;
const GESTURE_FRAMES = 45;
const RATE = Number(process.env.RATE ?? 4);
/** A smaller sample of taps is quicker, but its 95th percentile says little. */
const ROUNDS = Number(process.env.ROUNDS ?? 8);
const PARTS = ['start', 'taps', 'gestures', 'heap', 'lighthouse'];
const asks = (part: string) =>
  process.argv.includes(part) || !PARTS.some((each) => process.argv.includes(each));
const percentile = (times: number[], share: number) => Math.round(exactly(times, share));

const { url, stop } = await serveApp();

// A profile on disk, as an installed app has. A private window stores nothing, and starts its pages slowly.
const context = await chromium.launchPersistentContext('', {
  ...CHROMIUM,
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
});
const page = await context.newPage();
await page.goto(url);
await page.getByText('Ready to play offline').waitFor();
await plant(
  page,
  withSummary(warUntil(SPRING_1864), {
    id: 'late',
    seating: { union: 'person', confederate: 'normal', watcher: 'table' },
  }),
  withSummary(begun('war-1861', 'whole', 2), {
    seating: { union: 'normal', confederate: 'normal', watcher: 'union' },
  }),
);
await page.close();
await context.setOffline(true);

async function open(id: string, slowed: number, prepare = installProbes) {
  const page = await context.newPage();
  const cdp = await context.newCDPSession(page);
  await page.addInitScript(prepare);
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: slowed });
  await page.goto(`${url}#/game/${id}`, { waitUntil: 'commit' });
  return { page, cdp };
}

/** Chromium's throttle is a thread that spins, and with few cores it slows the page by more than its rate. */
async function trueSlowing() {
  const page = await context.newPage();
  const cdp = await context.newCDPSession(page);
  const timeAt = async (rate: number) => {
    await cdp.send('Emulation.setCPUThrottlingRate', { rate });
    return page.evaluate(timeSomeWork);
  };
  const ratios = [];
  for (let run = 0; run < 5; run++) ratios.push((10 * (await timeAt(RATE))) / (await timeAt(1)));
  await page.close();
  return percentile(ratios, 0.5) / 10;
}
console.log(`A throttle rate of ${RATE} slows a plain loop ${await trueSlowing()} times`);

async function openMap() {
  const opened = await open('late', RATE);
  // Asking sooner would run the driver's own script in the page that is being timed.
  await sleep(3500);
  const mapAt = await opened.page.waitForFunction(() => probes.mapAt);
  return { ...opened, mapAt: (await mapAt.jsonValue())! };
}

if (asks('start')) {
  const times = [];
  for (let run = 0; run < 7; run++) {
    const { page, mapAt } = await openMap();
    times.push(mapAt);
    await page.close();
  }
  console.log(
    `Offline start to the map: median ${percentile(times, 0.5)} ms, worst ${percentile(times, 1)} ms of 7`,
  );
}

if (asks('gestures')) {
  const { page, cdp } = await openMap();
  await page.evaluate(countFrames);
  // A finger moves once a frame, whether or not the page keeps up.
  async function gesture(fingersAt: (part: number) => { x: number; y: number }[]) {
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingersAt(0) });
    await page.evaluate(() => (probes.frames = []));
    const [sent, start] = [[] as Promise<unknown>[], performance.now()];
    for (let step = 1; step <= GESTURE_FRAMES; step++) {
      sent.push(
        cdp.send('Input.dispatchTouchEvent', {
          type: 'touchMove',
          touchPoints: fingersAt(step / GESTURE_FRAMES),
        }),
      );
      await sleep(start + step * FRAME_MS - performance.now());
    }
    await Promise.all(sent);
    const frames = await page.evaluate(() => probes.frames);
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    return frames;
  }
  const gestures = {
    Pinch: (nth: number) =>
      gesture((part) => {
        const reach = nth % 4 < 2 ? 50 + 60 * part : 110 - 60 * part;
        return [-1, 1].map((way) => ({ x: 195 + way * reach, y: 340 }));
      }),
    Pan: (nth: number) =>
      gesture((part) => {
        const [across, down] = [[1, 1, -1, -1][nth % 4], [1, -1, -1, 1][nth % 4]];
        return [{ x: 195 + across * (part - 0.5) * 200, y: 340 + down * (part - 0.5) * 260 }];
      }),
  };
  const camera = () => page.locator('.map-sheet').getAttribute('style');
  for (const [name, make] of Object.entries(gestures)) {
    let [due, drawn] = [0, 0];
    // Ten pinches leave the map at about playing zoom, with room to pan.
    for (let nth = 0; nth < 10; nth++) {
      await page.waitForTimeout(1200);
      const before = await camera();
      const frames = await make(nth);
      assert.notEqual(await camera(), before, `${name} ${nth} moved the map`);
      due += Math.round((frames.at(-1)! - frames[0]) / FRAME_MS);
      drawn += frames.length - 1;
    }
    console.log(`${name}: ${((100 * (due - drawn)) / due).toFixed(1)}% of ${due} frames dropped`);
  }
  await page.close();
}

if (asks('taps')) {
  const { page, cdp } = await openMap();
  const hands = await handsOn(page);
  const times: Record<string, number[]> = {};
  // Places are found before the tap, so that the search does not run beside its answer.
  async function tap(kind: string, selector: string, nth = 0) {
    await page.waitForTimeout(900);
    const places = await page.locator(selector).evaluateAll((all) =>
      all.flatMap((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const place = [x + width / 2, y + height / 2] as const;
        return (element.closest('.map-surface') ?? element).contains(document.elementFromPoint(...place))
          ? [place]
          : [];
      }),
    );
    const before = await page.evaluate(() => probes.taps.length);
    const [x, y] = places[nth % places.length];
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
    await sleep(PRESS_MS);
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await page.waitForTimeout(400);
    (times[kind] ??= []).push(...(await page.evaluate((from) => probes.taps.slice(from), before)));
  }
  await hands.button('Discard all').waitFor();
  for (let round = 0; round < ROUNDS; round++) {
    await tap('an area', '.map-seat[tabindex="-1"]', round * 3);
    await tap('close', '.sheet .buttons button');
    await tap('an army', '.sheet .chip', round);
    await tap('a destination', '[data-mark]', round * 5);
    await tap('back', '.sheet .buttons button');
    await tap('back', '.sheet .buttons button');
    await tap('supply', '[aria-label="Supply"]');
    await tap('the menu', '[aria-label="Menu"]');
    await tap('close', '[aria-label="Close"]');
  }
  // Then the turn is played on: armies are moved, and whatever follows is given its plainest answer.
  const main = '.battle footer .primary, .frame:not([inert]) .sheet > .buttons > :last-child';
  for (let actions = 0; actions < 2 * ROUNDS; actions++) {
    await page.locator(main).waitFor();
    const label = await page.locator(main).innerText();
    if (label === 'Discard all') {
      await tap('an army', '.sheet .chip');
      await page.waitForTimeout(1200);
      if (await page.locator('[data-mark="move"]').count())
        await tap('a destination', '[data-mark="move"]', actions);
      await tap('an action', '.sheet .buttons button:nth-child(2)');
    } else {
      if (await page.locator(main).isDisabled())
        await tap('a pick', '.sheet .chip, button.event-card, button.piece');
      await tap('an action', main);
    }
    await page.waitForTimeout(1000);
  }
  const all = Object.values(times).flat();
  console.log(
    `Taps: median ${percentile(all, 0.5)} ms, 95th percentile ${percentile(all, 0.95)} ms of ${all.length}`,
  );
  const redraws = await page.evaluate(() => probes.redraws);
  console.log(
    `The map redrawn: median ${percentile(redraws, 0.5)} ms, 95th percentile ${percentile(redraws, 0.95)} ms of ${redraws.length}`,
  );
  for (const [kind, each] of Object.entries(times))
    console.log(`  ${kind}: median ${percentile(each, 0.5)} ms, worst ${percentile(each, 1)} ms`);
  await page.close();
}

if (asks('heap')) {
  // The computer plays both sides, and each move is shown for a fiftieth of its time.
  const { page, cdp } = await open('whole', 1, () => {
    const later = setTimeout;
    Object.assign(window, {
      setTimeout: (run: () => void, ms = 0) => later(run, ms > 10_000 ? ms : ms / 50),
    });
  });
  page.on('pageerror', (error) => console.error(error));
  let peak = 0;
  let last = { words: '', at: Date.now() };
  for (let over = false; !over; await page.waitForTimeout(200)) {
    over = await page.evaluate(() => document.querySelector('.result') !== null);
    const words = await page.evaluate(() => document.body.innerText);
    if (words !== last.words) last = { words, at: Date.now() };
    // A war that ends with a battle leaves its board up until it has been read.
    if (Date.now() - last.at > 5000 && /Carry on/.test(words))
      await page.getByRole('button', { name: 'Carry on' }).tap();
    assert(Date.now() - last.at < 15_000, `The game has stopped at: ${words}`);
    peak = Math.max(peak, (await cdp.send('Runtime.getHeapUsage')).usedSize);
  }
  await cdp.send('HeapProfiler.collectGarbage');
  const { usedSize } = await cdp.send('Runtime.getHeapUsage');
  const until = await page.locator('.result .eyebrow').first().textContent();
  console.log(
    `Heap through ${until}: peak ${Math.round(peak / 1e6)} MB, ${Math.round(usedSize / 1e6)} MB after collection`,
  );
}
await context.close();

if (asks('lighthouse')) {
  for (let run = 0; run < 3; run++) {
    const flags = ['--quiet', '--output=json', '--only-categories=performance,accessibility'];
    const report = execFileSync(
      'npx',
      ['-y', 'lighthouse@12', url, ...flags, '--chrome-flags=--headless --no-sandbox'],
      {
        env: { ...process.env, CHROME_PATH: CHROMIUM.executablePath ?? chromium.executablePath() },
        maxBuffer: 1e8,
      },
    );
    const { categories, audits } = JSON.parse(String(report));
    const times = [
      'first-contentful-paint',
      'largest-contentful-paint',
      'total-blocking-time',
      'cumulative-layout-shift',
    ];
    console.log(
      `Lighthouse: performance ${Math.round(categories.performance.score * 100)}, accessibility ${Math.round(categories.accessibility.score * 100)}`,
      `(${times.map((name) => `${name} ${audits[name].displayValue}`).join(', ')})`,
    );
  }
}
stop();
