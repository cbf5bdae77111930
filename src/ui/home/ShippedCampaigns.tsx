import { Download } from 'lucide-preact';
import { useState } from 'preact/hooks';
import index from 'virtual:campaign-index';
import type { CampaignListing } from '../../campaign/listing';
import { loadRules, type Setup } from '../../games/registry';
import type { GameStore } from '../../storage/format';
import type { Summary } from '../../storage/summary';
import { Chip } from '../common/Button';
import { saveFile } from '../common/save-file';
import { LAZY_PARTS } from '../lazy-parts';
import { CampaignCard } from './CampaignCard';
import { CampaignPicture } from './CampaignPicture';
import { NewGame } from './NewGame';

async function load(listing: CampaignListing): Promise<Setup> {
  const [{ loadShipped }] = await Promise.all([LAZY_PARTS.campaign.load(), loadRules(listing.ruleset)]);
  return loadShipped(listing);
}

async function save(listing: CampaignListing, withMap: boolean): Promise<void> {
  const { loadShippedText } = await LAZY_PARTS.campaign.load();
  saveFile(`${listing.id}.json`, await loadShippedText(listing, withMap));
}

export function ShippedCampaigns({ store, games }: { store: GameStore; games: readonly Summary[] }) {
  const [starting, setStarting] = useState<CampaignListing | null>(null);
  return (
    <section>
      <h2 class="eyebrow">Start a campaign</h2>
      <div class="campaigns">
        {index.map((listing, place) => (
          <CampaignCard
            key={listing.id}
            listing={listing}
            picture={<CampaignPicture id={listing.id} />}
            first={place === 0 && games.length === 0}
            onChoose={() => setStarting(listing)}
          />
        ))}
      </div>
      {starting && (
        <NewGame
          key={starting.id}
          store={store}
          listing={starting}
          load={() => load(starting)}
          games={games}
          onClose={() => setStarting(null)}
        >
          <Chip icon={Download} onClick={() => void save(starting, false)}>
            Export
          </Chip>
          <Chip icon={Download} onClick={() => void save(starting, true)}>
            Export with its map
          </Chip>
        </NewGame>
      )}
    </section>
  );
}
