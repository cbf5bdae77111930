// What a save costs early and late in a war, and how long a long list takes, in Chromium with a profile on disk.
import { chromium } from '@playwright/test';
import { CHROMIUM } from '../../tests/browser/chromium';
import { plant } from '../../tests/browser/stored';
import { begun, playedOn, withSummary } from '../../tests/storage/played';
import { autopilot } from '../../tests/browser/autopilot';
import { serveApp } from '../serve-app';
import { percentile } from './percentile';
import { timeWrites } from './time-writes';

const SAVES = 60;
const GAMES = 500;

const { url, stop } = await serveApp();
const context = await chromium.launchPersistentContext('', {
  ...CHROMIUM,
  viewport: { width: 390, height: 844 },
});
const [page] = context.pages();
const figures = (times: number[]) =>
  `median ${percentile(times, 0.5).toFixed(1)} ms, 95th percentile ${percentile(times, 0.95).toFixed(1)} ms of ${times.length}`;

/** The first seeded war that lasts until that turn, as the turn opens. */
function warOn(turn: number) {
  for (let seed = 1; ; seed++) {
    const start = begun('war-1861', `turn-${turn}`, seed);
    const game = playedOn(start, ({ view }) => view.turn >= turn, { level: 'normal' });
    if (!game.summary.result) return game;
  }
}

const wars = [warOn(1), warOn(17)];
await page.addInitScript(autopilot);
await page.addInitScript(timeWrites);
await page.goto(url);
const times = wars.map((): number[] => []);
// Turn about, so that a slow spell of the machine falls on both.
for (let round = 0; times.some(({ length }) => length < SAVES); round++) {
  const [war, id] = [round % 2, `round-${round}`];
  await page.goto(url);
  await plant(page, withSummary(wars[war], { id }));
  await page.goto(`${url}#/game/${id}`);
  await page.reload();
  times[war].push(
    ...(await page.evaluate(async () => {
      const times: number[] = Reflect.get(window, 'times');
      // The map has been drawn before each tap, as it would be for a person.
      while (times.length < 20 && (await pressOn())) await new Promise((done) => setTimeout(done, 250));
      return times;
    })),
  );
}
wars.forEach(({ summary, chronicle }, war) =>
  console.log(
    `A save on turn ${summary.turn}, after ${chronicle.length - 1} actions: ${figures(times[war])}`,
  ),
);

await page.goto(url);
const short = playedOn(begun('valley-1864'), 40);
for (let nth = 0; nth < GAMES; nth += 50)
  await plant(
    page,
    ...Array.from({ length: 50 }, (_, k) => withSummary(short, { id: `game-${nth + k}`, playedAt: nth + k })),
  );

await page.addInitScript(() => {
  const afterPaint = (note: () => void) =>
    requestAnimationFrame(() => void scheduler.postTask(note, { priority: 'user-blocking' }));
  let since: number | null = 0;
  const lists: number[] = [];
  Object.assign(window, { lists });
  addEventListener('hashchange', ({ timeStamp }) => location.hash.length < 3 && (since = timeStamp), true);
  new MutationObserver(() => {
    const start = since;
    if (start === null || !document.querySelector('.saved-game')) return;
    since = null;
    afterPaint(() => lists.push(performance.now() - start));
  }).observe(document, { subtree: true, childList: true });
});
const [cold, warm]: number[][] = [[], []];
for (let run = 0; run < 15; run++) {
  await page.reload();
  await page.waitForTimeout(1000);
  await page.getByRole('button', { name: 'Continue' }).first().click();
  await page.getByRole('button', { name: 'Save and leave' }).click();
  await page.waitForTimeout(1000);
  const lists: number[] = await page.evaluate('lists');
  cold.push(lists[0]);
  warm.push(lists[1]);
}
console.log(`The list of ${GAMES} games, on leaving a game: ${figures(warm)}`);
console.log(`The same, from the start of a page load: ${figures(cold)}`);
await context.close();
stop();
