import { once } from '../../../engine/once';
import type { Crossing } from '../rules/events';
import type { Scenario } from '../rules/scenario';

export { type Names, namesOf } from '../rules/words';

const DAY = 24 * 60 * 60 * 1000;
const calendar = once(() => new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' }));

export function dateOf({ campaign: { start, daysPerTurn } }: Scenario, turn: number): string {
  return calendar().format(Date.parse(start) + (turn - 1) * daysPerTurn * DAY);
}

export function crossingName(over: Crossing): string {
  if (over.kind === 'landing') return 'landing from the sea';
  return `crossing ${/ (Mountain|Creek|Run|Hill)$/.test(over.name) ? '' : 'the '}${over.name}`;
}

/** For the top bar, where a phone has no room for September. */
export const shortDateOf = (scenario: Scenario, turn: number) =>
  dateOf(scenario, turn).replace(/\b(Sept|[A-Z][a-z]{2})[a-z]{3,}/, '$1.');
