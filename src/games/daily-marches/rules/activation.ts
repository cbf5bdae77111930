// The start of a march: who tires, the roll for movement points, and work done instead.
import { rollDice } from '../../../engine/dice';
import { at, sum } from '../../../engine/lists';
import type { ActionOf, Work } from './actions';
import { burningSites, destroyBridge } from './bridges';
import { partyOf, transfer } from './command';
import { nextInitiative } from './day';
import { change, type Game, tell, tire } from './game';
import { nextWorks } from './night';
import type { Scenario } from './scenario';
import { hooksOf, kindOfOrder, specialOrders } from './special-rule';
import { type Board, BREASTWORKS, type LeaderId, type Marcher, MOST_FATIGUE, type UnitId } from './state';
import { extendedMarchTerms, rollExtendedMarch } from './straggling';
import { canActivate, hasWeather, hexOf, isCavalry, isInfantry, sideOfUnit } from './units';

/** Null for a unit that marches alone. */
type Leading = LeaderId | null;

/** The roll that these units would share. */
export function paceOf(scenario: Scenario, board: Board, units: readonly UnitId[], leader: Leading) {
  const side = sideOfUnit(scenario, at(units, 0));
  const dice = units.every((unit) => isCavalry(scenario, unit)) ? 2 : 1;
  const led = leader === null ? 0 : at(scenario.leaders, leader).pace;
  const slowed = hasWeather(board, side === 'union' ? 'union-slowed' : 'confederate-slowed');
  return { dice, bonus: led + Number(side === 'confederate') - (slowed ? dice : 0) };
}

export const isCautious = ({ leaders }: Scenario, leader: Leading) =>
  leader !== null && at(leaders, leader).kind === 'grand-division';

/** As the unit would set out, from a board on which it has not yet been activated. */
export function marcherOf(scenario: Scenario, board: Board, unit: UnitId, points: number, leader: Leading) {
  const isGuns = at(scenario.units, unit).arm === 'artillery';
  const mayAttack = !isGuns && at(board.units, unit).fatigue < MOST_FATIGUE && !isCautious(scenario, leader);
  return { unit, points, moved: false, forced: false, halted: false, mayAttack } satisfies Marcher;
}

export const activate = (game: Game, unit: UnitId) => tire(game, unit, 1, { refused: false });

export function beginMarch(game: Game, marchers: readonly Marcher[], leader: Leading = null): void {
  const { scenario, state } = game;
  if (marchers.length === 0) return nextInitiative(game);
  state.step = 'march';
  state.march = { leader, cautious: isCautious(scenario, leader), marchers, asked: [], meeting: null };
}

export function march(game: Game, units: readonly UnitId[], leader: Leading): void {
  const { scenario, state } = game;
  if (units.length === 0) return nextInitiative(game);
  const pace = paceOf(scenario, state, units, leader);
  const dice = rollDice(game.dice, pace.dice);
  const points = Math.max(0, sum(dice, (die) => die) + pace.bonus);
  const marchers = units.map((unit) => marcherOf(scenario, state, unit, points, leader));
  tell(game, { type: 'activated', side: state.active, leader, units, dice, points });
  for (const unit of units) {
    const terms = extendedMarchTerms(scenario, state, unit);
    if (at(state.units, unit).fatigue === MOST_FATIGUE) change(game, unit, { disorganised: true });
    activate(game, unit);
    if (terms) rollExtendedMarch(game, unit, terms);
  }
  const left = marchers.filter(({ unit }) => at(state.units, unit).manpower > 0);
  beginMarch(game, left, leader);
}

/** What a unit may do instead of marching. */
export function worksOf(scenario: Scenario, board: Board, unit: UnitId): Work[] {
  if (!canActivate(scenario, board, unit)) return [];
  const works: Work[] = burningSites(scenario, board, unit).map((hex) => ({ type: 'burn', unit, hex }));
  if (scenario.campaign.digging && isInfantry(scenario, unit) && at(board.units, unit).works < BREASTWORKS)
    works.unshift({ type: 'dig', unit });
  if (!scenario.special.orders.some(({ kind }) => kind === 'work')) return works;
  for (const order of specialOrders(scenario, board, sideOfUnit(scenario, unit)))
    if (order.unit === unit && kindOfOrder(scenario, order) === 'work') works.push(order);
  return works;
}

export function work(game: Game, order: Work): void {
  const { scenario, state } = game;
  if (order.unit !== undefined) activate(game, order.unit);
  if (order.type === 'special') return hooksOf(scenario, order.rule)?.orders?.carryOut(game, order);
  const { unit } = order;
  if (order.type === 'burn') return destroyBridge(game, state.active, [hexOf(state, unit), order.hex]);
  const works = nextWorks(scenario, state, unit);
  change(game, unit, { works });
  tell(game, { type: 'dug', side: state.active, unit, works });
}

export function lead(game: Game, { leader, units, works = [], joins }: ActionOf<'lead'>): void {
  if (joins !== undefined)
    for (const each of partyOf(game.scenario, game.state, leader, joins)) transfer(game, each, joins);
  for (const order of works) work(game, order);
  march(game, units, leader);
}
