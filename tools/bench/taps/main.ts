// The taps that it takes to finish a campaign against the computer, from its first board to its result.
import assert from 'node:assert';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { sum } from '../../../src/engine/lists';
import type { RulesetTypes } from '../../../src/engine/ruleset';
import { enemyOf, type Side, SIDES } from '../../../src/engine/side';
import { refereeFor } from '../../../src/games/registry';
import { SHELL } from '../../../tests/browser/chromium';
import { headOf, plant } from '../../../tests/browser/stored';
import { begun, withSummary } from '../../../tests/storage/played';
import { buildIfStale } from '../../fresh-build';
import { blocks } from './blocks';
import { fieldArmies } from './field-armies';
import { type Entry, markOf, scriptOf } from './script';
import { installPlayer, type Kind, KINDS, press, readOn, type Sight } from './sight';

const CAMPAIGNS: Record<string, Entry<RulesetTypes>> = {
  'piedmont-1864': blocks,
  'memphis-1862': fieldArmies,
};
const WAYS = ['hand', 'suggestions'];
/** Far more than either campaign takes. */
const MOST_TAPS = 600;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    before: { type: 'string' },
    app: { type: 'string' },
    seeds: { type: 'string', default: '1,2,3' },
    list: { type: 'boolean' },
    'no-drags': { type: 'boolean' },
  },
});
const known = [...Object.keys(CAMPAIGNS), ...WAYS, ...SIDES];
for (const word of positionals) assert(known.includes(word), `“${word}” is not one of ${known.join(', ')}.`);
/** Those that are named, or all if none is. */
const asked = <Name extends string>(names: readonly Name[]) =>
  names.filter((name) => positionals.includes(name) || !names.some((each) => positionals.includes(each)));
const seeds = values.seeds.split(',').map(Number);
assert(seeds.every(Number.isInteger), 'Give the seeds as whole numbers, as in --seeds 4,5,6.');

async function serve(folder: string) {
  const server = createServer(sirv(folder)).listen(0, '127.0.0.1').unref();
  await once(server, 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

const bySuggestion = (sight: Sight) =>
  press(sight, 'taking', 'Do it all') ??
  press(sight, 'taking', 'Do it') ??
  press(sight, 'asking', 'Suggest a move') ??
  readOn(sight);

async function play(url: string, campaign: string, way: string, side: Side, seed: number): Promise<Kind[]> {
  const entry = CAMPAIGNS[campaign];
  const opening = begun(campaign, 'game', seed);
  const game = withSummary(opening, { seating: { ...opening.summary.seating, [enemyOf(side)]: 'normal' } });
  const { scenario } = refereeFor(game.setup);
  const script = way === 'hand' ? scriptOf(game, entry, side, seed) : null;
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  await page.addInitScript(installPlayer, { seed, plans: script?.plans ?? null });
  await page.goto(url);
  await plant(page, game);
  await page.goto(`${url}#/game/game`);
  await page.locator('.map-seat').first().waitFor({ state: 'attached' });

  const taps: Kind[] = [];
  const lines = [`${campaign} by ${way} as the ${side} side, seed ${seed}`];
  for (let done = 0; ;) {
    const sight = await page.evaluate(() => player.look());
    if (values['no-drags']) sight.drags = false;
    const mark = script && markOf(entry, (await headOf(page)).position);
    if (sight.over) {
      assert(!script || mark === script.end, 'The game ended otherwise than its script.');
      break;
    }
    let tap = script ? readOn(sight) : bySuggestion(sight);
    if (script && !tap) {
      done = script.orders.findIndex(
        (order, nth) => nth >= done && order.side === side && order.mark === mark,
      );
      assert(done >= 0, `The game has left its script at “${sight.title}”.`);
      const own = (orders: typeof script.orders) => orders.filter((order) => order.side === side);
      tap = entry.tap(scenario, sight, own(script.orders.slice(done)), own(script.orders.slice(0, done)));
    }
    if (!tap || taps.length > MOST_TAPS)
      assert.fail(
        `No way on to ${JSON.stringify(script?.orders[done].action)} from ${JSON.stringify(sight)}`,
      );
    lines.push(
      `  ${tap.kind} | ${sight.title} | ${'area' in tap ? [tap.from, tap.area].filter(Boolean).join(' dragged to ') : tap.control.name}`,
    );
    taps.push(tap.kind);
    await page.evaluate((tap) => player.tap(tap), tap);
  }
  if (values.list) console.log(lines.join('\n'));
  await page.close();
  return taps;
}

if (!values.app) buildIfStale('app');
const builds = {
  ...(values.before && { before: await serve(values.before) }),
  now: await serve(values.app ?? 'dist/app'),
};
const browser = await chromium.launch(SHELL);
for (const campaign of asked(Object.keys(CAMPAIGNS))) {
  for (const way of asked(WAYS)) {
    const means = [];
    for (const [build, url] of Object.entries(builds)) {
      const games: Kind[][] = [];
      for (const seed of seeds)
        games.push(...(await Promise.all(asked(SIDES).map((side) => play(url, campaign, way, side, seed)))));
      const mean = (kinds: readonly Kind[]) =>
        sum(games, (taps) => taps.filter((kind) => kinds.includes(kind)).length) / games.length;
      const parts = KINDS.flatMap((kind) => (mean([kind]) > 0 ? `${kind} ${mean([kind]).toFixed(1)}` : []));
      const each = games.map(({ length }) => length).join(' ');
      console.log(
        `${campaign} by ${way}, ${build}: ${mean(KINDS).toFixed(1)} taps a game (${each}): ${parts.join(', ')}`,
      );
      means.push(mean(KINDS));
    }
    if (values.before) console.log(`  a fall of ${Math.round(100 * (1 - means[1] / means[0]))}%`);
  }
}
await browser.close();
