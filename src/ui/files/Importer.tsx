import { useState } from 'preact/hooks';
import { admit, type Arrival, askedIn, keepBoth, receive, seatingFor } from '../../play/arrival';
import { surveyBackup } from '../../play/restoration';
import { byFileAs, peopleIn } from '../../play/seating';
import type { Store } from '../../storage/format';
import { readGameFile } from '../../storage/game-file';
import type { Seating } from '../../storage/summary';
import { Button } from '../common/Button';
import { Dialog } from '../common/Dialog';
import { useOutcome } from '../common/useOutcome';
import { causeOf, NATION, progressOf, timeOf } from '../common/words';
import { askToKeep } from '../home/persistence';
import { openAfresh } from '../route';
import { RestoreDialog } from './RestoreDialog';

interface Props {
  store: Store;
  file: File;
  onClose: () => void;
}

const CLASHES = {
  earlier: 'The game on this device has gone further than the one in this file.',
  diverged: 'This file and the game on this device have each been played on since they parted.',
  unknown: 'The copy of this game on this device cannot be read.',
};

const clashOf = ({ standing }: Arrival) =>
  standing === 'new' || standing === 'same' || standing === 'later' ? null : CLASHES[standing];

/** The side that a stranger to a game for two would play, if it was sent to him. */
const sideToOffer = (arrival: Arrival) =>
  peopleIn(seatingFor(arrival)).length === 2 && arrival.standing !== 'same'
    ? askedIn(arrival.game)
    : undefined;

export function Importer({ store, file, onClose }: Props) {
  const [choice, setChoice] = useState<typeof admit | null>(null);
  const [failure, setFailure] = useState<{ error: unknown } | null>(null);
  const [busy, setBusy] = useState(false);

  async function enter(how: typeof admit, arrival: Arrival, seating: Seating): Promise<void> {
    setBusy(true);
    try {
      const id = await how(store, arrival, seating);
      askToKeep();
      onClose();
      openAfresh(id);
    } catch (error) {
      setFailure({ error });
    }
  }

  const read = useOutcome(async () => {
    const contents = await readGameFile(file);
    const [parcel] = contents.games;
    if (contents.bivouac === 'backup' || !parcel) return surveyBackup(store, contents);
    const arrival = await receive(store, parcel);
    if (!clashOf(arrival) && !sideToOffer(arrival)) await enter(admit, arrival, seatingFor(arrival));
    return arrival;
  });

  const fault = failure ?? (read && 'error' in read ? read : null);
  if (fault)
    return (
      <Dialog key="fault" title="The file was not imported" onClose={onClose}>
        <p class="attack-ink" role="alert">
          {causeOf(fault.error)}
        </p>
        <p class="note">{file.name}. Nothing has been changed.</p>
      </Dialog>
    );
  if (!read || 'error' in read || busy)
    return (
      <Dialog key="reading" title="Import" onClose={onClose}>
        <p role="status">Reading {file.name}…</p>
      </Dialog>
    );
  if (Array.isArray(read.value)) return <RestoreDialog items={read.value} onClose={onClose} />;

  const arrival = read.value;
  const { summary } = arrival.game;
  const [clash, side] = [clashOf(arrival), sideToOffer(arrival)];
  const choose = (how: typeof admit) => () =>
    side ? setChoice(() => how) : void enter(how, arrival, seatingFor(arrival));
  const seat = (seating: Seating) => () => void enter(choice ?? admit, arrival, seating);

  if (side && (choice || !clash))
    return (
      <Dialog
        key="seating"
        kind="stacked"
        title={summary.name}
        onClose={onClose}
        buttons={
          <>
            <Button onClick={seat(summary.seating)}>Both players are here</Button>
            <Button tone="primary" onClick={seat(byFileAs(side))}>
              Play the {NATION[side]} by file
            </Button>
          </>
        }
      >
        <p>
          {progressOf(summary)}. This is a game for two, and the {NATION[side]} is to play.
        </p>
        <p class="soft">
          By file, you see only your own side, and send the game back when it waits on the other.
        </p>
      </Dialog>
    );
  return (
    <Dialog
      key="clash"
      title={summary.name}
      onClose={onClose}
      buttons={
        <>
          <Button onClick={onClose}>Cancel</Button>
          {arrival.here && <Button onClick={choose(admit)}>Replace</Button>}
          <Button tone="primary" onClick={choose(keepBoth)}>
            Keep both
          </Button>
        </>
      }
    >
      <p role="alert">{clash}</p>
      <ul class="rows">
        {Object.entries({ 'On this device': arrival.here?.summary, 'In the file': summary }).map(
          ([where, each]) =>
            each && (
              <li key={where}>
                <b>{where}</b>
                <span>
                  {progressOf(each)} · {timeOf(each.playedAt)}
                </span>
              </li>
            ),
        )}
      </ul>
      {arrival.here && <p class="note">A game that is replaced goes to Recently deleted.</p>}
    </Dialog>
  );
}
