import { Braces, Download, Trash2, Upload } from 'lucide-preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { campaignSchema, SCHEMA_FILE } from '../../campaign/json-schema';
import { SHELF, type Store } from '../../storage/format';
import type { Summary } from '../../storage/summary';
import { Chip } from '../common/Button';
import { causeOf } from '../common/error-words';
import { Confirm } from '../common/Confirm';
import { Dialog } from '../common/Dialog';
import { saveFile } from '../common/save-file';
import { count } from '../common/words';
import { CampaignCard } from './CampaignCard';
import { NewGame } from './NewGame';
import { readFile, readShelf, type Shelved, titleOf } from './shelf';

/** A longer list would only stall the page; the command line prints them all. */
const MOST_LINES = 500;

type Asking =
  | { what: 'start' | 'remove' | 'replace'; campaign: Shelved }
  | { what: 'trouble'; title: string; lines: string[] };

export function OwnCampaigns({ store, games }: { store: Store; games: readonly Summary[] }) {
  const [shelf, setShelf] = useState<Shelved[]>([]);
  const [asking, setAsking] = useState<Asking | null>(null);
  const picker = useRef<HTMLInputElement>(null);
  const close = () => setAsking(null);
  const trouble = (title: string) => (error: unknown) =>
    setAsking({ what: 'trouble', title, lines: causeOf(error).split('\n') });
  // If storage is out of reach, the list of games says so.
  useEffect(() => {
    const read = () => void readShelf(store).then(setShelf, () => undefined);
    read();
    return store.watch(({ id }) => id === SHELF && read());
  }, []);

  const shelve = async (campaign: Shelved) => {
    await store.shelve({ id: campaign.id, text: campaign.text });
    setAsking({ what: 'start', campaign });
  };
  const take = async (file: File) => {
    const campaign = await readFile(file);
    const stored = await store.campaigns();
    if (stored.some(({ id, text }) => id === campaign.id && text !== campaign.text))
      setAsking({ what: 'replace', campaign });
    else await shelve(campaign);
  };
  const remove = (campaign: Shelved) => void store.unshelve(campaign.id).catch(trouble('It was not removed'));
  const handles = (campaign: Shelved) => (
    <>
      <Chip icon={Download} onClick={() => saveFile(`${campaign.id}.json`, campaign.text)}>
        Export
      </Chip>
      <Chip icon={Trash2} onClick={() => setAsking({ what: 'remove', campaign })}>
        Remove
      </Chip>
    </>
  );

  return (
    <section aria-label="Your own campaigns">
      <h2 class="eyebrow">Your own campaigns</h2>
      <div class="campaigns">
        {shelf.map((campaign) =>
          campaign.setup ? (
            <CampaignCard
              key={campaign.id}
              setup={campaign.setup}
              onChoose={() => setAsking({ what: 'start', campaign })}
            />
          ) : (
            <div key={campaign.id} class="card campaign">
              <div class="caption">
                <b>{campaign.id}</b>
                <span class="note">This can no longer be read. Export it, and import it to see why.</span>
                <div class="chips">{handles(campaign)}</div>
              </div>
            </div>
          ),
        )}
      </div>
      <p class="soft">Export any campaign, change it in a text editor, and bring it back here.</p>
      <div class="chips">
        <Chip icon={Upload} onClick={() => picker.current?.click()}>
          Import a campaign
        </Chip>
        <Chip icon={Braces} onClick={() => saveFile(SCHEMA_FILE, campaignSchema())}>
          Schema for editors
        </Chip>
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const [file] = currentTarget.files ?? [];
          if (file) take(file).catch(trouble(`${file.name} was not imported`));
          // So that the same file, once mended, can be picked again.
          currentTarget.value = '';
        }}
      />
      {asking?.what === 'trouble' && <Problems {...asking} onClose={close} />}
      {asking?.what === 'start' && asking.campaign.setup && (
        <NewGame store={store} setup={asking.campaign.setup} games={games} onClose={close}>
          {handles(asking.campaign)}
        </NewGame>
      )}
      {asking?.what === 'remove' && (
        <Confirm
          title={`Remove “${titleOf(asking.campaign)}”?`}
          verb="Remove it"
          onConfirm={() => remove(asking.campaign)}
          onClose={close}
        >
          Games already begun carry on without it. Export it first if you have no other copy.
        </Confirm>
      )}
      {asking?.what === 'replace' && (
        <Confirm
          title={`Replace your “${asking.campaign.id}”?`}
          verb="Replace it"
          onConfirm={() => void shelve(asking.campaign).catch(trouble('It was not replaced'))}
          onClose={close}
        >
          You have a different campaign with that id. Games already begun keep the old one. To keep both, give
          this file another id.
        </Confirm>
      )}
    </section>
  );
}

function Problems({ title, lines, onClose }: { title: string; lines: string[]; onClose: () => void }) {
  return (
    <Dialog title={title} onClose={onClose}>
      <ul class="problems" role="alert">
        {lines.slice(0, MOST_LINES).map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
      {lines.length > MOST_LINES && <p>And {count(lines.length - MOST_LINES, 'more problem')}.</p>}
      <p class="note">Nothing has been changed.</p>
    </Dialog>
  );
}
