import which from 'which';

const find = (...names: string[]) =>
  names.map((name) => which.sync(name, { nothrow: true })).find(Boolean) ?? undefined;

/** The whole browser, for tests of its profile, its caches and installing. Playwright's own stands in if there is none. */
export const CHROMIUM = {
  channel: 'chromium',
  executablePath: find('chromium', 'chromium-browser', 'google-chrome'),
};

/** The same engine without a window's furniture, which runs the other tests a third sooner. */
export const SHELL = { executablePath: find('chromium-headless-shell') ?? CHROMIUM.executablePath };
