import { existsSync, readFileSync, statSync } from 'node:fs';
import { shippedCampaigns, findCampaign, MAPS } from '../campaign/catalogue';
import { checkSize, decode } from '../campaign/json';
import { readCampaignText } from '../campaign/read';
import type { Setup } from '../rules';
import { Complaint } from './complaint';

/** Each line of a complaint begins with the file's name. */
export function loadFile(file: string): Setup {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile()) throw new Error(stats ? 'not a file' : 'no such file');
    checkSize(stats.size);
    return readCampaignText(decode(readFileSync(file)), MAPS);
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    throw new Complaint(error.message.replace(/^/gm, () => `${file}: `));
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
  throw new Complaint(`${idOrFile}: no such campaign or file; the campaigns are ${ids}`);
}
