import { closeSync, existsSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { shippedCampaigns, findCampaign, MAPS } from '../campaign/catalogue';
import { checkSize, decode, OPENING_BYTES } from '../campaign/json';
import { readCampaignText } from '../campaign/read';
import type { Setup } from '../games/registry';
import { isGameFile } from '../storage/game-file';
import { UsageError } from './usage-error';

function openingOf(file: string): string {
  const bytes = new Uint8Array(OPENING_BYTES);
  const descriptor = openSync(file, 'r');
  try {
    return legacyHookDecode(bytes.subarray(0, readSync(descriptor, bytes)));
  } finally {
    closeSync(descriptor);
  }
}

/** Each line of its error begins with the file's name. */
export function loadFile(file: string): Setup {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile()) throw new Error(stats ? 'not a file' : 'no such file');
    if (isGameFile(openingOf(file)))
      throw new Error('this is a saved game, not a campaign; open it with "Import a game" in the app');
    checkSize(stats.size);
    return readCampaignText(decode(readFileSync(file)), MAPS);
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    throw new UsageError(error.message.replace(/^/gm, () => `${file}: `));
  }
}

/** A shipped campaign by its id, or else a campaign file. */
export function loadCampaign(idOrFile: string): Setup {
  const shipped = findCampaign(idOrFile);
  if (shipped) return shipped;
  if (existsSync(idOrFile)) return loadFile(idOrFile);
  const ids = shippedCampaigns()
    .map(({ campaign }) => campaign.id)
    .join(', ');
  throw new UsageError(`${idOrFile}: no such campaign or file; the campaigns are ${ids}`);
}
