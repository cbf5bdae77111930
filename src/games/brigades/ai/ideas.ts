// The strategies of one idea. They give orders to whole divisions, and otherwise hold.
import type { Idea } from '../../../ai/general';
import { at, best } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Action, Instruction } from '../rules/actions';
import { fieldOf, isEnemy } from '../rules/field';
import { refusal, whereIs } from '../rules/orders';
import type { Scenario } from '../rules/scenario';
import type { State } from '../rules/state';

/**
 * `rush` sends each division at its nearest key position, and `great-stack` all of them at one. `raid` sends each at
 * the nearest enemy, the weakest first.
 */
export function actionByIdea(scenario: Scenario, state: State, idea: Idea): Action {
  const field = fieldOf(scenario, state);
  const { side } = state;
  const keys = scenario.sectors.flatMap(({ key }) => key.areas);
  const enemies = [...field.holders.keys()].filter((area) => isEnemy(field, side, area));
  function goalFrom(from: AreaId): AreaId | undefined {
    const away = scenario.linksFrom(from);
    if (idea === 'rush') return best(keys, (area) => -at(away, area));
    if (idea === 'raid')
      return best(enemies, (area) => -5 * at(away, area) - at(field.brigades, area).length);
    return idea === 'great-stack' ? keys.at(-1) : undefined;
  }
  const orders = scenario.divisions.flatMap(({ id: division, side: own, brigades }): Instruction | [] => {
    const [from] = own === side ? brigades.flatMap((id) => whereIs(field, at(state.units, id)) ?? []) : [];
    const to = from === undefined ? undefined : goalFrom(from);
    const instruction =
      to !== undefined && ({ type: 'order', division, order: { type: 'attack', to } } as const);
    return instruction && refusal(scenario, state, instruction) === null ? instruction : [];
  });
  return { type: 'end', orders, playOn: false };
}
