import { useState } from 'preact/hooks';
import { LEVELS } from '../../engine/level';
import { type BySide, type Side, SIDES, type Viewer } from '../../engine/side';
import type { Match } from '../../play/match';
import { isByFile, peopleIn } from '../../play/seating';
import type { RulesetTypes } from '../../engine/ruleset';
import type { Player } from '../../storage/summary';
import { Button } from '../common/Button';
import { causeOf } from '../common/error-words';
import { Dialog } from '../common/Dialog';
import { capitalised, NATION, SIDE } from '../common/words';
import { Options } from '../common/Options';
import { TakeOverDialog } from './TakeOverDialog';

const PLAYERS = ['person', 'absent', ...LEVELS] as const;

const nameOf = (player: Player) => (player === 'absent' ? 'By file' : capitalised(player));

const LONELY = 'A player by file needs a person here to play against.';

function consequence(players: BySide<Player>, viewer: Viewer): string {
  const [person, other] = peopleIn(players);
  if (other) return 'Two people pass the device, with the curtain between them.';
  if (isByFile(players))
    return person
      ? `The ${NATION[person]} is played here, and the game is sent on whenever it waits for the other side.`
      : LONELY;
  if (!person) {
    const seen = viewer === 'table' ? 'with neither side’s secrets' : `as the ${NATION[viewer]} sees it`;
    return `The computer plays both sides. You watch ${seen}, and may stop at any time.`;
  }
  return person === viewer
    ? `You play the ${NATION[person]} against the computer.`
    : `The device passes to the ${SIDE[person]} player, who plays on against the computer.`;
}

interface Props<T extends RulesetTypes> {
  match: Match<T>;
  viewer: Viewer;
  onClose: () => void;
}

export function PlayersDialog<T extends RulesetTypes>({ match, viewer, onClose }: Props<T>) {
  const [players, setPlayers] = useState<BySide<Player>>(match.seats.seating);
  const [problem, setProblem] = useState('');
  const [takingOver, setTakingOver] = useState<Side>();
  const change = (pin?: string) =>
    void match.seats.reseat(players, pin).then(onClose, (error: unknown) => {
      setTakingOver(undefined);
      setProblem(`Nothing was changed. ${causeOf(error)}`);
    });
  const ask = () => {
    const side = match.seats.takenOverBy(players);
    if (side) setTakingOver(side);
    else change();
  };
  if (takingOver)
    return (
      <TakeOverDialog
        side={takingOver}
        guard={match.seats.takeOverGuard(takingOver)}
        onConfirm={change}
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
            SIDES.every((side) => players[side] === match.seats.seating[side])
              ? 'Nothing has been changed.'
              : isByFile(players) && peopleIn(players).length === 0 && LONELY
          }
          onClick={ask}
        >
          Change players
        </Button>
      }
    >
      <p class="soft">Give each side to a person here, to one who plays by file, or to the computer.</p>
      {SIDES.map((side) => (
        <section key={side}>
          <h3 class={`${side}-ink`}>{NATION[side]}</h3>
          <Options
            label={NATION[side]}
            options={PLAYERS}
            nameOf={nameOf}
            chosen={players[side]}
            onChoose={(player) => setPlayers({ ...players, [side]: player })}
          />
        </section>
      ))}
      <p class={problem ? 'consequence attack-ink' : 'consequence'} role="status">
        {problem || consequence(players, viewer)}
      </p>
    </Dialog>
  );
}
