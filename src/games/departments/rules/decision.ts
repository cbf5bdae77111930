import type { Choice, Decision } from '../../../engine/decision';
import { at } from '../../../engine/lists';
import { seatOf } from '../../../engine/seat';
import type { Action, Instruction, Seal } from './actions';
import { tacticRefusal } from './battle';
import { isCavalry, isGarrison } from './forces';
import { instructionRefusal, isDrafting, mayChoose } from './refusal';
import { raidMilesFrom, routesFrom, sailingsFrom } from './routes';
import { citiesOf, type Scenario, teamMatesOf } from './scenario';
import {
  DAYS,
  type Department,
  type Force,
  MESSAGES,
  type Order,
  type Squadron,
  STANCES,
  TACTICS,
  type View,
  WAYS,
  WORKS,
} from './state';
import { waiting } from './view';

/** Seals the draft as it stands, and changes no setting. */
export const plainSeal = ({ board, viewer }: View, orders: readonly Instruction[] = []): Seal => ({
  type: 'seal',
  orders,
  carries: 0,
  delegates: board.seats.some(({ id, delegates }) => id === viewer && delegates),
});

/** A sample of what may be said to a force: `refusal` allows any route, and any division of its brigades. */
function instructionsFor(scenario: Scenario, view: View, force: Force): Instruction[] {
  const { id, area, brigades, generals, department } = force;
  const orders: (Order | null)[] = [null, ...WORKS.map((work) => ({ kind: 'work', work }) as const)];
  // Each route of a hungry force costs a search for its supply.
  const ways = force.hungry > 0 || force.fallingBack ? (['march'] as const) : WAYS;
  if (!isGarrison(force)) {
    const { days, to } = routesFrom(scenario, view, force, { longest: 2 * DAYS, ways });
    days.forEach(
      (day, goal) => goal !== area && day < Infinity && orders.push({ kind: 'move', route: to(goal) }),
    );
  }
  if (isCavalry(force))
    for (const target of raidMilesFrom(scenario, area, view.board).keys())
      orders.push({ kind: 'raid', target });
  const others = view.forces.filter((other) => other !== force && other.department === department);
  const last = generals.at(-1)?.id;
  const cavalry = brigades.filter(({ arm }) => arm === 'cavalry').map((brigade) => brigade.id);
  return [
    ...orders.map((order) => ({ type: 'order', force: id, order }) as const),
    ...STANCES.filter((stance) => stance !== force.stance).map(
      (stance) => ({ type: 'stance', force: id, stance }) as const,
    ),
    ...others.map((other) => ({ type: 'merge', force: id, into: other.id }) as const),
    { type: 'detach', force: id, brigades: [at(brigades, 0).id], general: null },
    ...(cavalry.length > 0 ? [{ type: 'resist', force: id, resists: !force.resists } as const] : []),
    ...teamMatesOf(scenario, department)
      .slice(0, 1)
      .map((to) => ({ type: 'give', force: id, to }) as const),
    ...(last === undefined
      ? []
      : ([
          { type: 'detach', force: id, brigades: cavalry, general: last },
          { type: 'appoint', force: id, general: last },
          { type: 'relieve', force: id, general: last, relieved: true },
          ...others
            .filter(isGarrison)
            .map((other) => ({ type: 'post', force: id, general: last, to: other.id }) as const),
        ] as const)),
  ];
}

const sailingOrders = (scenario: Scenario, view: View, squadron: Squadron): Instruction[] => [
  ...[...sailingsFrom(scenario, view.board, squadron).values()].map(
    ({ route }) => ({ type: 'sail', squadron: squadron.id, route }) as const,
  ),
  ...view.squadrons.map(({ id }) => ({ type: 'combine', squadron: squadron.id, into: id }) as const),
];

function departmentOrders(
  scenario: Scenario,
  view: View,
  { id: department, wishes, dispatches }: Department,
): Instruction[] {
  const cities = citiesOf(scenario, view.board, department).slice(0, 2);
  return [
    ...[null, ...view.forces.slice(0, 2).map(({ id }) => id)].map(
      (at) => ({ type: 'headquarters', department, at }) as const,
    ),
    ...cities.map((area) => ({ type: 'muster', department, area }) as const),
    { type: 'wishes', department, wishes: wishes.toReversed() },
    ...cities
      .slice(0, 1)
      .flatMap((area) =>
        MESSAGES.map((kind) => ({ type: 'message', department, message: { kind, area } }) as const),
      ),
    ...dispatches.map(({ from }) => ({ type: 'answer', department, to: from, agrees: true }) as const),
  ];
}

function choicesOf(scenario: Scenario, view: View): Choice<Action>[] {
  const { battle } = view;
  if (battle && mayChoose(view)) {
    const tactics = TACTICS.filter((tactic) => !tacticRefusal(battle, tactic));
    const actions: Action[] = [
      ...tactics.map((tactic) => ({ type: 'tactic', tactic }) as const),
      { type: 'delegate' },
    ];
    return actions.map((action) => ({ kind: 'action', action }));
  }
  if (!isDrafting(view)) return [];
  const menu = (piece: number, list: () => Instruction[]): Choice<Action> => ({
    kind: 'menu',
    piece,
    actions: () => list().filter((instruction) => !instructionRefusal(scenario, view, instruction)),
  });
  return [
    { kind: 'action', action: plainSeal(view) },
    ...view.forces.map((force) => menu(force.id, () => instructionsFor(scenario, view, force))),
    ...view.squadrons.map((squadron) => menu(squadron.id, () => sailingOrders(scenario, view, squadron))),
    ...view.departments.map((department) =>
      menu(-1 - department.id, () => departmentOrders(scenario, view, department)),
    ),
  ];
}

export function decision(scenario: Scenario, view: View): Decision<Action> | null {
  const all = waiting(view);
  const asked = all.find((each) => seatOf(each) === view.viewer) ?? all[0];
  return asked ? { ...asked, choices: choicesOf(scenario, view) } : null;
}
