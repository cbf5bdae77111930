import { rmSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { SeededDice, seedFrom } from '../../src/engine/dice';
import { begun } from '../storage/played';
import { sample } from '../sample';
import { autopilot } from './autopilot';
import { CHROMIUM } from './chromium';
import { expect, test } from './fixtures';
import { chronicleOf, headOf, plant } from './stored';

const KILLS = sample(4, 100);
const CAMPAIGNS = ['overland-1864', 'war-1861'];

interface Word {
  stage: 'writing' | 'shown';
  revision: number;
  entry: string;
  /** The position, and the dice to come. */
  head: string;
}

/** Reports each action as its write begins, and again when the screen has answered for it. */
function playAndReport() {
  const report = Reflect.get(window, 'report');
  let last: Omit<Word, 'stage'> | undefined;
  let head = '';
  const { add, put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    if (this.name === 'heads') head = JSON.stringify(value.position);
    return put.call(this, value, key);
  };
  IDBObjectStore.prototype.add = function (value, key) {
    last = {
      revision: (key as [string, number])[1],
      entry: JSON.stringify({ ...value, views: undefined }),
      head,
    };
    report({ stage: 'writing', ...last });
    return add.call(this, value, key);
  };
  void (async () => {
    while (await pressOn(() => last && report({ stage: 'shown', ...last })));
  })();
}

test(`killed at ${KILLS} random moments, a game reopens at the last action shown, with every roll as it fell`, async ({
  host,
}, { outputDir }) => {
  test.setTimeout(30_000 + KILLS * 15_000);
  const moments = new SeededDice(seedFrom(7));
  const shown = new Map<string, Map<number, string>>();
  const heads = new Map<string, string>();
  const written = new Map<string, number>();
  const tally = { inTheAir: 0, rolls: 0 };
  // A fresh pair of games every twenty kills, so that none comes to its end.
  const idFor = (kill: number) => `${CAMPAIGNS[kill % 2]}-${Math.floor(kill / 20)}`;

  for (let kill = 0; kill <= KILLS; kill++) {
    const context = await chromium.launchPersistentContext(outputDir, {
      ...CHROMIUM,
      viewport: { width: 390, height: 844 },
    });
    const [page] = context.pages();
    await page.addInitScript(autopilot);
    await page.goto(host.url);

    if (kill > 0) {
      const id = idFor(kill - 1);
      const stored = (await chronicleOf(page, id)).map((entry) => JSON.stringify(entry));
      const seen = shown.get(id)!;
      expect(new Map([...seen.keys()].map((revision) => [revision, stored[revision]]))).toEqual(seen);
      // The one action that was being written is there whole or not at all. Word of it may have died with the page.
      expect(stored.length - 1).toBeLessThanOrEqual(written.get(id)! + 1);
      const { revision, position } = await headOf(page, id);
      expect(revision).toBe(stored.length - 1);
      if (revision <= written.get(id)!) expect(JSON.stringify(position)).toBe(heads.get(`${id} ${revision}`));
      if (written.get(id)! > Math.max(...seen.keys())) tally.inTheAir++;
    }
    const id = idFor(Math.min(kill, KILLS - 1));
    if (!shown.has(id)) await plant(page, begun(CAMPAIGNS[kill % 2], id, kill));
    const seen = shown.get(id) ?? new Map<number, string>();
    shown.set(id, seen);
    await page.evaluate((id) => (location.hash = `/game/${id}`), id);
    await expect(page.getByRole('button', { name: 'Hold to look' })).toBeVisible();
    if (kill === KILLS) {
      await context.close();
      break;
    }

    const cdp = await context.browser()!.newBrowserCDPSession();
    const { processInfo } = await cdp.send('SystemInfo.getProcessInfo');
    const gone = new Promise((done) => context.on('close', done));
    // Every other pair of kills is aimed into a write, which a moment taken by chance would seldom hit.
    const aimed = kill % 4 >= 2;
    let writes = 2 + moments.draw(4);
    const pull = () => process.kill(-processInfo.find(({ type }) => type === 'browser')!.id, 'SIGKILL');
    await page.exposeFunction('report', ({ stage, revision, entry, head }: Word) => {
      heads.set(`${id} ${revision}`, head);
      if (stage === 'shown') return void seen.set(revision, entry);
      written.set(id, revision);
      if (--writes === 0) setTimeout(pull, moments.draw(aimed ? 12 : 900));
    });
    await page.evaluate(playAndReport);
    await gone;
  }

  const entries = [...shown.values()].flatMap((seen) => [...seen.values()]);
  tally.rolls = entries.filter((entry) => /"(die|dice|faces|blue)":[[\d]/.test(entry)).length;
  console.log(
    `${KILLS} kills, ${tally.inTheAir} between a write and its showing; ${entries.length} actions shown, ${tally.rolls} with dice`,
  );
  expect(tally.rolls).toBeGreaterThan(0);
  rmSync(outputDir, { recursive: true });
});
