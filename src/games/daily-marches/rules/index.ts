import * as v from 'valibot';
import { NOWHERE } from '../../../engine/hexes';
import { at, sum } from '../../../engine/lists';
import type { Ruleset } from '../../../engine/ruleset';
import { bySide } from '../../../engine/side';
import type { Action, Refusal } from './actions';
import { end, start } from './apply';
import { BaseCampaign, type Campaign } from './campaign';
import { core } from './core';
import { decision } from './decision';
import type { Event } from './events';
import { planHints } from './plan-hints';
import { hints } from './play-hints';
import { records } from './records';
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
  ...core,
  schema: v.strictObject({
    ...BaseCampaign.entries,
    rules: v.optional(v.pipe(v.array(SpecialRuleEntry), v.maxLength(50)), []),
  }),
  onHexes: true,
  calendar: ({ start, turns }) => ({ year: Number(start.slice(0, 4)), firstTurn: 1, lastTurn: turns }),
  strength: ({ units, unitsOf, deployment }) =>
    bySide((side) =>
      sum(unitsOf[side], (id) => {
        const { hex, manpower } = at(units, id);
        return hex !== NOWHERE || deployment?.units.includes(id) ? manpower : 0;
      }),
    ),
  start,
  decision,
  end,
  midBattle: ({ attack }) => attack !== null,
  tally: ({ objectives }, { control, losses }) => ({
    objectives: objectives.map((area, index) => ({ area, holder: at(control, index) })),
    losses,
  }),
  records,
  witness: (event, viewer) =>
    event.type === 'deployed' && viewer !== event.side ? { ...event, hexes: [] } : event,
  opensBattle: ({ type }) => type === 'combat',
  endsScene: ({ type }) => type === 'initiative',
  secretive: ({ deployment }, seen) => (deployment && seen?.hidden.length !== 0 ? [deployment.side] : []),
  hints,
  planHints,
};
