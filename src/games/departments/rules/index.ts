import { sum } from '../../../engine/lists';
import type { Ruleset } from '../../../engine/ruleset';
import { bySide } from '../../../engine/side';
import type { Action, Refusal } from './actions';
import { dateFrom } from './calendar';
import { Campaign } from './campaign';
import { core } from './core';
import { decision } from './decision';
import type { Event } from './events';
import { hints } from './play-hints';
import { records } from './records';
import { holderOf, type Scenario } from './scenario';
import { withSeatsJoined } from './seats';
import { setUpOf, start } from './start';
import type { State, View } from './state';
import { endGame } from './turn';
import { umpireOf } from './umpire';

export interface DepartmentTypes {
  campaign: Campaign;
  scenario: Scenario;
  state: State;
  view: View;
  action: Action;
  event: Event;
  refusal: Refusal;
}

export const rules: Ruleset<DepartmentTypes> = {
  ...core,
  schema: Campaign,
  withSeatsJoined,
  calendar: ({ start, turns }) => ({ year: dateFrom(start).year, firstTurn: 1, lastTurn: turns }),
  strength: (scenario) => bySide((side) => sum(setUpOf(scenario, side), ({ men }) => men ?? 0)),
  start,
  decision,
  end(scenario, state, result, dice) {
    const umpire = umpireOf(scenario, state, dice);
    endGame(umpire, result);
    return { state: umpire.state, events: umpire.events };
  },
  midBattle: ({ board }) => board.fighting !== null,
  tally: (scenario, { board, losses, departments }) => ({
    objectives: scenario.cities.map((area) => ({ area, holder: holderOf(scenario, board, area) })),
    losses: losses ?? bySide((side) => sum(departments, (department) => department.losses[side])),
  }),
  records,
  witness(event, viewer) {
    // Who else was told would show whose troops were there.
    const audience = event.audience?.filter((seat) => seat === viewer);
    return !audience ? event : audience.length > 0 ? { ...event, audience } : null;
  },
  opensBattle: ({ type }) => type === 'decided',
  endsScene: ({ type }) => type === 'turn',
  onlyNamedScenes: true,
  simultaneous: {
    isDraft: ({ type }) => type !== 'seal' && type !== 'tactic' && type !== 'delegate',
    draftIn: ({ departments }) => departments.flatMap(({ draft }) => draft),
  },
  hints,
};
