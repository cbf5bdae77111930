import { open, secret, witnessBy } from '../../../engine/witness';
import type { Event, EventOf } from './events';
import { SPECIAL_RULES } from './special';

type Types = { [Type in Event['type']]: EventOf<Type> };

type Described<Rule> = Rule extends { events?: infer Events } ? keyof Events : never;

/** Its type has only the events that the rules define, so one that is merely declared does not compile. */
const special = Object.fromEntries(
  SPECIAL_RULES.flatMap((rule) => Object.entries<{ secret: boolean }>(rule.events ?? {})).map(
    ([type, event]) => [type, event.secret ? secret : open],
  ),
) as Record<Described<(typeof SPECIAL_RULES)[number]>, <Told>(event: Told) => Told | null>;

/** What is known of each event to all but its own side. A new event does not compile until it is here or in its rule. */
export const witness = witnessBy<Types>({
  ...special,
  'turn-began': open,
  arrived: open,
  'went-home': ({ type, side, steps }) => ({ type, side, steps, own: null }),
  'raider-waits': secret,
  'raider-returned': ({ type, side, area, scored, lost }) => ({ type, side, area, scored, lost, own: null }),
  unsupplied: secret,
  disbanded: open,
  replaced: secret,
  drafted: secret,
  'cap-rolled': secret,
  moved: ({ type, side, path, by, count, attack }) => ({ type, side, path, by, count, attack, own: null }),
  'enemy-stood': secret,
  captured: open,
  entrenched: ({ type, side, area }) => ({ type, side, area, own: null }),
  'raid-began': ({ type, side, area }) => ({ type, side, area, own: null }),
  'probe-failed': secret,
  probed: ({ type, side, area, found, sp }) => ({ type, side, area, found, sp, own: null }),
  screened: ({ type, side, area, held, to }) => ({ type, side, area, held, to, own: null }),
  sighted: open,
  'leader-moved': secret,
  'leader-lost': open,
  'reaction-rolled': secret,
  reacted: ({ type, side, leader, from, to }) => ({ type, side, leader, from, to, own: null }),
  'battle-opened': open,
  straggled: open,
  'leader-rolled': open,
  'main-force': open,
  arrival: open,
  round: open,
  morale: open,
  'gave-way': open,
  pursuit: open,
  surrendered: open,
  retreated: open,
  'battle-ended': open,
  'dummy-found': open,
  scored: open,
  'game-over': open,
});

/** Every other discovery comes with a roll of the dice, which ends undo by itself. */
export function reveals(event: Event): boolean {
  return event.type === 'enemy-stood' || event.type === 'battle-opened' || event.type === 'dummy-found';
}
