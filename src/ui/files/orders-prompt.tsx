import { Share } from 'lucide-preact';
import type { RulesetTypes } from '../../engine/ruleset';
import { peopleIn } from '../../storage/seating';
import { Button } from '../common/Button';
import { theSeats } from '../common/words';
import type { BoardProps } from '../kit/game-screens';
import type { Prompt } from '../kit/prompt';
import { pickGameFile, sendToAll } from './file-dialogs';

/** With simultaneous orders, while the game waits on the computer or on players by file. */
export function ordersPrompt<T extends RulesetTypes>({ match, screen }: BoardProps<T>): Prompt | null {
  if (!match.ordersByFile || peopleIn(match.seats.seating).length === 0) return null;
  // One calm state for all the computer's seats, which would otherwise be named for the first of them.
  const state = screen.interlude?.state;
  if (state === 'thinking' || state === 'showing')
    return {
      title: match.isMidBattle(screen.view) ? 'A battle is being fought' : 'The turn is being played',
      busy: state === 'thinking',
      ...(state === 'showing' && { skip: () => match.skip() }),
    };
  if (state !== 'absent') return null;
  const { waiting, unsent } = match.ordersByFile;
  const seats = theSeats(match.summary, waiting);
  return {
    title: unsent ? 'Send your orders' : 'Waiting for the others',
    busy: false,
    words: match.isMidBattle(screen.view)
      ? `A battle waits for a choice from ${seats}.`
      : `Orders are missing from ${seats}.`,
    buttons: (
      <>
        {screen.waitsOn && <Button onClick={() => match.passOn()}>To the table</Button>}
        <Button tone={unsent ? 'plain' : 'primary'} onClick={pickGameFile}>
          Import
        </Button>
        <Button
          tone={unsent ? 'primary' : 'plain'}
          icon={unsent ? Share : undefined}
          onClick={() => sendToAll(match)}
        >
          {unsent ? 'Send' : 'Send\u00a0again'}
        </Button>
      </>
    ),
  };
}
