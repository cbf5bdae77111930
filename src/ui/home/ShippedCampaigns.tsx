import { Download } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { shippedText } from '../../campaign/catalogue';
import type { Setup } from '../../games/registry';
import type { GameStore } from '../../storage/format';
import type { Summary } from '../../storage/summary';
import { Chip } from '../common/Button';
import { saveFile } from '../common/save-file';
import { CampaignCard } from './CampaignCard';
import { byPlayingTime } from './first-campaign';
import { NewGame } from './NewGame';

export function ShippedCampaigns({ store, games }: { store: GameStore; games: readonly Summary[] }) {
  const [starting, setStarting] = useState<Setup | null>(null);
  const exporter =
    ({ campaign: { id } }: Setup, withMap: boolean) =>
    () =>
      saveFile(`${id}.json`, shippedText(id, withMap));
  return (
    <section>
      <h2 class="eyebrow">Start a campaign</h2>
      <div class="campaigns">
        {byPlayingTime().map((setup, place) => (
          <CampaignCard
            key={setup.campaign.id}
            setup={setup}
            first={place === 0 && games.length === 0}
            onChoose={() => setStarting(setup)}
          />
        ))}
      </div>
      {starting && (
        <NewGame store={store} setup={starting} games={games} onClose={() => setStarting(null)}>
          <Chip icon={Download} onClick={exporter(starting, false)}>
            Export
          </Chip>
          <Chip icon={Download} onClick={exporter(starting, true)}>
            Export with its map
          </Chip>
        </NewGame>
      )}
    </section>
  );
}
