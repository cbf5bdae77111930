import { waitingFor } from '../../../engine/decision';
import { at, sum } from '../../../engine/lists';
import type { Ruleset } from '../../../engine/ruleset';
import { bySide } from '../../../engine/side';
import type { Action, Refusal } from './actions';
import { apply, applyInPlace, end, start } from './apply';
import { type Campaign, campaignSchema } from './campaign';
import { decision } from './decision';
import { withDeeperFog } from './deeper-fog';
import type { Event } from './events';
import { glance } from './glance';
import { imagine } from './imagine';
import { planHints } from './plan-hints';
import { hints } from './play-hints';
import { prepare } from './prepare';
import { askedOf } from './question';
import { records } from './records';
import { refusal } from './refusal';
import type { Scenario } from './scenario';
import { SPECIAL_RULES } from './special';
import { isCavalry, type State } from './state';
import { type View, view } from './view';
import { reveals, witness } from './witness';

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
  schema: campaignSchema(SPECIAL_RULES),
  prepare,
  withDeeperFog,
  calendar: ({ start, turns }) => ({ year: Number(start.slice(0, 4)), firstTurn: 1, lastTurn: turns }),
  strength: ({ units }) =>
    bySide((side) =>
      sum(units, (unit) => (unit.side === side && unit.turn === 0 && !isCavalry(unit) ? unit.sp : 0)),
    ),
  start,
  view,
  glance,
  waiting: (state) => waitingFor(askedOf(state)),
  decision,
  refusal,
  apply,
  applyInPlace,
  end,
  questionKey: ({ turn, active, step }) => `turn ${turn}, ${active} ${step}`,
  midBattle: ({ battle }) => battle !== null,
  tally: ({ objectives }, { control, losses }) => ({
    objectives: objectives.map(({ area }) => ({ area, holder: at(control, area) })),
    losses,
  }),
  records,
  imagine,
  witness,
  reveals,
  opensBattle: ({ type }) => type === 'battle-opened',
  hints,
  planHints,
};
