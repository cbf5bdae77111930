import { once } from '../../engine/once';
import type { Result } from '../../engine/result';
import { type BySide, enemyOf } from '../../engine/side';

/** "Union orders", "the Confederate player". */
export const SIDE: BySide<string> = { union: 'Union', confederate: 'Confederate' };

/** "The Confederacy attacks." */
export const NATION: BySide<string> = { union: 'Union', confederate: 'Confederacy' };

export function count(number: number, one: string, many = `${one}s`): string {
  return `${number} ${number === 1 ? one : many}`;
}

export const diceCount = (number: number) => count(number, 'die', 'dice');

export const signed = (number: number) => (number < 0 ? `−${-number}` : `+${number}`);

export function halves(vp: number): string {
  const whole = Math.trunc(Math.abs(vp));
  return `${vp < 0 ? '−' : ''}${Number.isInteger(vp) ? whole : `${whole || ''}½`}`;
}

const conjunction = once(() => new Intl.ListFormat('en-GB'));
export const listOf = (items: readonly string[]) => conjunction().format(items);

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const resultName = ({ winner, level, resigned }: Result) =>
  resigned ? `${SIDE[winner]} victory by resignation` : `${capitalised(level)} ${SIDE[winner]} victory`;

export const resignationWords = ({ winner }: Result) => `The ${NATION[enemyOf(winner)]} resigned.`;

export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.name === 'QuotaExceededError' ? 'The device’s storage is full.' : error.message || error.name;
}

/** "Columbus, Ky." ends a sentence with one stop. */
export const oneStop = (text: string) => text.replace(/\.\.(?= |$)/g, '.');
