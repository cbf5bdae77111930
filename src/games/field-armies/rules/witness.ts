import { open, secret, witnessBy } from '../../../engine/witness';
import type { Event, EventOf } from './events';
import { SPECIAL_WITNESSES } from './special';

type Types = { [Type in Event['type']]: EventOf<Type> };

/** What is known of each event to all but its own side. A new event does not compile until it is here or in its rule. */
export const witness = witnessBy<Types>({
  ...SPECIAL_WITNESSES,
  'turn-began': open,
  kentucky: open,
  drew: secret,
  laid: open,
  raided: open,
  'commander-gone': open,
  exposed: open,
  scored: open,
  resources: open,
  'redoubt-built': open,
  'depot-built': open,
  'depot-removed': open,
  'depots-paid': open,
  attrition: ({ type, side, army, cause }) => ({ type, side, army, cause, own: null }),
  'marker-placed': open,
  discarded: open,
  split: open,
  moved: open,
  merged: ({ type, side, army, into }) => ({ type, side, army, into, own: null }),
  sent: ({ type, side, army, to }) => ({ type, side, army, to, own: null }),
  'took-command': open,
  captured: open,
  'battle-opened': open,
  revealed: open,
  fortune: open,
  fought: open,
  'hits-taken': open,
  retreated: open,
  advanced: open,
  destroyed: open,
  'garrison-surrendered': open,
  upgraded: secret,
  promoted: open,
  arrived: secret,
  reinforced: secret,
  assigned: secret,
  raised: open,
  garrisoned: open,
  reverted: open,
  grip: open,
  election: open,
  'game-over': open,
});

/** What tells something of a box with no die rolled: even an army's end, or a merger, gives its size away. */
const REVEALING: readonly Event['type'][] = [
  'revealed',
  'exposed',
  'commander-gone',
  'attrition',
  'retreated',
  'destroyed',
];

export const reveals = (event: Event) => REVEALING.includes(event.type);
