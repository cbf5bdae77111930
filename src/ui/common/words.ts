import { once } from '../../engine/once';
import type { Result } from '../../engine/result';
import { capitalised, halves, NATION, SIDE } from '../../engine/words';
import type { Summary } from '../../storage/summary';

export * from '../../engine/words';

export const resultName = ({ winner, level, resigned }: Result) =>
  resigned ? `${SIDE[winner]} victory by resignation` : `${capitalised(level)} ${SIDE[winner]} victory`;

/** What par asked of the side that had to lead, and how it did. `lead` is the Union's. */
export function parWords(lead: number, par: number): string {
  const [side, margin] = par < 0 ? (['confederate', -lead] as const) : (['union', lead] as const);
  const needed = par < 0 ? ` by ${halves(-par)}` : par > 0 ? ` by more than ${halves(par)}` : '';
  const did =
    margin === 0 ? 'drew level' : `${margin > 0 ? 'led' : 'trailed'} by ${halves(Math.abs(margin))}`;
  return `The ${NATION[side]} needed to lead${needed}, and ${did}.`;
}

const clock = once(
  () =>
    new Intl.DateTimeFormat(undefined, {
      day: 'numeric',
      month: 'short',
      hour: 'numeric',
      minute: '2-digit',
    }),
);
export const timeOf = (time: number) => clock().format(time);

/** "Columbus, Ky." ends a sentence with one stop. */
export const oneStop = (text: string) => text.replace(/\.\.(?= |$)/g, '.');

const turnsLeft = (turn: number, lastTurn: number, name: string) =>
  turn === lastTurn ? `last ${name}` : `${lastTurn - turn + 1} ${name}s left`;

/** Not "turn 7 of 9": a short campaign may begin in the middle of the war. */
export const progressOf = ({ result, turn, lastTurn }: Summary, turnName = 'turn') =>
  result ? resultName(result) : capitalised(turnsLeft(turn, lastTurn, turnName));
