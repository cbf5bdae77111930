import which from 'which';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

export const CHROMIUM = {
  executablePath: NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean) ?? undefined,
};
