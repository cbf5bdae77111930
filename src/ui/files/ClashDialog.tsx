import { enemyOf } from '../../engine/side';
import { admit, alterations, type Arrival, keepBoth } from '../../play/arrival';
import { goingBack } from '../../play/going-back';
import { misaddressedTo } from '../../play/import-seats';
import { Button } from '../common/Button';
import { Dialog } from '../common/Dialog';
import { NATION, SIDE, timeOf } from '../common/words';
import { alterationWords } from './alteration-words';
import { standingWords } from './SideDialog';

const CLASHES = {
  earlier: 'The game on this device has gone further than the one in this file.',
  diverged: 'This file and the game on this device have each been played on since they parted.',
  altered: 'The campaign in this file differs from that of the game on this device.',
  unknown: 'The copy of this game on this device cannot be read.',
};

/** A deleted game can be replaced unasked, since it stays in the bin. */
function clashWithCopy({ standing, deleted }: Arrival): string | null {
  if (standing === 'unknown' || standing === 'altered') return CLASHES[standing];
  return !deleted && (standing === 'earlier' || standing === 'diverged') ? CLASHES[standing] : null;
}

/** Why the player must be asked. It is empty if he need not be. */
export function clashOf(arrival: Arrival): string {
  const to = misaddressedTo(arrival);
  const further =
    goingBack(arrival.game, arrival.trace) && 'This device has been further in this game than the file has.';
  const seats =
    to &&
    `This file is for the ${SIDE[to]} player, and this device plays the ${NATION[enemyOf(to)]}. It keeps its side, which Players and levels can change.`;
  return [clashWithCopy(arrival) ?? further, seats].filter(Boolean).join(' ');
}

interface Props {
  arrival: Arrival;
  onChoose: (how: typeof admit) => void;
  onClose: () => void;
}

export function ClashDialog({ arrival, onChoose, onClose }: Props) {
  const { game, here, standing, deleted, trace } = arrival;
  const goesBack = goingBack(game, trace) !== null;
  const beside = standing === 'unknown' || (!deleted && clashWithCopy(arrival) !== null);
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
      {here && beside && <p class="note">A game that is replaced goes to Recently deleted.</p>}
    </Dialog>
  );
}
