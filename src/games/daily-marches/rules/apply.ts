import type { Dice } from '../../../engine/dice';
import { NOWHERE } from '../../../engine/hexes';
import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Result } from '../../../engine/result';
import { bySide, enemyOf, SIDES } from '../../../engine/side';
import type { Action, ActionOf } from './actions';
import { activate, lead, march, work } from './activation';
import { rollAssault, rollGrandAssault } from './assault';
import { advance, askToRetreat, fallBack, offerAdvance, withdraw } from './combat';
import { transfer } from './command';
import { dawn, finish, nextInitiative, pass } from './day';
import { change, copyOf, type Game, tell } from './game';
import { deploy, show } from './hiding';
import { delay, delayModifier, force, isScreen, marcherFor, marchOn, meet, move } from './marching';
import { wake } from './placing';
import { mayStand } from './retreats';
import type { Scenario } from './scenario';
import { hooksOf, kindOfOrder } from './special-rule';
import { NOBODY, type Retreat, type State, WORKS } from './state';
import { isInfantry, strengthAt } from './units';

function played(scenario: Scenario, state: State, dice: Dice, play: (game: Game) => void) {
  const game: Game = { scenario, state: copyOf(state), dice, events: [] };
  play(game);
  return { state: game.state, events: game.events };
}

export function openingState({ campaign, units, leaders, bridges, objectives, deployment }: Scenario): State {
  return {
    turn: 1,
    step: 'deployment',
    active: deployment?.side ?? 'union',
    initiative: { winner: 'union', count: 0, passed: false },
    units: units.map(({ hex, manpower, fatigue, exhausted, disorganised, works }) => ({
      hex,
      manpower,
      fatigue,
      exhausted,
      disorganised,
      demoralised: false,
      works: WORKS.indexOf(works),
      refused: false,
      laying: NOWHERE,
    })),
    leaders: leaders.map((leader) => leader.with),
    weather: Array.from({ length: campaign.turns }, (_, day) =>
      campaign.weather.flatMap(({ turn, kind }) => (turn === day + 1 ? kind : [])),
    ),
    bridges: SIDES.flatMap((side) => bridges[side].map((ends) => ({ kind: 'pontoon' as const, ends, side }))),
    razed: [],
    control: objectives.map(() => campaign.control),
    losses: bySide(() => 0),
    stragglers: bySide(() => 0),
    transferable: [],
    resting: bySide(() => false),
    march: null,
    attack: null,
    breach: false,
    retreat: null,
    hidden: deployment?.units ?? [],
    unsearched: deployment?.hexes ?? [],
    memo: {},
    result: null,
    hiddenAt: [],
  };
}

export const start = (scenario: Scenario, dice: Dice) =>
  played(scenario, openingState(scenario), dice, (game) => scenario.deployment ?? dawn(game));

export const end = (scenario: Scenario, state: State, result: Result, dice: Dice) =>
  played(scenario, state, dice, (game) => finish(game, result));

const FREE: readonly Action['type'][] = ['show', 'transfer', 'lay'];

/** Whether an action that is taken with the initiative leaves it unspent. */
export const isFree = (scenario: Scenario, action: Action) =>
  FREE.includes(action.type) || (action.type === 'special' && kindOfOrder(scenario, action) === 'free');

function assault(game: Game, { leader, units, target }: ActionOf<'assault'>): void {
  const { scenario, state } = game;
  for (const unit of units) activate(game, unit);
  wake(game, enemyOf(state.active));
  state.attack = { attackers: units, target, kind: 'assault', leader };
  const screened = units.some((unit) => isInfantry(scenario, unit)) && isScreen(scenario, state, target);
  if (!screened || !askToRetreat(game, { hex: target, kind: 'cavalry' })) afterCavalry(game, false);
}

/** An assault on cavalry that has retired lapses. */
function afterCavalry(game: Game, retired: boolean): void {
  const { march, attack } = game.state;
  if (march) meet(game);
  else if (!retired && attack?.leader !== undefined) rollAssault(game, attack, attack.leader);
}

function answerRetreat(game: Game, retreat: Retreat, path: readonly AreaId[] | null): void {
  const { scenario, state } = game;
  const { hex, kind } = retreat;
  const side = enemyOf(state.active);
  const modifier = delayModifier(scenario, hex, strengthAt(scenario, state, hex, side));
  const went = path !== null && withdraw(game, retreat, path);
  if (path && !went) {
    if (!mayStand(retreat)) return fallBack(game, retreat);
    if (askToRetreat(game, retreat)) return;
  }
  if (!went) tell(game, { type: 'stood', side, hex, kind });
  if (kind !== 'cavalry') return offerAdvance(game);
  if (went) delay(game, modifier);
  afterCavalry(game, went);
}

/** A part of a march or a combat, which changes the step only if it has a question to put. */
function engage(game: Game, action: Action, retreat: Retreat | null): void {
  const { attack } = game.state;
  const marcher = 'unit' in action && marcherFor(game.state, action.unit ?? NOBODY);
  if (action.type === 'assault') assault(game, action);
  else if (marcher && action.type === 'force') force(game, marcher);
  else if (marcher && (action.type === 'move' || action.type === 'attack')) move(game, marcher, action);
  else if (retreat) answerRetreat(game, retreat, action.type === 'retreat' ? action.path : null);
  else if (attack && action.type === 'grand-assault') rollGrandAssault(game, attack, action.hexes);
  else if (attack && action.type === 'advance') advance(game, action.units, attack.target);
}

/** The dawn's transfers are offered until a side's first action. */
function closeTransfers({ scenario, state }: Game, action: Action): void {
  if (state.transferable.length === 0 || action.type === 'pass' || action.type === 'rest') return;
  if (state.step !== 'initiative' || isFree(scenario, action)) return;
  state.transferable = state.transferable.filter((each) => at(scenario.leaders, each).side !== state.active);
}

function play(game: Game, action: Action): void {
  const { scenario, state } = game;
  const { active: side, retreat } = state;
  closeTransfers(game, action);
  switch (action.type) {
    case 'deploy':
      deploy(game, action.hexes);
      return dawn(game);
    case 'show':
      return show(game, action.unit);
    case 'transfer':
      state.transferable = state.transferable.filter((leader) => leader !== action.leader);
      return transfer(game, action.leader, action.unit);
    case 'lay':
      change(game, action.unit, { laying: action.hex ?? NOWHERE });
      return tell(game, { type: 'told-to-lay', side, unit: action.unit, hex: action.hex });
    case 'pass':
    case 'rest':
      return pass(game, action.type === 'rest');
    case 'march':
      return march(game, [action.unit], null);
    case 'lead':
      return lead(game, action);
    case 'special':
    case 'dig':
    case 'burn':
      if (action.type === 'special' && kindOfOrder(scenario, action) !== 'work')
        return hooksOf(scenario, action.rule)?.orders?.carryOut(game, action);
      work(game, action);
      return nextInitiative(game);
    case 'halt':
      return nextInitiative(game);
    default:
      state.step = 'march';
      state.retreat = null;
      engage(game, action, retreat);
      return marchOn(game);
  }
}

export const apply = (scenario: Scenario, state: State, action: Action, dice: Dice) =>
  played(scenario, state, dice, (game) => play(game, action));
