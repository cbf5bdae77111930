// The sides build, place markers and move by turns, which by file would be a file for each. So each turn the side
// that lays the second card gives those orders in two runs, and the other plays against them. No rule changes.
import { at, best, lastOf } from '../../../engine/lists';
import { distances } from '../../../engine/map';
import { enemyOf, type Side } from '../../../engine/side';
import type { Answer, OrdersAhead } from '../../../engine/standing-orders';
import type { FieldArmyTypes } from '.';
import type { Action } from './actions';
import { appoint } from './armies';
import { laysFirst } from './cards';
import { copyBoard } from './copy-state';
import { depotsOf } from './depots';
import { ask, type Game, setAccount, spend } from './game';
import { isDefended, removeDepot } from './ground';
import { discard, discardAll, mergeIfStacked, move, send, useMarker } from './movement';
import { namesOf } from './names';
import { refusal } from './refusal';
import { movesFor } from './routes';
import type { Scenario } from './scenario';
import { isSortie } from './sorties';
import { RAID_RP } from './special/cavalry-raids';
import { STEAM_RP } from './special/flotillas';
import * as spending from './spending';
import { type Board, letterOf, sleighsOf, type State, type Step, type View } from './state';
import { canAffordAnything, costOf } from './travel-costs';

export interface Order {
  step: Step;
  action: Action;
  /** A march is never turned into an attack by an enemy who has come in its way. */
  attacks?: boolean;
}

const SPENDING: readonly Step[] = ['redoubts', 'depots', 'removal', 'markers'];
const PASS = { action: { type: 'pass' }, words: null } as const;

const linksTo = ({ map }: Scenario, board: Board, side: Side) =>
  distances(
    map,
    sleighsOf(board, side).map(({ area }) => area),
  );

export function noBuilding(scenario: Scenario, board: Board): Answer<FieldArmyTypes> {
  const side = board.active;
  if (board.step !== 'removal' || spending.canPayDepots(scenario, board, side)) return PASS;
  const [away, depots] = [linksTo(scenario, board, side), depotsOf(board, side)];
  const area = best(depots, (each) => at(away, each)) ?? at(depots, 0);
  const words = `Gave up the depot at ${namesOf(scenario).area(area)}, for want of RP.`;
  return { action: { type: 'remove-depot', area }, words };
}

export function frontMarker(scenario: Scenario, board: Board): Answer<FieldArmyTypes> {
  const side = board.active;
  const away = linksTo(scenario, board, enemyOf(side));
  const idle = sleighsOf(board, side).filter(({ markers }) => markers === 0);
  const army = best(idle, ({ area }) => -at(away, area));
  const spare = board.accounts[side].left - spending.markerCost(board, side);
  if (!army || spare <= spending.markersOf(board, side)) return PASS;
  return { action: { type: 'marker', army: army.id }, words: `Put a marker on army ${letterOf(army.id)}.` };
}

/** Asks the side its next question from `step` on, or the enemy once it has none. */
function goOn(game: Game, side: Side, from: Step): void {
  const { scenario, board } = game;
  if (from === 'activation') {
    const able = spending.markersOf(board, side) > 0 && canAffordAnything(board, side);
    return ask(game, able ? side : enemyOf(side), from);
  }
  for (const step of SPENDING.slice(SPENDING.indexOf(from))) {
    board.phase = step === 'redoubts' ? step : step === 'markers' ? 'movement' : 'depots';
    if (!board.accounts[side].passed && mayAct(scenario, board, side, step)) return ask(game, side, step);
    setAccount(game, side, { passed: false });
    if (step === 'removal') spending.payDepots(game, side);
  }
  ask(game, enemyOf(side), 'markers');
}

function mayAct(scenario: Scenario, board: Board, side: Side, step: Step): boolean {
  if (step === 'markers') return spending.canPlaceMarker(board, side);
  if (board.accounts[side].passedRest)
    return step === 'removal' && !spending.canPayDepots(scenario, board, side);
  if (step === 'redoubts') return spending.redoubtSites(scenario, board, side).length > 0;
  return step === 'depots' || depotsOf(board, side).length > 0;
}

/** A draft rolls nothing, so an attacker stops short of his battle, and a sortie only pays its way. */
function sketch(game: Game, side: Side, action: Action): void {
  const { scenario, board } = game;
  if (isSortie(scenario, action)) {
    spend(game, side, action.type === 'steam' ? STEAM_RP : RAID_RP);
    return useMarker(game, action.army);
  }
  switch (action.type) {
    case 'redoubt':
      return spending.buildRedoubt(game, action.area);
    case 'depot':
      return spending.buildDepot(game, action.area);
    case 'remove-depot':
      return removeDepot(game, side, action.area, false);
    case 'marker':
      return spending.placeMarker(game, action.army);
    case 'pass':
      return setAccount(game, side, { passed: true });
    case 'pass-rest':
      return setAccount(game, side, { passed: true, passedRest: true });
    case 'move':
      move(game, action);
      if (board.battle) mergeIfStacked(game, board.battle.attacker);
      board.battle = null;
      return;
    case 'send':
      return send(game, action);
    case 'appoint':
      return appoint(game, action.army, action.commander);
    case 'discard':
      return discard(game, action.army);
    case 'discard-all':
      return discardAll(game, side);
    default:
  }
}

function noDie(): never {
  throw new Error('A draft rolls no dice.');
}

function gameOf(scenario: Scenario, { board, secrets }: State): Game {
  const copy = Object.assign(copyBoard(board), { battle: null, consulting: false });
  return { scenario, board: copy, secrets: { ...secrets }, dice: { roll: noDie, draw: noDie }, events: [] };
}

/** The order as it was given or, if the road is now barred, by another of the same kind that costs no more. */
function asThingsStand(scenario: Scenario, view: View, { action, attacks }: Order): Action | undefined {
  const { board } = view;
  const allowed = !refusal(scenario, view, action);
  if (action.type !== 'move') return allowed ? action : undefined;
  const { army, way, path, detach } = action;
  if (!attacks && isDefended(board, board.active, lastOf(path))) return undefined;
  if (allowed) return action;
  if (detach || board.sleighs[army]?.area !== path[0]) return undefined;
  const cost = (route: typeof path) => costOf(scenario, board, board.active, way, route);
  return movesFor(scenario, view, army).find(
    (other) => other.way === way && lastOf(other.path) === lastOf(path) && cost(other.path) <= cost(path),
  );
}

function inWords(scenario: Scenario, action: Action): string | null {
  const { area, commander } = namesOf(scenario);
  const army = 'army' in action ? `army ${letterOf(action.army)}` : '';
  if (action.type === 'move') return `${army} to ${area(lastOf(action.path))}`;
  if (action.type === 'marker') return `a marker on ${army}`;
  if (action.type === 'send') return `${commander(action.commander)} to army ${letterOf(action.to)}`;
  if (action.type === 'appoint') return `${commander(action.commander)} in command of ${army}`;
  if (action.type === 'remove-depot') return `giving up the depot at ${area(action.area)}`;
  return 'area' in action
    ? `${army ? 'a raid or gunboats to' : `a ${action.type} at`} ${area(action.area)}`
    : null;
}

function withNoOrder(scenario: Scenario, board: Board): Answer<FieldArmyTypes> {
  if (board.step === 'markers') return frontMarker(scenario, board);
  if (board.step !== 'activation') return noBuilding(scenario, board);
  return { action: { type: 'discard-all' }, words: 'Armies with no orders left held their ground.' };
}

export const ahead: OrdersAhead<FieldArmyTypes, Order> = {
  rule: 'In a turn when you lay the second card, give your building and markers at one sitting, and all your moves after the first at another. They are carried out by turns with the enemy’s. One that can no longer be obeyed is dropped, and a march never becomes an attack. If the game comes back to you early, you give the rest afresh.',

  stage({ viewer, board: { turn, step } }) {
    if (viewer === laysFirst(turn)) return null;
    if (step === 'activation')
      return {
        key: `${turn} moves`,
        advice: 'Give your other moves ahead, or those armies stay put this turn.',
      };
    const advice = 'Build and place markers ahead, or each army just gets one marker.';
    return SPENDING.includes(step) ? { key: `${turn} spending`, advice } : null;
  },

  begin(scenario, state, { viewer }) {
    const game = gameOf(scenario, state);
    if (viewer !== 'table') goOn(game, viewer, state.board.step);
    return { board: game.board, secrets: game.secrets };
  },

  draft(scenario, state, action) {
    const game = gameOf(scenario, state);
    const { board, secrets } = game;
    const { active: side, step } = board;
    const attacks = action.type === 'move' && isDefended(board, side, lastOf(action.path));
    sketch(game, side, action);
    goOn(game, side, step);
    board.consulting = action.type === 'consult';
    const events = game.events.filter(({ type }) => type !== 'battle-opened');
    const isOrder = action.type !== 'consult' && action.type !== 'end-consult';
    return { state: { board, secrets }, events, order: isOrder ? { step, action, attacks } : null };
  },

  actionOf: ({ action }) => action,

  describe: (scenario, { action }) => inWords(scenario, action),

  follow(scenario, view, orders) {
    const { board } = view;
    const told: string[] = [];
    const tell = (words: string | null) => [...told, words ?? []].flat().join(' ') || null;
    let used = 0;
    for (const order of orders) {
      if (SPENDING.indexOf(order.step) > SPENDING.indexOf(board.step)) break;
      used += 1;
      const action = order.step === board.step && asThingsStand(scenario, view, order);
      const words = inWords(scenario, order.action);
      // Markers come too thick to tell, and stand on the map.
      const done = words && order.step !== 'markers' ? `As you ordered: ${words}.` : null;
      if (action) return { action, used, words: tell(done) };
      if (words) told.push(`No longer possible: ${words}.`);
    }
    const { action, words } = withNoOrder(scenario, board);
    return { action, used, words: tell(words) };
  },
};
