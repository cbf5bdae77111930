// The app's database, reached from outside the app.
import type { Page } from '@playwright/test';
import type { RulesetTypes } from '../../src/engine/ruleset';
import { digestsOf } from '../../src/storage/digests';
import type { SavedGame } from '../../src/storage/format';

/** Stores games as the app would have. The page must have shown the home screen, which makes the database. */
export async function plant(page: Page, ...games: SavedGame[]) {
  await page.getByRole('button', { name: 'Import a game' }).waitFor();
  await page.evaluate(
    async (text) => {
      const opening = indexedDB.open('bivouac');
      await new Promise((done) => (opening.onsuccess = done));
      const tx = opening.result.transaction(opening.result.objectStoreNames, 'readwrite');
      for (const { summary, setup, head, chronicle, digests } of JSON.parse(text)) {
        tx.objectStore('summaries').put(summary, summary.id);
        tx.objectStore('setups').put(setup, summary.id);
        tx.objectStore('heads').put(head, summary.id);
        for (const [revision, entry] of chronicle.entries())
          tx.objectStore('chronicles').put(entry, [summary.id, revision]);
        tx.objectStore('digests').delete(IDBKeyRange.bound([summary.id, 0], [summary.id, Infinity]));
        for (const [last, text] of digests) tx.objectStore('digests').put(text, [summary.id, last]);
      }
      await new Promise((done) => (tx.oncomplete = done));
      opening.result.close();
    },
    JSON.stringify(games.map((game) => ({ ...game, digests: digestsOf(game.chronicle) }))),
  );
}

/** One store's records, without the views that make a chronicle long. */
async function recordsIn(page: Page, store: string) {
  const text = await page.evaluate(async (store) => {
    const opening = indexedDB.open('bivouac');
    await new Promise((done) => (opening.onsuccess = done));
    const records = opening.result.transaction(store).objectStore(store);
    const [keys, values] = [records.getAllKeys(), records.getAll()];
    await new Promise((done) => (values.onsuccess = done));
    opening.result.close();
    const pairs = keys.result.map((key, nth) => [[key].flat()[0], values.result[nth]]);
    return JSON.stringify(pairs, (key, value) => (key === 'views' ? undefined : value));
  }, store);
  return JSON.parse(text) as [string, unknown][];
}

export const headOf = async <T extends RulesetTypes>(page: Page, id?: string) =>
  (await recordsIn(page, 'heads')).find(([key]) => !id || key === id)![1] as SavedGame<T>['head'];

export const chronicleOf = async <T extends RulesetTypes>(page: Page, id: string) =>
  (await recordsIn(page, 'chronicles')).flatMap(([key, entry]) =>
    key === id ? [entry] : [],
  ) as SavedGame<T>['chronicle'];

export const everythingStored = (page: Page) =>
  Promise.all(
    ['summaries', 'heads', 'chronicles', 'bin', 'campaigns'].map((store) => recordsIn(page, store)),
  );

export const spoil = (page: Page, store: string, id: string, value: unknown) =>
  page.evaluate(
    async ({ store, id, value }) => {
      const opening = indexedDB.open('bivouac');
      await new Promise((done) => (opening.onsuccess = done));
      const tx = opening.result.transaction(store, 'readwrite');
      tx.objectStore(store).put(value, id);
      await new Promise((done) => (tx.oncomplete = done));
      opening.result.close();
    },
    { store, id, value },
  );
