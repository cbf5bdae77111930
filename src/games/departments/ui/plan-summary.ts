import { count } from '../../../ui/common/words';
import { type PlanSummary, pointing } from '../../../ui/kit/proposal';
import { percentages, type Reason, reasonsFor } from '../../../ui/kit/reasons';
import type { Action } from '../rules/actions';
import { aimsOf, draftOf } from '../rules/aims';
import { sideToChoose } from '../rules/battle';
import { chanceOf, chancesByTactic } from '../rules/battle-odds';
import { isGarrison } from '../rules/forces';
import type { Scenario } from '../rules/scenario';
import type { Battle, Force, View } from '../rules/state';
import { forceName, type Names, namesOf } from './names';
import { orderArrows } from './scene';

/** For the orders that are aimed at no city or army. */
function choreOf(names: Names, force: Force): string | false {
  const { order, area } = force;
  if (order?.kind === 'raid') return `Strikes at the enemy’s supply at ${names.area(order.target)}`;
  if (order?.kind !== 'work' || order.work === 'dig') return false;
  return {
    depot: `Lets you feed an army beyond ${names.area(area)}`,
    stockpile: `Lets ${forceName(force)} live without a depot`,
    repair: `Opens the railroad at ${names.area(area)}`,
  }[order.work];
}

function inBattle(battle: Battle, action: Action | undefined): Reason[] {
  if (action?.type !== 'tactic') return [];
  const own = chancesByTactic(battle).find(({ tactic }) => tactic === action.tactic);
  const chance = percentages([own?.chance ?? chanceOf(battle, sideToChoose(battle))]);
  return [
    { words: own ? `Puts your chance to win at ${chance}` : `Saves men, where your chance is ${chance}` },
  ];
}

export function planSummary(
  { scenario, view }: { scenario: Scenario; view: View },
  plan: readonly Action[],
): PlanSummary {
  const names = namesOf(scenario);
  if (view.battle) return { reasons: inBattle(view.battle, plan[0]), gist: null, drawn: [], ordered: false };
  const orders = plan.flatMap((step) =>
    step.type === 'tactic' || step.type === 'delegate' ? [] : 'orders' in step ? step.orders : step,
  );
  const { draft, forces, squadrons } = draftOf(view, orders);
  const reasonsOf = (some: readonly Force[]): Reason[] => [
    ...reasonsFor(
      some.flatMap((force) => aimsOf(scenario, draft, force)),
      names.area,
      (points) => count(points, 'point'),
    ),
    ...some.flatMap((force) => choreOf(names, force) || []).map((words) => ({ words })),
  ];
  // Orders that stand are as much a part of the plan, so they follow the new ones.
  const standing = draft.forces.filter((force) => !forces.includes(force) && !isGarrison(force));
  const reasons = [...reasonsOf(forces), ...reasonsOf(standing)].filter(
    ({ words }, nth, all) => all.findIndex((each) => each.words === words) === nth,
  );
  const drawn = [...forces, ...squadrons].map((piece) => {
    const arrows = orderArrows(scenario, draft, piece);
    const focus = [piece.area, ...arrows.flatMap(({ path }) => path)];
    return arrows.length > 0 ? { words: '', scene: { arrows, focus } } : pointing('', piece.area);
  });
  return {
    reasons: reasons.length > 0 ? reasons : [{ words: 'Keeps your troops where they are' }],
    gist: null,
    drawn,
    ordered: false,
  };
}
