// The strategies of one idea. Whoever has no part in the idea holds.
import type { Idea } from '../../../ai/general';
import { at, best } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Action, Instruction } from '../rules/actions';
import { type Field, fieldOf, isEnemy } from '../rules/field';
import { refusal, whereIs } from '../rules/orders';
import type { Scenario } from '../rules/scenario';
import type { State, Unit } from '../rules/state';

const keyAreas = ({ sectors }: Scenario) => sectors.flatMap(({ key }) => key.areas);

/**
 * `rush` sends each division at its nearest key position, and `great-stack` all of them at one. `raid` sends each at
 * the nearest enemy, the weakest first. `hold-objectives` marches each to its nearest key position, and never charges.
 */
function divisionOrders(field: Field, idea: Idea): Instruction[] {
  const { scenario, state } = field;
  const { side } = state;
  const keys = keyAreas(scenario);
  const enemies = [...field.holders.keys()].filter((area) => isEnemy(field, side, area));
  function goalFrom(from: AreaId): AreaId | undefined {
    const away = scenario.linksFrom(from);
    if (idea === 'rush' || idea === 'hold-objectives') return best(keys, (area) => -at(away, area));
    if (idea === 'raid')
      return best(enemies, (area) => -5 * at(away, area) - at(field.brigades, area).length);
    return idea === 'great-stack' ? keys.at(-1) : undefined;
  }
  const type = idea === 'hold-objectives' ? 'move' : 'attack';
  return scenario.divisions.flatMap(({ id: division, side: own, brigades }): Instruction | [] => {
    const [from] = own === side ? brigades.flatMap((id) => whereIs(field, at(state.units, id)) ?? []) : [];
    const to = from === undefined ? undefined : goalFrom(from);
    return to === undefined ? [] : { type: 'order', division, order: { type, to } };
  });
}

/** The nearest brigade goes alone to each area of a key position that has no enemy brigade, or stays in it. */
function takeEmpty(field: Field): Instruction[] {
  const { scenario, state, brigades, holders } = field;
  const own = brigades.filter((_, area) => holders[area] === state.side).flat();
  const goals = new Map<Unit, AreaId>();
  for (const to of keyAreas(scenario)) {
    if (isEnemy(field, state.side, to) && at(brigades, to).length > 0) continue;
    const away = scenario.linksFrom(to);
    const free = own.filter((unit) => !goals.has(unit) && unit.status !== 'broken');
    const nearest = best(free, ({ area }) => -at(away, area ?? to));
    if (nearest) goals.set(nearest, to);
  }
  return own.flatMap((unit): Instruction | [] => {
    const to = goals.get(unit);
    if (to !== undefined) return { type: 'unit-order', unit: unit.id, order: { type: 'attack', to } };
    return unit.order ? { type: 'unit-order', unit: unit.id, order: null } : [];
  });
}

export function actionByIdea(scenario: Scenario, state: State, idea: Idea): Action {
  const field = fieldOf(scenario, state);
  const wanted = idea === 'take-empty' ? takeEmpty(field) : divisionOrders(field, idea);
  const orders = wanted.filter((instruction) => refusal(scenario, state, instruction) === null);
  return { type: 'end', orders, playOn: false };
}
