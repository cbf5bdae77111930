import { NOWHERE } from '../../../engine/hexes';
import { at, contains, unique } from '../../../engine/lists';
import type { Action, ActionOf, Refusal, SpecialAction, Work } from './actions';
import { worksOf } from './activation';
import { assaultsOf, grandAssaultOf } from './assault';
import { layingSites } from './bridges';
import { dawnRides, leadable, mayRideWith, partyOf } from './command';
import { isBarred, mayRest, specialActions } from './decision';
import { marcherFor } from './marching';
import { mayStand, retreatCost, retreatPaths } from './retreats';
import { attackRefusal, canForce, canRefuse, walk } from './routes';
import type { Scenario } from './scenario';
import { type Board, NOBODY, type Step, type UnitId, type View } from './state';
import { canMarch, hasWeather, hexOf, isHeld } from './units';
import { targetsFrom } from './zones';

const STEPS: Partial<Record<Action['type'], Step>> = {
  deploy: 'deployment',
  move: 'march',
  attack: 'march',
  force: 'march',
  halt: 'march',
  'grand-assault': 'grand-assault',
  retreat: 'retreat',
  stand: 'retreat',
  advance: 'advance',
};

const unless = (good: boolean | undefined, refusal: Refusal) => (good ? null : refusal);

type Order = Partial<Omit<SpecialAction, 'type'>> & Pick<Work, 'type'>;

const isAmong = ({ type, rule, unit, hex }: Order, offered: readonly Order[]) =>
  offered.some((each) => each.type === type && each.rule === rule && each.unit === unit && each.hex === hex);

function unitRefusal(scenario: Scenario, board: Board, unit: UnitId): Refusal | null {
  if (scenario.units[unit]?.side !== board.active || hexOf(board, unit) < 0) return 'not-yours';
  return isHeld(scenario, board, unit) ? 'held' : unless(canMarch(scenario, board, unit), 'too-tired');
}

const workRefusal = (scenario: Scenario, board: Board, order: Work) =>
  order.unit === undefined
    ? 'not-offered'
    : (unitRefusal(scenario, board, order.unit) ??
      unless(isAmong(order, worksOf(scenario, board, order.unit)), 'not-offered'));

const specialRefusal = (scenario: Scenario, board: Board, order: SpecialAction) =>
  isAmong(order, specialActions(scenario, board))
    ? null
    : workRefusal(scenario, board, order) && 'not-offered';

/** Two units cannot burn one bridge, or each lay the only one that a rule gives. */
function jobOf(board: Board, order: Work) {
  if (order.type === 'burn') return [hexOf(board, order.unit), order.hex].sort().join();
  return order.type === 'dig' ? order.unit : order.rule;
}

function leadRefusal(scenario: Scenario, board: Board, action: ActionOf<'lead'>): Refusal | null {
  const { leader, units, works = [], joins } = action;
  const named = units.concat(works.map(({ unit = NOBODY }) => unit));
  const unfit = named.find((unit) => unitRefusal(scenario, board, unit));
  if (unfit !== undefined) return unitRefusal(scenario, board, unfit);
  if (named.length === 0 || !contains(leadable(scenario, board, leader), named)) return 'out-of-command';
  if (works.some((order) => workRefusal(scenario, board, order))) return 'not-offered';
  const jobs = works.map((order) => jobOf(board, order));
  if (unique(jobs).length < jobs.length) return 'not-offered';
  if (joins === undefined) return null;
  if (!named.includes(joins) || !mayRideWith(scenario, leader, joins)) return 'out-of-command';
  const isKept = (each: number) => isBarred(scenario, board, { type: 'transfer', leader: each, unit: joins });
  return unless(!partyOf(scenario, board, leader, joins).some(isKept), 'held');
}

function marchRefusal(scenario: Scenario, board: Board, action: ActionOf<'move' | 'attack' | 'force'>) {
  const marcher = marcherFor(board, action.unit);
  if (!marcher) return 'not-marching';
  if (action.type === 'force') return unless(canForce(board, marcher), 'cannot-force');
  const stop = walk(scenario, board, marcher, action.path);
  if (typeof stop === 'string') return stop;
  if (action.type === 'move') return unless(!action.refuse || canRefuse(marcher, stop), 'cannot-refuse');
  return (
    attackRefusal(board, marcher, stop) ??
    unless(targetsFrom(scenario, board, action.unit, stop.hex).includes(action.target), 'no-target')
  );
}

function retreatRefusal(scenario: Scenario, board: Board, { path }: ActionOf<'retreat'>): Refusal | null {
  const { retreat } = board;
  const lost = retreat && retreatCost(scenario, board, retreat, path);
  if (!retreat || lost === null) return 'bad-retreat';
  return unless(lost === 0 || lost === at(retreatPaths(scenario, board, retreat), 0).lost, 'bad-retreat');
}

export function refusal(scenario: Scenario, view: View, action: Action): Refusal | null {
  const { step, active, attack, retreat } = view;
  if (step !== (STEPS[action.type] ?? 'initiative')) return 'not-now';
  if ('leader' in action && scenario.leaders[action.leader]?.side !== active) return 'not-yours';
  if (step === 'initiative' && isBarred(scenario, view, action))
    return action.type === 'transfer' ? 'held' : 'opening-order';
  switch (action.type) {
    case 'deploy': {
      if (view.viewer !== active) return 'not-yours';
      const { hexes } = action;
      const fits = hexes.length === view.hidden.length && hexes.every((hex) => view.unsearched.includes(hex));
      return unless(fits, 'bad-deployment');
    }
    case 'pass':
    case 'halt':
      return null;
    case 'rest':
      return unless(mayRest(scenario, view), 'not-offered');
    case 'show':
      return unless(view.hidden.includes(action.unit) && scenario.deployment?.side === active, 'not-yours');
    case 'transfer':
      return unless(dawnRides(scenario, view, action.leader).includes(action.unit), 'not-offered');
    case 'lay':
      if (scenario.units[action.unit]?.side !== active) return 'not-yours';
      if (action.hex === null) return unless(at(view.units, action.unit).laying !== NOWHERE, 'not-offered');
      return unless(layingSites(scenario, view, action.unit).includes(action.hex), 'not-offered');
    case 'march':
      return unitRefusal(scenario, view, action.unit);
    case 'lead':
      return leadRefusal(scenario, view, action);
    case 'assault': {
      if (hasWeather(view, 'fog')) return 'fog';
      const able = assaultsOf(scenario, view, action.leader).find(({ target }) => target === action.target);
      return able
        ? unless(action.units.length > 0 && contains(able.units, action.units), 'out-of-command')
        : 'no-target';
    }
    case 'dig':
    case 'burn':
      return workRefusal(scenario, view, action);
    case 'special':
      return specialRefusal(scenario, view, action);
    case 'move':
    case 'attack':
    case 'force':
      return marchRefusal(scenario, view, action);
    case 'grand-assault': {
      const able = attack && grandAssaultOf(scenario, view, attack)?.stacks.map(({ hex }) => hex);
      return unless(contains(able ?? [], action.hexes), 'not-offered');
    }
    case 'retreat':
      return retreatRefusal(scenario, view, action);
    case 'stand':
      return unless(!!retreat && mayStand(retreat), 'not-offered');
    case 'advance':
      return unless(contains(attack?.attackers ?? [], action.units), 'not-offered');
  }
}
