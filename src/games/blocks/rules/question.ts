import type { Asked } from '../../../engine/decision';
import { enemyOf } from '../../../engine/side';
import { type Allocation, goingHomeAllocation, goingHomeNow, replacementAllocation } from './allocations';
import type { Scenario } from './scenario';
import { reinforcementDue } from './special/reinforcements';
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
  const reinforcement = view.step === 'reinforcements' && reinforcementDue(scenario, view);
  if (reinforcement) return reinforcement;
  const rule = view.step === 'going-home' && goingHomeNow(scenario, view);
  return rule ? goingHomeAllocation(rule, view) : replacementAllocation(scenario, view);
}
