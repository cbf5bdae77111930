import type { Tactics } from '../../../ai/tactics';
import { at } from '../../../engine/lists';
import type { BlockTypes } from '../rules';
import type { Action } from '../rules/actions';
import { core } from '../rules/core';
import { askedOf } from '../rules/question';
import type { Scenario } from '../rules/scenario';
import { today } from '../rules/today';
import type { View } from '../rules/view';
import { answersTo } from './answers';
import { draftsOf } from './drafts';
import { features } from './features';
import { likelyWorld } from './guess';
import { Layout } from './layout';
import { openingsOf } from './openings';
import { wholeOrders } from './orders';
import { type Manner, surveyOf } from './survey';
import { THUMB } from './thumb';

export const givesOrders = ({ step }: View) => step === 'orders' || step === 'deployment';

const answers = (scenario: Scenario, view: View, { thumb }: Manner) =>
  answersTo(today(scenario, view), view, askedOf(view)?.side ?? view.active, thumb);

export function quickPlan(scenario: Scenario, view: View, manner: Manner): Action[] {
  if (!givesOrders(view)) return [...at(answers(scenario, view, manner), 0).actions];
  const survey = surveyOf(scenario, view, view.active, manner);
  const [opening] = openingsOf(survey);
  if (opening && opening.gain > 0) return [opening.action];
  const layout = new Layout(survey).fill();
  return wholeOrders(layout, layout.scheme, layout.spare);
}

export const tacticsOf = (manner: Manner): Tactics<BlockTypes> => ({
  rules: { ...core, imagine: likelyWorld },
  candidates: (scenario, view) =>
    givesOrders(view)
      ? [{ actions: quickPlan(scenario, view, manner), gain: 0 }]
      : answers(scenario, view, manner),
  drafts: (scenario, view, dice) => (givesOrders(view) ? draftsOf(scenario, view, manner, dice) : []),
  expected: (scenario, state, { type }) =>
    type === 'end-orders' || type === 'end-deployment' ? features(scenario, state, true) : null,
  // A trial asks for one order only when its plan has been cut short, and then only a march that may go on is wanted.
  quick: (scenario, view) =>
    view.step === 'orders' && !view.own.some(({ onward }) => onward > 0)
      ? { type: 'end-orders' }
      : at(quickPlan(scenario, view, manner), 0),
  quickPlan: (scenario, view) => quickPlan(scenario, view, manner),
  features,
  moveNumber: ({ turn, active, step }) => (step === 'deployment' ? 0 : 2 * turn + Number(active === 'union')),
});

/** The networks are poor judges of positions unlike any that they have met, and the rules of thumb keep them sensible. */
export const tactics = tacticsOf({ thumb: THUMB, trust: 0.45 });
