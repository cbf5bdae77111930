import { at, sum } from '../../../engine/lists';
import type { Ruleset } from '../../../engine/ruleset';
import { bySide } from '../../../engine/side';
import type { Action, Refusal } from './actions';
import { Campaign } from './campaign';
import { core } from './core';
import { decision } from './decision';
import type { Event } from './events';
import { fieldOf } from './field';
import { halfTurnOf } from './half-turn';
import { hints } from './play-hints';
import { records } from './records';
import type { Scenario } from './scenario';
import { startOf } from './start';
import type { State, View } from './state';
import { endGame } from './turn';

export interface BrigadeTypes {
  campaign: Campaign;
  scenario: Scenario;
  state: State;
  view: View;
  action: Action;
  event: Event;
  refusal: Refusal;
}

export const rules: Ruleset<BrigadeTypes> = {
  ...core,
  schema: Campaign,
  calendar: ({ date, turns }) => ({ year: Number(date.slice(0, 4)), firstTurn: 1, lastTurn: turns }),
  strength: ({ units }) =>
    bySide((side) => sum(units, (unit) => (unit.side === side && unit.area !== null ? unit.stands : 0))),
  start: (scenario, dice) => ({ state: startOf(scenario, dice), events: [] }),
  decision,
  end(scenario, state, result, dice) {
    const events: Event[] = [];
    const half = halfTurnOf(scenario, state, dice, events);
    endGame(half, result);
    return { state: half.state, events };
  },
  midBattle: () => false,
  tally: (scenario, view) => ({
    objectives: scenario.sectors.map(({ key }, sector) => ({
      area: at(key.areas, 0),
      holder: at(view.keys, sector).holder,
    })),
    losses: fieldOf(scenario, view).lost,
  }),
  records,
  witness: (event) => event,
  opensBattle: ({ type }) => type === 'charge',
  endsScene: ({ type }) => type === 'half-ended',
  secretive: () => [],
  hints,
};
