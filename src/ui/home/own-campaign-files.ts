import { checkSize, decode, OPENING_BYTES } from '../../campaign/json';
import { loadCampaignText } from '../../campaign/read';
import { loadMaps } from '../../campaign/shipped';
import type { Setup } from '../../games/registry';
import type { OwnCampaign } from '../../storage/format';
import { isGameFile } from '../../storage/game-file';
import { readText } from '../common/read-text';

/** A campaign that no longer reads is still listed, so that it can be exported and mended. */
export interface ReadCampaign extends OwnCampaign {
  setup: Setup | null;
}

export async function readCampaignFile(file: File): Promise<ReadCampaign> {
  if (isGameFile(await readText(file.slice(0, OPENING_BYTES))))
    throw new Error('This is a saved game, not a campaign. Use “Import a game”.');
  checkSize(file.size);
  const text = decode(new Uint8Array(await file.arrayBuffer()));
  const setup = await loadCampaignText(text, await loadMaps());
  return { id: setup.campaign.id, text, setup };
}

export async function readStoredCampaigns(stored: readonly OwnCampaign[]): Promise<ReadCampaign[]> {
  const maps = await loadMaps();
  return Promise.all(
    stored.map(async ({ id, text }) => ({
      id,
      text,
      setup: await loadCampaignText(text, maps).catch(() => null),
    })),
  );
}
