import { at, groupBy } from '../../../engine/lists';
import { capitalised, listOf } from '../../../ui/common/words';
import type { Proposal } from '../../../ui/kit/proposal';
import type { Action, Instruction } from '../rules/actions';
import { fieldOf } from '../rules/field';
import { instructed } from '../rules/orders';
import type { Scenario } from '../rules/scenario';
import type { State } from '../rules/state';
import { namesOf } from './names';
import { arrowOf, troopsOf } from './troops';

/** The instructions in a plan, the field once they are given, and whom they give orders to. */
export function draftOf(scenario: Scenario, state: State, plan: readonly Action[]) {
  const instructions = plan.flatMap((action) => (action.type === 'end' ? action.orders : action));
  const field = fieldOf(
    scenario,
    instructions.reduce((so, each) => instructed(scenario, so, each), state),
  );
  const ordered = instructions.flatMap((each) => {
    if (each.type === 'order') return troopsOf(field, { division: each.division });
    return each.type === 'unit-order' ? troopsOf(field, { unit: each.unit }) : [];
  });
  return { instructions, field, ordered };
}

function whoAndWhat(scenario: Scenario, instruction: Instruction): [string, string] {
  const names = namesOf(scenario);
  switch (instruction.type) {
    case 'order':
      return [names.division(instruction.division), names.order(instruction.order)];
    case 'unit-order':
      return [
        names.unit(instruction.unit),
        instruction.order ? names.order(instruction.order) : 'rejoin the division',
      ];
    case 'ride':
      return [names.corps(instruction.corps), `ride with ${names.division(instruction.division)}`];
    case 'hold-back':
      return [
        at(scenario.arrivals, instruction.arrival).name,
        instruction.held ? 'wait off the field' : 'come on',
      ];
  }
}

export function describeAction(
  { scenario, view }: { scenario: Scenario; view: State },
  action: Action,
): Proposal {
  const { instructions, field, ordered } = draftOf(scenario, view, [action]);
  const alike = groupBy(
    instructions.map((each) => whoAndWhat(scenario, each)),
    ([, what]) => what,
  );
  const sentences = [...alike].map(
    ([what, some]) => `${capitalised(listOf(some.map(([who]) => who)))}: ${what}.`,
  );
  if (action.type === 'end') sentences.push(action.playOn ? 'Play on.' : 'End the turn.');
  const arrows = ordered.flatMap((troops) => arrowOf(field, troops));
  const places = [...ordered.flatMap(({ area }) => area ?? []), ...arrows.flatMap(({ path }) => path)];
  const named = arrows.flatMap(({ path }) => path.slice(-1));
  return {
    words: sentences.join(' '),
    scene: { arrows, named, focus: places.length > 0 ? places : undefined },
  };
}
