// Saving and reopening a war of six seats on its second turn and on its last, in Chromium with a profile on disk.
import { chromium } from '@playwright/test';
import * as v from 'valibot';
import { advance } from '../../src/engine/game';
import { bySeat } from '../../src/engine/seat';
import type { DepartmentTypes } from '../../src/games/departments/rules';
import { refereeFor } from '../../src/games/registry';
import type { SavedGame } from '../../src/storage/format';
import { gameFile } from '../../src/storage/game-file';
import { packGame } from '../../src/storage/pack-game';
import { CHROMIUM } from '../../tests/browser/chromium';
import { plant, spoil as overwrite } from '../../tests/browser/stored';
import { begun, playedOn, withSummary } from '../../tests/storage/played';
import { serveApp } from '../serve-app';
import { percentile } from './percentile';
import { timeWrites } from './time-writes';

type War = SavedGame<DepartmentTypes>;

/** Random play takes about ten actions a seat each turn, as six busy people would. The computer takes one, but a minute or two over the war. */
const level = v.parse(v.picklist(['normal', 'random']), process.argv[2] ?? 'random');
const rounds = v.parse(v.pipe(v.number(), v.integer(), v.minValue(1)), Number(process.argv[3] ?? 5));
const ORDERS = 6;
const OPENINGS = 2;

const start = begun<DepartmentTypes>('western-war-1861');
const referee = refereeFor(start.setup);

const playedTo = (war: War, turn: number) =>
  playedOn(war, ({ view }) => view.turn >= turn && !view.board.fighting, { level });

/** One person plays it, and has given orders that he can take back. */
function withOrders(war: War): War {
  let { head } = war;
  const chronicle = [...war.chronicle];
  const { viewer, forces } = referee.look(head.position).view;
  for (let nth = 0; nth < ORDERS; nth++) {
    const change = advance(referee, head, { type: 'order', force: forces[0].id, order: null });
    head = change.head;
    chronicle.push(change.entry);
  }
  const players = bySeat(referee.seats, (seat) => (seat === viewer ? 'person' : 'easy') as 'person' | 'easy');
  return withSummary({ ...war, head, chronicle }, { seating: { ...war.summary.seating, ...players } });
}

/** Runs in the page. `window.opened` is how long the last game took from its address to its pieces and ground. */
function timeOpening() {
  let since: number | null = location.hash.includes('game') ? 0 : null;
  addEventListener('hashchange', ({ timeStamp }) => (since = timeStamp), true);
  new MutationObserver(() => {
    const began = since;
    if (began === null || !document.querySelector('.frame:has([data-stack]) .map-sheet[aria-busy="false"]'))
      return;
    since = null;
    requestAnimationFrame(() => Object.assign(window, { opened: performance.now() - began }));
  }).observe(document, { subtree: true, childList: true, attributeFilter: ['aria-busy'] });
}

/** Runs in the page. `window.read` is how long the last log took to come from the database. */
function timeReading() {
  const { getAll } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.getAll = function (...args) {
    const [began, request] = [performance.now(), getAll.apply(this, args)];
    const done = () => Object.assign(window, { read: performance.now() - began });
    if (this.name === 'digests') this.transaction.addEventListener('complete', done);
    return request;
  };
}

const early = playedTo(start, 2);
const late = playedTo(early, start.summary.lastTurn);
const wars = [early, late].map(withOrders);

const { url, stop } = await serveApp();
const context = await chromium.launchPersistentContext('', {
  ...CHROMIUM,
  viewport: { width: 390, height: 844 },
  reducedMotion: 'reduce',
});
const [page] = context.pages();
for (const script of [timeWrites, timeOpening, timeReading]) await page.addInitScript(script);

async function opened(open: () => Promise<unknown>) {
  await page.evaluate('delete window.opened');
  await open();
  return Number(await (await page.waitForFunction(() => Reflect.get(window, 'opened'))).jsonValue());
}

async function written(button: RegExp, count: number): Promise<number[]> {
  await page.evaluate('times.length = 0');
  await page.getByRole('button', { name: button }).first().dispatchEvent('click');
  await page.waitForFunction((count) => Reflect.get(window, 'times').length >= count, count);
  return page.evaluate('times');
}

async function putBattlesAway() {
  const onward = page.getByRole('button', { name: /^Continue/ });
  while (await onward.count()) await onward.first().dispatchEvent('click');
}

const times: Record<string, [number[], number[]]> = {};
const note = (what: string, war: number, ...ms: number[]) => (times[what] ??= [[], []])[war].push(...ms);

await page.goto(url);
await page.getByText('Ready to play offline').waitFor();
// Turn about, so that a slow spell of the machine falls on both.
for (let round = 0; round < 2 * rounds; round++) {
  const [war, id] = [round % 2, `round-${round}`];
  await page.goto(url);
  await plant(page, withSummary(wars[war], { id }));
  // Planting goes through JSON, in which the undos would share nothing.
  await overwrite(page, 'heads', id, wars[war].head);
  const address = `${url}#/game/${id}`;
  for (let nth = 0; nth < OPENINGS; nth++) {
    await page.evaluate((address) => history.replaceState(null, '', address), address);
    note('Reopening, from the start of a page load', war, await opened(() => page.reload()));
    await page.evaluate(() => (location.hash = '/'));
    await page.getByRole('button', { name: 'Import a game' }).waitFor();
    note('Reopening, from the home screen', war, await opened(() => page.goto(address)));
    note('  of which, reading the log', war, await page.evaluate<number>('read'));
  }
  await putBattlesAway();
  for (let nth = 0; nth < ORDERS; nth++) note('Saving an order', war, ...(await written(/^Undo/, 1)));
  const seals = await written(/^Seal/, referee.look(wars[war].head.position).waiting.length);
  note('Saving the seal that plays the turn', war, ...seals.slice(-1));
}
await context.close();
stop();

console.log(
  wars.map(({ summary, head }) => `Turn ${summary.turn}, after ${head.revision} actions`).join('. '),
);
for (const [what, both] of Object.entries(times)) {
  const [first, last] = both.map((each) => percentile(each, 0.5));
  console.log(
    `${what}: ${first.toFixed(1)} ms; ${last.toFixed(1)} ms; ${(last / first).toFixed(2)} times (medians of ${both[0].length})`,
  );
}
const { packed, shortfalls } = await packGame(playedOn(late, Infinity, { level }));
console.log(
  `The finished war's file: ${Math.round(gameFile(packed).size / 1000)} kB${shortfalls.length > 0 ? ', with fewer stops in its replay' : ''}`,
);
