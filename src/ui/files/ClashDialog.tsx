import { admit, alterations, type Arrival, keepBoth } from '../../play/arrival';
import { goingBack } from '../../play/going-back';
import { Button } from '../common/Button';
import { Dialog } from '../common/Dialog';
import { timeOf } from '../common/words';
import { alterationWords } from './alteration-words';
import { standingWords } from './SideDialog';

const CLASHES = {
  earlier: 'The game on this device has gone further than the one in this file.',
  diverged: 'This file and the game on this device have each been played on since they parted.',
  altered: 'The campaign in this file differs from that of the game on this device.',
  unknown: 'The copy of this game on this device cannot be read.',
};

/** Why the player must be asked, if he must. A deleted game can be replaced unasked, since it stays in the bin. */
export function clashOf({ game, trace, standing, deleted }: Arrival): string | null {
  if (standing === 'unknown' || standing === 'altered') return CLASHES[standing];
  if (!deleted && (standing === 'earlier' || standing === 'diverged')) return CLASHES[standing];
  return goingBack(game, trace) && 'This device has been further in this game than the file has.';
}

interface Props {
  arrival: Arrival;
  onChoose: (how: typeof admit) => void;
  onClose: () => void;
}

export function ClashDialog({ arrival, onChoose, onClose }: Props) {
  const { game, here, standing, deleted, trace } = arrival;
  const goesBack = goingBack(game, trace) !== null;
  const beside = standing === 'unknown' || (here && !deleted);
  // A choice that the other player is told of, or that changes the game's terms, is never the one that stands out.
  const wary = goesBack || standing === 'altered';
  return (
    <Dialog
      title={game.summary.name}
      onClose={onClose}
      buttons={
        <>
          <Button tone={wary ? 'primary' : 'plain'} onClick={onClose}>
            Cancel
          </Button>
          {standing !== 'unknown' && (
            <Button onClick={() => onChoose(admit)}>{beside ? 'Replace' : 'Import it'}</Button>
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
        {clashOf(arrival)} {goesBack && <b>If you go back to it, both players will be told.</b>}
      </p>
      {here && standing === 'altered' && (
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
                  {standingWords(each)} <small>{timeOf(each.summary.playedAt)}</small>
                </span>
              </li>
            ),
        )}
      </ul>
      {here && !deleted && <p class="note">A game that is replaced goes to Recently deleted.</p>}
    </Dialog>
  );
}
