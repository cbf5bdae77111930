import { at, sum } from '../../../engine/lists';
import type { Ruleset } from '../../../engine/ruleset';
import { bySide } from '../../../engine/side';
import type { Action, Refusal } from './actions';
import { applyInPlace, end, start } from './apply';
import { type Campaign, campaignSchema } from './campaign';
import { core } from './core';
import { decision } from './decision';
import { withDeeperFog } from './deeper-fog';
import type { Event } from './events';
import { glance } from './glance';
import { planHints } from './plan-hints';
import { hints } from './play-hints';
import { records } from './records';
import type { Scenario } from './scenario';
import { SPECIAL_RULES } from './special';
import { isCavalry, type State } from './state';
import type { View } from './view';
import { witness } from './witness';

export interface BlockTypes {
  campaign: Campaign;
  scenario: Scenario;
  state: State;
  view: View;
  action: Action;
  event: Event;
  refusal: Refusal;
}

export const rules: Ruleset<BlockTypes> = {
  ...core,
  schema: campaignSchema(SPECIAL_RULES),
  withDeeperFog,
  calendar: ({ start, turns }) => ({ year: Number(start.slice(0, 4)), firstTurn: 1, lastTurn: turns }),
  strength: ({ units }) =>
    bySide((side) =>
      sum(units, (unit) => (unit.side === side && unit.turn === 0 && !isCavalry(unit) ? unit.sp : 0)),
    ),
  start,
  glance,
  decision,
  applyInPlace,
  end,
  midBattle: ({ battle }) => battle !== null,
  tally: ({ objectives }, { control, losses }) => ({
    objectives: objectives.map(({ area }) => ({ area, holder: at(control, area) })),
    losses,
  }),
  records,
  witness,
  opensBattle: ({ type }) => type === 'battle-opened',
  hints,
  planHints,
};
