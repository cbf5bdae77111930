import type { Viewer } from '../../engine/side';
import type { Event, EventOf } from './events';

type Types = { [Type in Event['type']]: EventOf<Type> };

const open = <E>(event: E) => event;
const secret = () => null;

/** What is known of each event to all but its own side. A new event does not compile until it is here. */
const OTHERS_SEE: { [Type in keyof Types]: (event: Types[Type]) => Types[Type] | null } = {
  'turn-began': open,
  arrived: open,
  called: secret,
  'arrival-waits': secret,
  'ban-changed': open,
  'went-home': ({ type, side, steps }) => ({ type, side, steps, own: null }),
  'raider-waits': secret,
  'raider-returned': ({ type, side, area, scored, lost }) => ({ type, side, area, scored, lost, own: null }),
  unsupplied: secret,
  disbanded: open,
  replaced: secret,
  'reinforcement-rolled': secret,
  reinforced: secret,
  'command-rolled': open,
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
  deployed: secret,
  'dummy-found': open,
  reported: secret,
  'event-rolled': open,
  sickened: secret,
  relieved: open,
  'marched-in-heat': secret,
  'pontoons-delayed': open,
  bridged: open,
  'approach-changed': open,
  foraged: secret,
  'expedition-joined': open,
  'expedition-rolled': open,
  summoned: open,
  'came-to-nothing': open,
  'ended-early': open,
  scored: open,
  'game-over': open,
};

function othersSee<Type extends keyof Types>(type: Type, event: Types[Type]): Types[Type] | null {
  return OTHERS_SEE[type](event);
}

export function witness(event: Event, viewer: Viewer): Event | null {
  return viewer === event.side ? event : othersSee(event.type, event);
}

/** Every other discovery comes with a roll of the dice, which ends undo by itself. */
export function reveals(event: Event): boolean {
  return event.type === 'enemy-stood' || event.type === 'battle-opened' || event.type === 'dummy-found';
}
