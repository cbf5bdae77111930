import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { newGame } from '../../play/new-game';
import type { RulesetTypes } from '../../engine/ruleset';
import { calendarOf, inDeeperFog, refereeFor, type Setup } from '../../games/registry';
import type { GameStore } from '../../storage/format';
import type { Summary } from '../../storage/summary';
import { Button } from '../common/Button';
import { causeOf } from '../common/error-words';
import { Dialog } from '../common/Dialog';
import { LAZY_PARTS } from '../lazy-parts';
import { goToGame } from '../route';
import { campaignScreensOf } from '../game/game-parts';
import { preference } from '../settings/preference';
import { factsOf } from './CampaignCard';
import { CampaignSketch } from './CampaignSketch';
import { InstallOffer } from './InstallOffer';
import { NameField } from './NameField';
import { lastOpposition, playersOf, rememberOpposition } from './opposition';
import { OppositionField } from './OppositionField';
import { askToKeep } from './persistence';

/** A game of more than one sitting. */
const LONG_MINUTES = 45;

const begunLong = preference('begun-long', ['no', 'yes'], 'no');

interface Props<T extends RulesetTypes> {
  store: GameStore;
  setup: Setup<T>;
  games: readonly Summary[];
  onClose: () => void;
  /** What else can be done with the campaign. */
  children: ComponentChildren;
}

function unusedName(title: string, games: readonly Summary[]): string {
  let name = title;
  for (let nth = 2; games.some((game) => game.name === name); nth++) name = `${title} (${nth})`;
  return name;
}

export function NewGame<T extends RulesetTypes>({ store, setup, games, onClose, children }: Props<T>) {
  const title = `${setup.campaign.title}, ${calendarOf(setup).year}`;
  const suggested = unusedName(title, games);
  const [name, setName] = useState(suggested);
  const [opposition, setOpposition] = useState(lastOpposition);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState('');
  const [foggy, setFoggy] = useState(false);
  const deeper = useMemo(() => inDeeperFog(setup), [setup]);
  const chosen = (foggy && deeper) || setup;
  const { scenario } = useMemo(() => refereeFor(chosen), [chosen]);
  const { Briefing } = campaignScreensOf(setup);

  const long = (setup.campaign.minutes ?? LONG_MINUTES) >= LONG_MINUTES;
  const [first] = useState(begunLong.chosen.peek() === 'no');

  // It will be wanted in a moment.
  LAZY_PARTS.game.use();

  const begin = () => {
    if (busy) return;
    setBusy(true);
    askToKeep();
    if (long) begunLong.choose('yes');
    rememberOpposition(opposition);
    newGame(store, chosen, name.trim() || suggested, playersOf(opposition)).then(
      goToGame,
      (error: unknown) => {
        setBusy(false);
        setProblem(`The game could not be stored. ${causeOf(error)}`);
      },
    );
  };

  return (
    <Dialog
      title={title}
      onClose={onClose}
      buttons={
        <Button tone="primary" refusal={busy && 'The game is being stored.'} onClick={begin}>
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
      <OppositionField opposition={opposition} onChange={setOpposition} />
      {deeper && (
        <label class="fog-option">
          <input type="checkbox" checked={foggy} onChange={() => setFoggy(!foggy)} />
          <span>
            Deeper fog <span class="note">Dummy blocks, and reports that may be false</span>
          </span>
        </label>
      )}
      <section class="situation">
        <CampaignSketch setup={setup} objectives />
        <p class="note">{factsOf(setup)}</p>
      </section>
      <Briefing scenario={scenario} />
      <NameField name={name} onChange={setName} onDone={begin} />
      <div class="chips">{children}</div>
    </Dialog>
  );
}
