import type { Cue } from '../../../../ui/settings/cues';
import type { Event } from '../../rules/events';

export const cues: Partial<Record<Event['type'], Cue>> = {
  manoeuvre: 'piece',
  arrives: 'piece',
  'guns-move': 'piece',
  fire: 'dice',
  charge: 'dice',
};
