import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import index from 'virtual:campaign-index';
import type { CampaignListing } from '../../campaign/listing';
import { inDeeperFog, type Setup } from '../../games/registry';
import type { GameStore } from '../../storage/format';
import type { Summary } from '../../storage/summary';
import { unusedName } from '../../storage/unused-name';
import { Button } from '../common/Button';
import { causeOf } from '../common/error-words';
import { Dialog } from '../common/Dialog';
import { useLoaded } from '../common/useLoaded';
import { LAZY_PARTS } from '../lazy-parts';
import { goToGame } from '../route';
import { preference } from '../settings/preference';
import { factsOf } from './CampaignCard';
import { InstallOffer } from './InstallOffer';
import { NameField } from './NameField';
import { lastOpposition, playersOf, rememberOpposition } from './opposition';
import { OppositionField } from './OppositionField';
import { askToKeep } from './persistence';
import type { SeatChoice } from './seat-plan';

/** A game of more than one sitting. */
const LONG_MINUTES = 45;

const begunLong = preference('begun-long', ['no', 'yes'], 'no');

const hasShippedTitle = ({ title }: CampaignListing) => index.some((each) => each.title === title);

interface Props {
  store: GameStore;
  listing: CampaignListing;
  /** A player's own campaign may have the title of a shipped one. */
  own?: boolean;
  load: () => Promise<Setup>;
  games: readonly Summary[];
  onClose: () => void;
  /** What else can be done with the campaign. */
  children: ComponentChildren;
}

/** It opens at once, from the listing. The briefing follows when the campaign and its game have come. */
export function NewGame({ store, listing, own, load, games, onClose, children }: Props) {
  const title = `${listing.title}, ${listing.year}${own && hasShippedTitle(listing) ? ', your own' : ''}`;
  const suggested = unusedName(title, games);
  const [name, setName] = useState(suggested);
  const [opposition, setOpposition] = useState(lastOpposition);
  const [choice, setChoice] = useState<SeatChoice>({ kind: 'seat' });
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState('');
  const [foggy, setFoggy] = useState(false);
  const [loading] = useState(() => Promise.all([load(), LAZY_PARTS.campaign.load()]));
  const [setup, part] = useLoaded(() => loading) ?? [];

  const long = (listing.minutes ?? LONG_MINUTES) >= LONG_MINUTES;
  const [first] = useState(begunLong.chosen.peek() === 'no');

  const refusal = busy ? 'The game is being stored.' : part?.refusalOf(choice);

  const begin = () => {
    if (refusal) return;
    setBusy(true);
    askToKeep();
    if (long) begunLong.choose('yes');
    rememberOpposition(opposition);
    loading
      .then(([plain, { newGame, planOf, seated }]) => {
        const chosen = (foggy && inDeeperFog(plain)) || plain;
        const { setup, players } =
          listing.seats > 2
            ? seated(chosen, planOf(chosen, choice, opposition.level))
            : { setup: chosen, players: playersOf(opposition) };
        return newGame(store, setup, name.trim() || suggested, players);
      })
      .then(goToGame, (error: unknown) => {
        setBusy(false);
        setProblem(`The game could not be stored. ${causeOf(error)}`);
      });
  };

  return (
    <Dialog
      title={title}
      onClose={onClose}
      buttons={
        <Button tone="primary" refusal={refusal} onClick={begin}>
          Begin
        </Button>
      }
    >
      {problem && (
        <p class="attack-ink" role="alert">
          {problem}
        </p>
      )}
      {long && first && <InstallOffer insistent />}
      {listing.seats === 2 ? (
        <OppositionField opposition={opposition} onChange={setOpposition} />
      ) : (
        setup &&
        part && (
          <part.SeatsField
            setup={setup}
            choice={choice}
            onChange={setChoice}
            level={opposition.level}
            onLevel={(level) => setOpposition({ ...opposition, level })}
          />
        )
      )}
      {listing.hasDeeperFog && (
        <label class="fog-option">
          <input type="checkbox" checked={foggy} onChange={() => setFoggy(!foggy)} />
          <span>
            Deeper fog <span class="note">Dummy blocks, and reports that may be false</span>
          </span>
        </label>
      )}
      {setup && part ? (
        <part.NewGameBriefing setup={setup} foggy={foggy} facts={factsOf(listing)} />
      ) : (
        <div class="briefing-space" />
      )}
      <NameField name={name} onChange={setName} onDone={begin} />
      <div class="chips">{children}</div>
    </Dialog>
  );
}
