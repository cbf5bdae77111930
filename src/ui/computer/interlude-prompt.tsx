import { Hand, Share } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { bySeat, seatsIn } from '../../engine/seat';
import type { Match } from '../../play/match';
import { peopleIn, playerOf, watcherOf } from '../../storage/seating';
import type { RulesetTypes } from '../../engine/ruleset';
import { Button } from '../common/Button';
import { causeOf } from '../common/error-words';
import { oneStop, seatAdjective, seatName } from '../common/words';
import { pickGameFile, sendGame } from '../files/file-dialogs';
import { UndoButton } from '../kit/UndoButton';
import type { BoardProps } from '../kit/game-screens';
import type { Prompt } from '../kit/prompt';
import { FailureButtons } from './FailureButtons';
import { beginDraft, endDraft } from '../standing/drafting';
import { OrdersOffer } from '../standing/OrdersDialog';
import { seatToPlay } from './to-play';

/** Takes back the seat whose view is shown. The table's view is every player's. */
function StopWatching<T extends RulesetTypes>({ match }: { match: Match<T> }) {
  const [problem, setProblem] = useState<string>();
  const { seating } = match.seats;
  const watcher = watcherOf(seating);
  const players = bySeat(seatsIn(seating), (seat) =>
    watcher === seat || watcher === 'table' ? 'person' : playerOf(seating, seat),
  );
  const all = match.summary.seatNames ? 'every seat' : 'both sides';
  return (
    <Button
      icon={Hand}
      note={
        problem ?? `and take back ${watcher === 'table' ? all : `the ${seatName(match.summary, watcher)}`}`
      }
      onClick={() => void match.seats.reseat(players).catch((error: unknown) => setProblem(causeOf(error)))}
    >
      Stop
    </Button>
  );
}

/** What is offered while the game runs on without the player. */
export function interludePrompt<T extends RulesetTypes>({ match, screen }: BoardProps<T>): Prompt | null {
  const { interlude } = screen;
  if (!interlude) return null;
  if (interlude.state === 'failed') {
    return {
      title: 'The computer could not move',
      busy: false,
      words: `${causeOf(interlude.error)} The game is saved.`,
      alarming: true,
      buttons: <FailureButtons match={match} retry={() => void match.retry()} />,
    };
  }
  const { seating } = match.seats;
  const other = peopleIn(seating).length > 0 && seatToPlay(screen, seating);
  if (other && interlude.state === 'absent') {
    const player = seatAdjective(match.summary, other);
    const undo = screen.canUndo && <UndoButton undo={() => void match.undo()} />;
    if (match.seats.areDrafting)
      return {
        title: 'Your orders are ready',
        busy: false,
        words: `They will be carried out by turns with the ${player} player’s, once he has the game.`,
        buttons: (
          <>
            {undo}
            <Button tone="primary" onClick={endDraft}>
              Done
            </Button>
          </>
        ),
      };
    const toTable = screen.waitsOn && <Button onClick={() => match.passOn()}>To the table</Button>;
    // Orders that were given now would be in no file of his.
    if (match.awaitsReply)
      return {
        title: `Over to the ${player} player`,
        busy: false,
        words: 'The game has been sent. Import the file that comes back.',
        buttons: (
          <>
            {toTable}
            <Button icon={Share} onClick={() => sendGame(match, other)}>
              Send again
            </Button>
            <Button tone="primary" onClick={pickGameFile}>
              Import
            </Button>
          </>
        ),
      };
    const own = match.seats.standing;
    const ahead = own?.ahead;
    const advice = ahead?.given === 0 ? ahead.advice : null;
    // A phone's sheet has room for one of the two, and for three buttons in a row.
    const offersOrders = !!own && !own.chosen && !advice;
    const send = () => sendGame(match, other, () => offersOrders && own.choose({}));
    return {
      title: `Over to the ${player} player`,
      busy: false,
      words:
        advice ??
        (ahead?.words.length
          ? oneStop(`Ordered ahead: ${ahead.words.join('; ')}.`)
          : offersOrders
            ? 'While he has the game, the app makes your small choices.'
            : `Send the game to the ${player} player, and import the file that comes back.`),
      buttons: (
        <>
          <OrdersOffer match={match} offered={offersOrders} />
          {undo}
          {toTable}
          {!(undo && ahead) && <Button onClick={pickGameFile}>Import</Button>}
          {ahead && (
            <Button tone={advice ? 'primary' : 'plain'} onClick={beginDraft}>
              Orders ahead
            </Button>
          )}
          <Button tone={advice ? 'plain' : 'primary'} icon={ahead ? undefined : Share} onClick={send}>
            Send
          </Button>
        </>
      ),
    };
  }
  const busy = interlude.state === 'thinking';
  return other
    ? { title: `The ${seatName(match.summary, other)} plays`, busy, skip: () => match.skip() }
    : { title: 'Watching', busy, buttons: <StopWatching match={match} /> };
}
