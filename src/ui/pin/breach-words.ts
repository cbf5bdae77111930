import { turnNumber } from '../../engine/turn-number';
import { isByFile } from '../../play/seating';
import type { Breach, Summary } from '../../storage/summary';
import { NATION, SIDE, timeOf } from '../common/words';

type Calendar = Parameters<typeof turnNumber>[0];

/** With both players at one device, nobody is away to be told of these. */
const FOR_THE_ABSENT: readonly Breach['kind'][] = ['taken-over', 'imported-as'];

function deedOf({ kind, side, turn, from = turn }: Breach, calendar: Calendar): string {
  const named = (each: number) => `turn ${turnNumber(calendar, each)}`;
  const back =
    from === turn
      ? `to an earlier position in ${named(turn)}`
      : `from ${from === 'end' ? 'the end of the game' : named(from)} to ${named(turn)}`;
  switch (kind) {
    case undefined:
      return `The ${SIDE[side]} PIN was taken off without being given on ${named(turn)}`;
    case 'exported':
      return `A file of this game was made without the ${SIDE[side]} PIN on ${named(turn)}`;
    case 'went-back':
      return `The ${SIDE[side]} player’s device went back ${back}`;
    case 'restored':
      return `This game was put back ${back}`;
    case 'taken-over':
      return `The ${NATION[side]} was taken over on the other player’s device on ${named(turn)}`;
    case 'imported-as':
      return `The ${NATION[side]} was chosen on a device that imported its file on ${named(turn)}`;
  }
}

/** A sentence for the last of each kind, for each side. */
export function breachWords({ locks, seating }: Pick<Summary, 'locks' | 'seating'>, calendar: Calendar) {
  const told = locks.breaches.filter(({ kind }) => isByFile(seating) || !FOR_THE_ABSENT.includes(kind));
  return told.flatMap((breach) => {
    const alike = told.filter(({ kind, side }) => kind === breach.kind && side === breach.side);
    const times = alike.length > 1 ? ` That has happened ${alike.length} times.` : '';
    return breach === alike.at(-1) ? [`${deedOf(breach, calendar)} (${timeOf(breach.at)}).${times}`] : [];
  });
}
