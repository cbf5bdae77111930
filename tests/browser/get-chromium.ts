// Gets a Chromium for the browser tests, if there is none on PATH.
import { execSync } from 'node:child_process';
import { aptInstall, hasApt } from './apt';
import { CHROMIUM } from './chromium';

if (!CHROMIUM.executablePath) {
  if (hasApt()) aptInstall('chromium chromium-headless-shell');
  else execSync('playwright install chromium', { stdio: 'inherit' });
}
