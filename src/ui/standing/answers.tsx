// Tells a player what his standing orders have answered.
import { useMemo, useState } from 'preact/hooks';
import type { RulesetTypes } from '../../engine/ruleset';
import { sideOf } from '../../engine/seat';
import type { Match } from '../../play/match';
import { isByFile } from '../../storage/seating';
import { Button } from '../common/Button';
import { Dialog } from '../common/Dialog';
import { oneStop } from '../common/words';
import { EventList, type Line } from '../kit/EventList';
import type { BoardProps } from '../kit/game-screens';

/** The log, with each answer at the end of the turn in which it was given. */
export function withAnswers<T extends RulesetTypes>(
  lines: readonly Line[],
  match: Match<T>,
): readonly Line[] {
  const own = match.seats.standing;
  if (!own) return lines;
  const { answered, seat } = own;
  let headings = 0;
  const answers = () =>
    answered
      .filter(({ turnsBegun }) => turnsBegun === headings)
      .map(({ words }) => ({ side: sideOf(seat), text: oneStop(`By standing order: ${words}`) }));
  const told: Line[] = [];
  for (const line of lines) {
    if (line.heading) {
      told.push(...answers());
      headings += 1;
    }
    told.push(line);
  }
  return [...told, ...answers()];
}

/** Opens with the news of a game that has come back by file. */
export function WhileAway<T extends RulesetTypes>({ match, screen }: BoardProps<T>) {
  const { news } = screen;
  const [read, markRead] = useState<object | null>(null);
  const lines = useMemo(() => {
    const own = news.length > 0 && isByFile(match.seats.seating) ? match.seats.standing : null;
    const answers = own?.answered.filter(({ isNews }) => isNews) ?? [];
    return answers.map(({ words }) => ({ side: own && sideOf(own.seat), text: oneStop(words) }));
  }, [news]);
  if (lines.length === 0 || read === news) return null;
  const close = () => markRead(news);
  return (
    <Dialog
      title="By your standing orders"
      onClose={close}
      buttons={
        <Button tone="primary" onClick={close}>
          Carry on
        </Button>
      }
    >
      <EventList lines={lines} />
    </Dialog>
  );
}
