import { readdirSync } from 'node:fs';
import { expect, test } from './fixtures';
import { handsOn } from './hands';
import { openUnionOrders } from './overland';

test.use({ serviceWorkers: 'allow' });

test('the page, its workers and the service worker ask for the app’s own files and nothing else', async ({
  page,
  context,
  host,
}) => {
  const asked = new Set<string>();
  context.on('request', (request) => asked.add(`${request.method()} ${request.url().split(/[?#]/)[0]}`));
  await page.goto(host.url);
  await expect(page.getByText('Ready to play offline')).toBeVisible();
  const hands = await handsOn(page);
  await openUnionOrders(hands);
  await hands.press('Suggest a move');
  await hands.press(/^Do it/);
  await hands.press('The rule for this step');
  await page.getByRole('dialog').waitFor();

  const own = ['', ...readdirSync(host.folder, { recursive: true })].map((file) => `GET ${host.url}${file}`);
  expect(own).toEqual(expect.arrayContaining([...asked]));
  expect([...asked].join()).toMatch(/worker-.*\.js/);
});

test.describe(() => {
  test.use({ expectedErrors: /Content.Security.Policy|localhost/ });

  test('the policy stops script and style that are put into the page, and a request to another origin', async ({
    page,
    host,
  }) => {
    await page.goto(host.url);
    // The test's own server, under another name.
    const elsewhere = host.url.replace('127.0.0.1', 'localhost');
    const stopped = await page.evaluate(async (elsewhere) => {
      const stopped: string[] = [];
      addEventListener('securitypolicyviolation', (event) => stopped.push(event.effectiveDirective));
      document.body.append(
        Object.assign(document.createElement('script'), { textContent: 'document.title = "Ran"' }),
        Object.assign(document.createElement('style'), { textContent: 'p { color: red }' }),
        Object.assign(new Image(), { src: `${elsewhere}icon.svg` }),
      );
      await fetch(elsewhere).catch(() => {});
      await new Promise((done) => setTimeout(done, 200));
      return stopped.sort();
    }, elsewhere);
    expect(stopped).toEqual(['connect-src', 'img-src', 'script-src-elem', 'style-src-elem']);
    await expect(page).toHaveTitle('Bivouac');
  });
});
