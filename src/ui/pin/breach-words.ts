import { seatOf } from '../../engine/seat';
import { turnNumber } from '../../engine/turn-number';
import { isByFile } from '../../storage/seating';
import type { Breach, Summary } from '../../storage/summary';
import { seatAdjective, seatName, timeOf } from '../common/words';

type Calendar = Parameters<typeof turnNumber>[0] & { turnName?: string };

type Game = Pick<Summary, 'locks' | 'seating' | 'seatNames'>;

/** With every player at one device, nobody is away to be told of an import, and only a third can miss a take-over. */
const isTold = ({ seating, seatNames }: Game, { kind }: Breach) =>
  isByFile(seating) || (kind === 'taken-over' ? !!seatNames : kind !== 'imported-as');

function sentenceFor(breach: Breach, names: Game, calendar: Calendar): string {
  const { kind, turn, from = turn } = breach;
  const [adjective, name] = [seatAdjective(names, seatOf(breach)), seatName(names, seatOf(breach))];
  const named = (each: number) => `${calendar.turnName ?? 'turn'} ${turnNumber(calendar, each)}`;
  const back =
    from === turn
      ? `to an earlier position in ${named(turn)}`
      : `from ${from === 'end' ? 'the end of the game' : named(from)} to ${named(turn)}`;
  switch (kind) {
    case undefined:
      return `The ${adjective} PIN was taken off without being given on ${named(turn)}`;
    case 'exported':
      return `A file of this game was made without the ${adjective} PIN on ${named(turn)}`;
    case 'went-back':
      return `The ${adjective} player’s device went back ${back}`;
    case 'restored':
      return `This game was put back ${back}`;
    case 'taken-over':
      if (!isByFile(names.seating)) return `A player took over the ${name} on ${named(turn)}`;
      return `The ${name} was taken over on ${names.seatNames ? 'another' : 'the other'} player’s device on ${named(turn)}`;
    case 'imported-as':
      return `The ${name} was chosen on a device that imported its file on ${named(turn)}`;
  }
}

/** A sentence for the last of each kind, for each seat. */
export function breachWords(summary: Game, calendar: Calendar) {
  const told = summary.locks.breaches.filter((breach) => isTold(summary, breach));
  return told.flatMap((breach) => {
    const alike = told.filter((other) => other.kind === breach.kind && seatOf(other) === seatOf(breach));
    const times = alike.length > 1 ? ` That has happened ${alike.length} times.` : '';
    return breach === alike.at(-1)
      ? [`${sentenceFor(breach, summary, calendar)} (${timeOf(breach.at)}).${times}`]
      : [];
  });
}
