import { importInPlace, alterations, keepBoth } from '../../play/import-game';
import { goingBack } from '../../play/going-back';
import { misaddressedTo, seatingFor } from '../../play/import-seats';
import type { IncomingGame } from '../../play/incoming-game';
import type { Clash } from '../../play/merge-orders';
import { peopleIn } from '../../storage/seating';
import { Button } from '../common/Button';
import { Dialog } from '../common/Dialog';
import { allPlayers, seatAdjective, theSeats, timeOf } from '../common/words';
import { alterationWords } from './alteration-words';
import { clashWords } from './merge-words';
import { progressWords } from './SeatDialog';

const CLASHES = {
  earlier: 'The game on this device has gone further than the one in this file.',
  diverged: 'This file and the game on this device have each been played on since they parted.',
  altered: 'The campaign in this file differs from that of the game on this device.',
  unknown: 'The copy of this game on this device cannot be read.',
};

/** A deleted game can be replaced unasked, since it stays in the bin. */
function clashWithCopy({ relation, deleted }: IncomingGame): string | null {
  if (relation === 'unknown' || relation === 'altered') return CLASHES[relation];
  return !deleted && (relation === 'earlier' || relation === 'diverged') ? CLASHES[relation] : null;
}

/** Why the player must be asked. It is empty if he need not be. */
export function clashOf(incoming: IncomingGame): string {
  const { summary } = incoming.game;
  const to = misaddressedTo(incoming);
  const own = peopleIn(seatingFor(incoming) ?? summary.seating);
  const further =
    goingBack(incoming.game, incoming.trace) &&
    'This device has been further in this game than the file has.';
  const seats =
    to &&
    `This file is for the ${seatAdjective(summary, to)} player, and this device plays ${theSeats(summary, own)}. It keeps its side, which Players and levels can change.`;
  return [clashWithCopy(incoming) ?? further, seats].filter(Boolean).join(' ');
}

interface Props {
  incoming: IncomingGame;
  /** What kept its simultaneous orders from being merged. */
  clash?: Clash;
  onChoose: (how: typeof importInPlace) => void;
  onClose: () => void;
}

export function ClashDialog({ incoming, clash, onChoose, onClose }: Props) {
  const { game, here, relation, deleted, trace } = incoming;
  const goesBack = goingBack(game, trace) !== null;
  const beside = relation === 'unknown' || (!deleted && (!!clash || clashWithCopy(incoming) !== null));
  // A choice that the other player is told of, or that changes the game's terms, is never the one that stands out.
  const wary = goesBack || relation === 'altered' || !!clash;
  return (
    <Dialog
      title={game.summary.name}
      onClose={onClose}
      buttons={
        <>
          <Button tone={wary ? 'primary' : 'plain'} onClick={onClose}>
            Cancel
          </Button>
          {relation !== 'unknown' && (
            <Button onClick={() => onChoose(importInPlace)}>{beside ? 'Replace' : 'Import it'}</Button>
          )}
          {beside && (
            <Button tone={wary ? 'plain' : 'primary'} onClick={() => onChoose(keepBoth)}>
              Keep both
            </Button>
          )}
        </>
      }
    >
      <p role="alert">
        {clash ? clashWords(game.summary, clash) : clashOf(incoming)}{' '}
        {goesBack && <b>If you go back to it, {allPlayers(game.summary)} will be told.</b>}
      </p>
      {here && relation === 'altered' && (
        <ul class="problems">
          {alterationWords(alterations(game, here)).map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
      <ul class="rows">
        {Object.entries({ [deleted ? 'Recently deleted' : 'On this device']: here, 'In the file': game }).map(
          ([where, each]) =>
            each && (
              <li key={where}>
                <b>{where}</b>
                <span>
                  {progressWords(each)} <small>{timeOf(each.summary.playedAt)}</small>
                </span>
              </li>
            ),
        )}
      </ul>
      {here && beside && <p class="note">A game that is replaced goes to Recently deleted.</p>}
    </Dialog>
  );
}
