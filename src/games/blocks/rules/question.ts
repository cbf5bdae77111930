import type { Asked } from '../../../engine/decision';
import { enemyOf } from '../../../engine/side';
import { type Allocation, replacementAllocation } from './allocations';
import type { Scenario } from './scenario';
import { questionAt } from './special-rule';
import type { View } from './view';

/** Who is asked, and whether in private. Every view gives the same answer. */
export function askedOf({ step, active }: Pick<View, 'step' | 'active'>): Asked | null {
  switch (step) {
    case 'deployment':
    case 'arrival':
    case 'going-home':
    case 'raiders':
    case 'replacements':
    case 'reinforcements':
    case 'drafts':
    case 'orders':
      return { side: active, secret: true };
    case 'reaction':
    case 'reaction-failed':
      return { side: enemyOf(active), secret: true };
    case 'next-battle':
    case 'main-force':
    case 'press-on':
      return { side: active, secret: false };
    case 'stand':
    case 'retreat':
      return { side: enemyOf(active), secret: false };
    case 'over':
      return null;
  }
}

export function allocationAsked(scenario: Scenario, view: View): Allocation {
  const question = questionAt(scenario, view.step);
  const special = question && 'allocation' in question && question.allocation(scenario, view);
  return special || replacementAllocation(scenario, view);
}
