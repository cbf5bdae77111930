// Gets a Chromium for the browser tests, if there is none on PATH.
import { execSync } from 'node:child_process';
import which from 'which';
import { CHROMIUM } from './chromium';

const run = (command: string) => execSync(command, { stdio: 'inherit' });

if (!CHROMIUM.executablePath) {
  if (which.sync('apt-get', { nothrow: true })) {
    const asRoot = process.getuid?.() === 0 ? '' : 'sudo ';
    run(`${asRoot}apt-get update -qq`);
    run(
      `${asRoot}env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium chromium-headless-shell`,
    );
  } else {
    run('playwright install chromium');
  }
}
