import { MAPS } from '../../campaign/catalogue';
import { checkSize, decode, OPENING_BYTES } from '../../campaign/json';
import { readCampaignText } from '../../campaign/read';
import type { Setup } from '../../games/registry';
import type { CampaignShelf, OwnCampaign } from '../../storage/format';
import { isGameFile } from '../../storage/game-file';
import { readText } from '../common/read-text';

/** A campaign that no longer reads is still listed, so that it can be exported and mended. */
export interface Shelved extends OwnCampaign {
  setup: Setup | null;
}

export async function readFile(file: File): Promise<Shelved> {
  if (isGameFile(await readText(file.slice(0, OPENING_BYTES))))
    throw new Error('This is a saved game, not a campaign. Use “Import a game”.');
  checkSize(file.size);
  const text = decode(new Uint8Array(await file.arrayBuffer()));
  const setup = readCampaignText(text, MAPS);
  return { id: setup.campaign.id, text, setup };
}

export async function readShelf(shelf: CampaignShelf): Promise<Shelved[]> {
  return (await shelf.campaigns()).map(({ id, text }) => {
    try {
      return { id, text, setup: readCampaignText(text, MAPS) };
    } catch {
      return { id, text, setup: null };
    }
  });
}

export const titleOf = ({ id, setup }: Shelved) => setup?.campaign.title ?? id;
