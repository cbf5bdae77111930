import type { Dice } from '../../../engine/dice';
import { at } from '../../../engine/lists';
import type { BlockTypes } from '../rules';
import type { Action } from '../rules/actions';
import { allocationAsked, askedOf } from '../rules/question';
import type { Scenario } from '../rules/scenario';
import { contestedAreas } from '../rules/state';
import type { View } from '../rules/view';
import { today } from '../rules/today';
import type { General } from '../../../ai/general';
import { breaksOff, mainForceFor, reactionFor, retreatFor } from './battles';
import { withBluffs } from './bluffs';
import { boardOf } from './board';
import { deploymentFor } from './deployment';
import { type Doctrine, DOCTRINES } from './doctrine';
import { bridgeFor } from './engineers';
import { playedToTheScore } from './nerve';
import { callFor, ordersFor, probeFor, rushFor } from './orders';
import { arrivalFor, draftFor, returnFor } from './upkeep';

export const general: General<BlockTypes> = (scenario, view, style, dice) =>
  actionsUnder(DOCTRINES[style], scenario, view, dice);

export function actionsUnder(doctrine: Doctrine, printed: Scenario, view: View, dice: Dice): Action[] {
  const scenario = today(printed, view);
  const asked = askedOf(view);
  if (!asked) return [];
  const board = () => playedToTheScore(boardOf(scenario, view, asked.side, doctrine, dice), view);
  const steps = () => allocationAsked(scenario, view).suggested;
  const { step, battle } = view;
  switch (step) {
    case 'deployment':
      return deploymentFor(board(), view, dice);
    case 'arrival':
      return [arrivalFor(scenario, view)];
    case 'going-home':
      return [{ type: 'send-home', steps: steps() }];
    case 'raiders':
      return [returnFor(scenario, view)];
    case 'replacements':
      return [{ type: 'replace', steps: steps() }];
    case 'reinforcements':
      return [{ type: 'reinforce', steps: steps() }];
    case 'drafts':
      return [draftFor(scenario, view)];
    case 'orders': {
      const probe = doctrine.schooled && probeFor(scenario, view);
      if (probe) return [probe];
      const position = board();
      const first =
        callFor(position, view) ??
        rushFor(position, view) ??
        (scenario.pontoons && bridgeFor(position, view));
      if (first) return [first];
      const orders = ordersFor(position, view);
      return doctrine.schooled ? withBluffs(position, view, orders, dice) : orders;
    }
    case 'reaction':
      return [reactionFor(board(), view)];
    case 'reaction-failed':
      return [{ type: 'no-reaction' }];
    case 'next-battle':
      return [{ type: 'fight', area: at(contestedAreas(view.stacks), 0) }];
    case 'main-force':
      return battle ? [mainForceFor(view, battle)] : [];
    case 'press-on':
    case 'stand':
      return [
        { type: battle && doctrine.schooled && breaksOff(board(), view, battle) ? 'withdraw' : 'fight-on' },
      ];
    case 'retreat':
      return battle ? [{ type: 'retreat', area: retreatFor(board(), battle) }] : [];
    case 'over':
      return [];
  }
}
