// Who is asked, and what he is offered.
import type { Asked, Choice, Decision } from '../../../engine/decision';
import { NOWHERE } from '../../../engine/hexes';
import { at } from '../../../engine/lists';
import { enemyOf } from '../../../engine/side';
import type { Action } from './actions';
import { worksOf } from './activation';
import { assaultsOf, grandAssaultOf } from './assault';
import { layingSites } from './bridges';
import { dawnRides, leadable, leadersOf } from './command';
import { endsOnPass } from './day';
import { mayStand, retreatPaths } from './retreats';
import { attackRefusal, canForce, canRefuse, pathTo, reach } from './routes';
import type { Scenario } from './scenario';
import { kindOfOrder, specialOrders } from './special-rule';
import type { Board, LeaderId, Marcher, UnitId, View } from './state';
import { canMarch, hexOf } from './units';
import { targetsOf } from './zones';

export function askedOf({ step, active }: Board): Asked | null {
  if (step === 'over') return null;
  return { side: step === 'retreat' ? enemyOf(active) : active, secret: step === 'deployment' };
}

export const isBarred = (scenario: Scenario, board: Board, action: Action) =>
  scenario.special.bars.some((bars) => bars(scenario, board, action));

/** To rest is to pass and go on passing, which means nothing if one pass ends the day. */
export const mayRest = (scenario: Scenario, board: Board) =>
  !board.initiative.passed && !endsOnPass(scenario, board.active);

/** What the side with the initiative may have a unit do, but for the special rules' own actions. */
export function unitActions(scenario: Scenario, board: Board, unit: UnitId): Action[] {
  const { laying } = at(board.units, unit);
  const actions: Action[] = canMarch(scenario, board, unit) ? [{ type: 'march', unit }] : [];
  if (board.hidden.includes(unit)) actions.push({ type: 'show', unit });
  actions.push(...worksOf(scenario, board, unit));
  for (const hex of layingSites(scenario, board, unit))
    if (hex !== laying) actions.push({ type: 'lay', unit, hex });
  if (laying !== NOWHERE) actions.push({ type: 'lay', unit, hex: null });
  return actions.filter((action) => !isBarred(scenario, board, action));
}

/** He is offered all the units that he could name. Any of them will do. */
export function leaderActions(scenario: Scenario, board: Board, leader: LeaderId): Action[] {
  const units = leadable(scenario, board, leader);
  const actions: Action[] = units.length > 0 ? [{ type: 'lead', leader, units }] : [];
  for (const assault of assaultsOf(scenario, board, leader))
    actions.push({ type: 'assault', leader, ...assault });
  for (const unit of dawnRides(scenario, board, leader)) actions.push({ type: 'transfer', leader, unit });
  return actions.filter((action) => !isBarred(scenario, board, action));
}

/** The special rules' orders that are not a unit's work. */
export const specialActions = (scenario: Scenario, board: Board) =>
  specialOrders(scenario, board, board.active).filter(
    (order) => kindOfOrder(scenario, order) !== 'work' && !isBarred(scenario, board, order),
  );

export function marcherActions(scenario: Scenario, board: Board, marcher: Marcher): Action[] {
  const { unit } = marcher;
  const actions: Action[] = canForce(board, marcher) ? [{ type: 'force', unit }] : [];
  const targetsFrom = targetsOf(scenario, board, unit);
  for (const stop of reach(scenario, board, marcher)) {
    const path = pathTo(stop);
    actions.push({ type: 'move', unit, path });
    if (canRefuse(marcher, stop)) actions.push({ type: 'move', unit, path, refuse: true });
    const targets = targetsFrom(stop.hex);
    if (targets.length > 0 && !attackRefusal(board, marcher, stop))
      for (const target of targets) actions.push({ type: 'attack', unit, path, target });
  }
  return actions;
}

const plain = (action: Action): Choice<Action> => ({ kind: 'action', action });
const menu = (piece: number, actions: () => Action[]): Choice<Action> => ({ kind: 'menu', piece, actions });

/** A leader's menu is numbered after the units', and the special rules' after those. */
function initiativeChoices(scenario: Scenario, board: Board): Choice<Action>[] {
  const { units, leaders, unitsOf } = scenario;
  const choices: Choice<Action>[] = [];
  for (const unit of unitsOf[board.active])
    if (hexOf(board, unit) !== NOWHERE || board.hidden.includes(unit))
      choices.push(menu(unit, () => unitActions(scenario, board, unit)));
  for (const leader of leadersOf(scenario, board.active))
    choices.push(menu(units.length + leader, () => leaderActions(scenario, board, leader)));
  choices.push(menu(units.length + leaders.length, () => specialActions(scenario, board)));
  if (isBarred(scenario, board, { type: 'pass' })) return choices;
  choices.push(plain({ type: 'pass' }));
  if (mayRest(scenario, board)) choices.push(plain({ type: 'rest' }));
  return choices;
}

function choicesOf(scenario: Scenario, view: View): Choice<Action>[] {
  const { step, march, attack, retreat } = view;
  if (step === 'initiative') return initiativeChoices(scenario, view);
  if (step === 'march' && march) {
    const menus = march.marchers.map((each) => menu(each.unit, () => marcherActions(scenario, view, each)));
    return [...menus, plain({ type: 'halt' })];
  }
  if (step === 'retreat' && retreat) {
    const paths = menu(retreat.hex, () =>
      retreatPaths(scenario, view, retreat).map(({ path }) => ({ type: 'retreat', path })),
    );
    return mayStand(retreat) ? [plain({ type: 'stand' }), paths] : [paths];
  }
  if (step === 'grand-assault' && attack) {
    const hexes = grandAssaultOf(scenario, view, attack)?.stacks.map(({ hex }) => hex) ?? [];
    return [plain({ type: 'grand-assault', hexes }), plain({ type: 'grand-assault', hexes: [] })];
  }
  if (step === 'advance' && attack) {
    const { attackers } = attack;
    const pool = attackers.map((id) => ({ id, least: 0, most: 1 }));
    const action = (units: readonly UnitId[]): Action => ({ type: 'advance', units });
    return [{ kind: 'pick', pool, least: 0, most: pool.length, suggested: attackers, action }];
  }
  const ready = view.viewer === view.active ? (scenario.deployment?.ready ?? []) : [];
  return ready.map(({ hexes }) => plain({ type: 'deploy', hexes }));
}

export function decision(scenario: Scenario, view: View): Decision<Action> | null {
  const asked = askedOf(view);
  return asked && { side: asked.side, secret: asked.secret, choices: choicesOf(scenario, view) };
}
