import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, unlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';
import sirv from 'sirv';
import { once as onFirstUse } from '../../src/engine/once';
import { type Hands, handsOn, pauseBeforePresses } from './hands';

interface Host {
  url: string;
  /** This test's own copy of the built app. It is made when it is first asked for. */
  readonly folder: string;
  stop(): void;
}

/** Each test gets a plain static host with the app under a sub-path, and fails on any error, stray request or breach of policy. */
export const test = base.extend<{ host: Host; hands: Hands; expectedErrors: RegExp | null }>({
  expectedErrors: [null, { option: true }],

  host: async ({ context, expectedErrors }, use) => {
    const root = mkdtempSync(join(tmpdir(), 'bivouac-'));
    const folder = join(root, 'games/bivouac');
    mkdirSync(dirname(folder));
    symlinkSync(resolve('dist/app'), folder, 'junction');
    const ownCopy = onFirstUse(() => {
      unlinkSync(folder);
      cpSync('dist/app', folder, { recursive: true });
      return folder;
    });
    const server = createServer(sirv(root, { dev: true, etag: true })).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/games/bivouac/`;
    const stop = () => server.close().closeAllConnections();

    await context.addInitScript(pauseBeforePresses);
    const faults: string[] = [];
    context.on('weberror', (error) => faults.push(String(error.error())));
    context.on(
      'console',
      (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()),
    );
    context.on('request', (request) => request.url().startsWith(url) || faults.push(request.url()));
    await use({
      url,
      get folder() {
        return ownCopy();
      },
      stop,
    });
    stop();
    rmSync(root, { recursive: true });
    expect(faults.filter((fault) => !expectedErrors?.test(fault))).toEqual([]);
  },

  hands: async ({ page, host }, use) => {
    await page.goto(host.url);
    await use(await handsOn(page));
  },
});

/** Once the app is cached, stops the server, cuts the network and loads it again. */
export async function goOffline(page: Page, host: Host) {
  await expect(page.getByText('Ready to play offline')).toBeVisible();
  host.stop();
  await page.context().setOffline(true);
  await page.reload();
}

export { expect };

/** A dialog that closes on the home screen takes its entry out of the history, which would cut a reload short. */
export async function reloadHome(page: Page) {
  await page.waitForFunction(() => !history.state?.depth);
  await page.reload();
}
