import { Braces, Download, Trash2, Upload } from 'lucide-preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { listingOf } from '../../campaign/listing';
import { CAMPAIGNS_ID, type Store } from '../../storage/format';
import type { Summary } from '../../storage/summary';
import { Chip } from '../common/Button';
import { causeOf } from '../common/error-words';
import { Confirm } from '../common/Confirm';
import { Dialog } from '../common/Dialog';
import { saveFile } from '../common/save-file';
import { count } from '../common/words';
import { LAZY_PARTS } from '../lazy-parts';
import { CampaignCard } from './CampaignCard';
import { NewGame } from './NewGame';
import type { ReadCampaign } from './own-campaign-files';

/** A longer list would only stall the page; the command line prints them all. */
const MOST_LINES = 500;

type Asking =
  | { what: 'start' | 'remove' | 'replace'; campaign: ReadCampaign }
  | { what: 'problems'; title: string; lines: string[] };

const titleOf = ({ id, setup }: ReadCampaign) => setup?.campaign.title ?? id;

/** Reading a campaign takes its game, so nothing is fetched for a player who has none. */
async function readAll(store: Store): Promise<ReadCampaign[]> {
  const stored = await store.campaigns();
  if (stored.length === 0) return [];
  return (await LAZY_PARTS.campaign.load()).readStoredCampaigns(stored);
}

async function saveSchema(): Promise<void> {
  const { default: schema } = await import('../../../docs/campaign.schema.json');
  saveFile('campaign.schema.json', `${JSON.stringify(schema, null, 2)}\n`);
}

export function OwnCampaigns({ store, games }: { store: Store; games: readonly Summary[] }) {
  const [campaigns, setCampaigns] = useState<ReadCampaign[]>([]);
  const [asking, setAsking] = useState<Asking | null>(null);
  const picker = useRef<HTMLInputElement>(null);
  const part = LAZY_PARTS.campaign.use(campaigns.length > 0);
  const close = () => setAsking(null);
  const showProblems = (title: string) => (error: unknown) =>
    setAsking({ what: 'problems', title, lines: causeOf(error).split('\n') });
  // If storage is out of reach, the list of games says so.
  useEffect(() => {
    // One after another, or a slow reading could overwrite a later one.
    let reading = Promise.resolve();
    const read = () =>
      void (reading = reading.then(() => readAll(store)).then(setCampaigns, () => undefined));
    read();
    return store.watch(({ id }) => id === CAMPAIGNS_ID && read());
  }, []);

  const keep = async (campaign: ReadCampaign) => {
    await store.putCampaign({ id: campaign.id, text: campaign.text });
    setAsking({ what: 'start', campaign });
  };
  const take = async (file: File) => {
    const campaign = await (await LAZY_PARTS.campaign.load()).readCampaignFile(file);
    const stored = await store.campaigns();
    if (stored.some(({ id, text }) => id === campaign.id && text !== campaign.text))
      setAsking({ what: 'replace', campaign });
    else await keep(campaign);
  };
  const remove = (campaign: ReadCampaign) =>
    void store.removeCampaign(campaign.id).catch(showProblems('It was not removed'));
  const starting = asking?.what === 'start' && asking.campaign.setup;
  const actionsFor = (campaign: ReadCampaign) => (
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
        {campaigns.map((campaign) =>
          campaign.setup ? (
            <CampaignCard
              key={campaign.id}
              listing={listingOf(campaign.setup)}
              own
              picture={part ? <part.CampaignSketch setup={campaign.setup} /> : <span class="sketch" />}
              onChoose={() => setAsking({ what: 'start', campaign })}
            />
          ) : (
            <div key={campaign.id} class="card campaign">
              <div class="caption">
                <b>{campaign.id}</b>
                <span class="note">This can no longer be read. Export it, and import it to see why.</span>
                <div class="chips">{actionsFor(campaign)}</div>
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
        <Chip icon={Braces} onClick={() => void saveSchema().catch(showProblems('The schema was not saved'))}>
          Schema for editors
        </Chip>
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const [file] = currentTarget.files ?? [];
          if (file) take(file).catch(showProblems(`${file.name} was not imported`));
          // So that the same file, once mended, can be picked again.
          currentTarget.value = '';
        }}
      />
      {asking?.what === 'problems' && <Problems {...asking} onClose={close} />}
      {asking?.what === 'start' && starting && (
        <NewGame
          store={store}
          listing={listingOf(starting)}
          own
          load={() => Promise.resolve(starting)}
          games={games}
          onClose={close}
        >
          {actionsFor(asking.campaign)}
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
          onConfirm={() => void keep(asking.campaign).catch(showProblems('It was not replaced'))}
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
