import type { PlayHints } from '../../../engine/play-hints';
import type { DepartmentTypes } from '.';
import { jointBattle } from './seats';

export const hints: PlayHints<DepartmentTypes> = {
  joint: jointBattle,
  commonPart: (event) => ({ ...event, audience: null }),
  consult: () => null,
  forcedAnswer: () => null,
  pauseFor: ({ type }) => (type === 'battle-ended' || type === 'turn' ? 'unmissable' : null),
  mustSee: (event) =>
    event.type === 'battle-ended' && Object.values(event.battle.parties).some(({ delegated }) => !delegated),
};
