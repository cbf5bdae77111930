import * as v from 'valibot';
import { waitingFor } from '../../../engine/decision';
import { NOWHERE } from '../../../engine/hexes';
import { at, sum } from '../../../engine/lists';
import type { Ruleset } from '../../../engine/ruleset';
import { bySide } from '../../../engine/side';
import type { Action, Refusal } from './actions';
import { apply, end, start } from './apply';
import { BaseCampaign, type Campaign } from './campaign';
import { askedOf, decision } from './decision';
import type { Event } from './events';
import { imagine, view } from './hiding';
import { planHints } from './plan-hints';
import { hints } from './play-hints';
import { prepare } from './prepare';
import { records } from './records';
import { refusal } from './refusal';
import type { Scenario } from './scenario';
import { SpecialRuleEntry } from './special';
import type { State, View } from './state';

export interface MarchTypes {
  campaign: Campaign;
  scenario: Scenario;
  state: State;
  view: View;
  action: Action;
  event: Event;
  refusal: Refusal;
}

export const rules: Ruleset<MarchTypes> = {
  schema: v.strictObject({
    ...BaseCampaign.entries,
    rules: v.optional(v.pipe(v.array(SpecialRuleEntry), v.maxLength(50)), []),
  }),
  onHexes: true,
  prepare,
  calendar: ({ start, turns }) => ({ year: Number(start.slice(0, 4)), firstTurn: 1, lastTurn: turns }),
  strength: ({ units, unitsOf, deployment }) =>
    bySide((side) =>
      sum(unitsOf[side], (id) => {
        const { hex, manpower } = at(units, id);
        return hex !== NOWHERE || deployment?.units.includes(id) ? manpower : 0;
      }),
    ),
  start,
  view,
  waiting: (state) => waitingFor(askedOf(state)),
  decision,
  refusal,
  apply,
  end,
  questionKey: ({ turn, initiative, active, step }) =>
    `turn ${turn}, action ${initiative.count}, ${active} ${step}`,
  midBattle: ({ attack }) => attack !== null,
  tally: ({ objectives }, { control, losses }) => ({
    objectives: objectives.map((area, index) => ({ area, holder: at(control, index) })),
    losses,
  }),
  records,
  imagine,
  witness: (event, viewer) =>
    event.type === 'deployed' && viewer !== event.side ? { ...event, hexes: [] } : event,
  reveals: ({ type }) => type === 'revealed' || type === 'searched',
  opensBattle: ({ type }) => type === 'combat',
  endsScene: ({ type }) => type === 'initiative',
  secretive: ({ deployment }, seen) => (deployment && seen?.hidden.length !== 0 ? [deployment.side] : []),
  hints,
  planHints,
};
