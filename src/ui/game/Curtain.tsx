import './curtain.css';
import { useState } from 'preact/hooks';
import { keepersOf } from '../../play/locks';
import type { Match } from '../../play/match';
import type { CurtainScreen } from '../../play/screen';
import { peopleIn } from '../../storage/seating';
import type { RulesetTypes } from '../../engine/ruleset';
import { sideOf } from '../../engine/seat';
import { Camp } from '../art/Camp';
import { Button } from '../common/Button';
import { causeOf } from '../common/error-words';
import { Confirm } from '../common/Confirm';
import { allPlayers, playerName, seatName } from '../common/words';
import { sendGame } from '../files/file-dialogs';
import { Breaches } from '../pin/Breaches';
import { PinPad } from '../pin/PinPad';
import { goHome } from '../route';
import { useKeptFocus } from './focus';
import { HoldButton } from './HoldButton';

interface Props<T extends RulesetTypes> {
  match: Match<T>;
  screen: CurtainScreen;
  heading: string;
}

export function Curtain<T extends RulesetTypes>({ match, screen, heading }: Props<T>) {
  const { summary } = match;
  const { viewer, party, cause } = screen;
  const seat = viewer === 'table' ? null : viewer;
  const locked = keepersOf(summary.locks, screen).length > 0;
  const people = peopleIn(match.seats.seating).length;
  const all = people > 2;
  const [forgotten, setForgotten] = useState(false);
  const [problem, setProblem] = useState('');
  const attempt = (change: Promise<void>) =>
    void change.catch((error: unknown) => setProblem(causeOf(error)));
  useKeptFocus();
  return (
    <main class={`curtain ${sideOf(viewer)}${locked ? ' locked' : ''}`}>
      <p class="eyebrow clamped">{heading}</p>
      <Camp />
      <div class="curtain-words">
        {party ? (
          <h1 class="named party">
            {party.map((each, index) => (
              <span key={each} class={`${sideOf(each)}-ink`}>
                <i>{index === 0 ? 'For the' : ' and the'}</i> {seatName(summary, each)}
              </span>
            ))}
          </h1>
        ) : (
          <h1 class={seat && summary.seatNames ? 'named' : undefined}>
            <i>{!seat ? 'For' : cause === 'resume' ? 'For the' : 'Pass to the'}</i>{' '}
            {seat ? playerName(summary, seat) : all ? 'All players' : 'Both players'}
          </h1>
        )}
        {party && !locked && (
          <p>Look together{all && ', with nobody else watching'}. Neither’s own secrets will show.</p>
        )}
        {!party && !locked && (
          <p>
            {seat
              ? 'Nothing secret shows until you look.'
              : `Lay the device where you ${all ? 'all' : 'both'} can see it.`}
          </p>
        )}
        <Breaches match={match} />
        {problem && <p role="alert">{problem}</p>}
      </div>
      {locked ? (
        <PinPad
          label={party ? 'The PIN of either' : 'Your PIN'}
          onEntered={(pin) => (match.seats.lift(pin) ? null : 'That is not the PIN.')}
        />
      ) : (
        <HoldButton onHeld={() => match.seats.lift()} />
      )}
      <div class="curtain-ways">
        {cause === 'peek' ? (
          <Button tone="quiet" onClick={() => match.passOn()}>
            Never mind
          </Button>
        ) : (
          <Button tone="quiet" onClick={goHome}>
            Save and leave
          </Button>
        )}
        {seat && cause !== 'peek' && people > 1 && (
          <Button tone="quiet" onClick={() => sendGame(match, seat, () => attempt(match.seats.sentTo(seat)))}>
            Send by file
          </Button>
        )}
        {locked && (
          <Button tone="quiet" onClick={() => setForgotten(true)}>
            Forgot it?
          </Button>
        )}
      </div>
      {forgotten && (
        <Confirm
          title="Take the PIN off?"
          verb="Take it off"
          onConfirm={() => attempt(match.seats.breakPin())}
          onClose={() => setForgotten(false)}
        >
          Anyone can do this, so {allPlayers(summary)} are told: this game’s curtains will say when it was
          done.
        </Confirm>
      )}
    </main>
  );
}
