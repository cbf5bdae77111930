import { useState } from 'preact/hooks';
import { LEVELS } from '../../engine/level';
import { type Seat, type SeatOrTable, seatsIn, sideOf } from '../../engine/seat';
import type { Match } from '../../play/match';
import { computersIn, isByFile, peopleIn, playerOf, type Players } from '../../storage/seating';
import type { RulesetTypes } from '../../engine/ruleset';
import type { Player } from '../../storage/summary';
import { SIDES } from '../../engine/side';
import { Button } from '../common/Button';
import { causeOf } from '../common/error-words';
import { Dialog } from '../common/Dialog';
import { capitalised, count, playerName, seatName, type SeatNames, theSeats } from '../common/words';
import { Options } from '../common/Options';
import { TakeOverDialog } from './TakeOverDialog';

const PLAYERS = ['person', 'absent', ...LEVELS] as const;

const nameOf = (player: Player) => (player === 'absent' ? 'By file' : capitalised(player));

const LONELY = 'A player by file needs a person here to play against.';

function consequence(players: Players, viewer: SeatOrTable, names: SeatNames, hasCurtain: boolean): string {
  const people = peopleIn(players);
  const [person] = people;
  if (isByFile(players)) {
    const others = names.seatNames ? 'a player by file' : 'the other side';
    const here =
      people.length > 1 ? `${people.length} seats are` : `${capitalised(theSeats(names, people))} is`;
    return person ? `${here} played here, and the game is sent on whenever it waits for ${others}.` : LONELY;
  }
  if (people.length > 1) {
    const computers = computersIn(players);
    const curtain = hasCurtain ? ', with the curtain between them' : '';
    const rest = computers.length > 0 ? ` The computer plays ${count(computers.length, 'seat')}.` : '';
    return `${people.length === 2 ? 'Two' : people.length} people pass the device${curtain}.${rest}`;
  }
  if (!person) {
    const seen =
      viewer === 'table' ? 'with neither side’s secrets' : `as the ${seatName(names, viewer)} sees it`;
    return `The computer plays both sides. You watch ${seen}, and may stop at any time.`;
  }
  const rest = names.seatNames ? ', and the computer plays the rest' : ' against the computer';
  return person === viewer
    ? `You play the ${seatName(names, person)}${rest}.`
    : `The device passes to the ${playerName(names, person)}${names.seatNames ? '' : ', who plays on'}${rest}.`;
}

interface Props<T extends RulesetTypes> {
  match: Match<T>;
  viewer: SeatOrTable;
  onClose: () => void;
}

export function PlayersDialog<T extends RulesetTypes>({ match, viewer, onClose }: Props<T>) {
  const { summary, seats } = match;
  const [players, setPlayers] = useState<Players>(seats.seating);
  const [problem, setProblem] = useState('');
  /** The seats whose taking over is still to be confirmed, and the PINs given for those that have been. */
  const [takingOver, setTakingOver] = useState<{ left: Seat[]; pins: string[] }>({ left: [], pins: [] });
  function goOn(left: Seat[], pins: string[]): void {
    if (left.length > 0) return setTakingOver({ left, pins });
    seats.reseat(players, ...pins).then(onClose, (error: unknown) => {
      setTakingOver({ left: [], pins: [] });
      setProblem(`Nothing was changed. ${causeOf(error)}`);
    });
  }
  const [taken, ...rest] = takingOver.left;
  if (taken)
    return (
      <TakeOverDialog
        key={taken}
        seat={taken}
        names={summary}
        byFile={isByFile(seats.seating)}
        guard={seats.takeOverGuard(taken)}
        onConfirm={(pin) => goOn(rest, pin ? [...takingOver.pins, pin] : takingOver.pins)}
        onClose={onClose}
      />
    );
  return (
    <Dialog
      title="Players"
      onClose={onClose}
      buttons={
        <Button
          tone="primary"
          refusal={
            seatsIn(players).every((seat) => players[seat] === seats.seating[seat])
              ? 'Nothing has been changed.'
              : isByFile(players) && peopleIn(players).length === 0 && LONELY
          }
          onClick={() => goOn(seats.takenOverBy(players), [])}
        >
          Change players
        </Button>
      }
    >
      <p class="soft">
        Give each {summary.seatNames ? 'seat' : 'side'} to a person here, to one who plays by file, or to the
        computer.
      </p>
      {seatsIn(players).map((seat) => (
        <section key={seat}>
          <h3 class={`${sideOf(seat)}-ink`}>{seatName(summary, seat)}</h3>
          <Options
            label={seatName(summary, seat)}
            options={PLAYERS}
            nameOf={nameOf}
            chosen={playerOf(players, seat)}
            onChoose={(player) => setPlayers({ ...players, [seat]: player })}
          />
        </section>
      ))}
      <p class={problem ? 'consequence attack-ink' : 'consequence'} role="status">
        {problem ||
          consequence(
            players,
            viewer,
            summary,
            SIDES.every((side) => seats.hasCurtain(side)),
          )}
      </p>
    </Dialog>
  );
}
