// Upkeep runs through its steps, and stops at any that has a question to ask.
import { rollDice } from '../../../engine/dice';
import { at, sum } from '../../../engine/lists';
import type { Side } from '../../../engine/side';
import type { ActionOf } from './actions';
import { type Army, leavesNoChoice, replacementAllocation } from './allocations';
import { bringArrivals } from './arrivals';
import { type Game, tell } from './game';
import { comeBack, dueRaiders, returnAreas } from './raids';
import type { BlockId, LeaderId, Scenario } from './scenario';
import { questionAt } from './special-rule';
import { blocksOf, countStacks, type State, UPKEEP_STEPS } from './state';
import { checkSupply, quickSupplyTest } from './supply';
import type { View } from './view';

export function armyOf(state: State): Army {
  const { turn, active, control, leaders, owed } = state;
  const own = blocksOf(state, active);
  return { turn, active, control, stacks: countStacks(state), own, leaders, owed };
}

export function beginUpkeep(game: Game, side: Side): void {
  const { state } = game;
  const { hooks, campaign } = game.scenario;
  state.active = side;
  tell(game, { type: 'turn-began', side, turn: state.turn });
  if (side === campaign.first) for (const hook of hooks.turnBegins) hook(game);
  for (const hook of hooks.upkeepBegins) hook(game);
  bringArrivals(game);
  if (!state.result) runUpkeep(game, 0);
}

type UpkeepStep = (typeof UPKEEP_STEPS)[number];

export const upkeepFrom = (game: Game, step: UpkeepStep) => runUpkeep(game, UPKEEP_STEPS.indexOf(step));
export const upkeepAfter = (game: Game, step: UpkeepStep) => runUpkeep(game, UPKEEP_STEPS.indexOf(step) + 1);

function runUpkeep(game: Game, first: number): void {
  const asked = UPKEEP_STEPS.find((step, index) => index >= first && beginStep(game, step));
  if (asked) game.state.step = asked;
  else rollCap(game);
}

/** Does all of a step that needs no choice, and returns whether one is left. */
function beginStep(game: Game, step: UpkeepStep): boolean {
  if (step === 'raiders') return recallRaiders(game);
  if (step === 'replacements') return supplyAndReplace(game);
  return questionAt(game.scenario, step)?.begin(game) ?? false;
}

function recallRaiders(game: Game): boolean {
  const { scenario, state } = game;
  if (!state.blocks.some(({ status }) => status === 'raiding')) return false;
  const army = armyOf(state);
  const raiders = dueRaiders(army);
  if (raiders.length > 0 && returnAreas(scenario, army).length > 0) return true;
  for (const { id, side } of raiders) {
    at(state.blocks, id).returns = state.turn + 1;
    tell(game, { type: 'raider-waits', side, block: id });
  }
  return false;
}

export function returnRaider(game: Game, { block, area }: ActionOf<'return'>): void {
  comeBack(game, at(game.state.blocks, block), area);
  upkeepFrom(game, 'raiders');
}

function supplyAndReplace(game: Game): boolean {
  const army = armyOf(game.state);
  const supplied = quickSupplyTest(game.scenario, army, army.active);
  checkSupply(game, supplied);
  // Supply is traced through the enemy's blocks, so losses to hunger leave the army's picture good.
  const allocation = replacementAllocation(game.scenario, army, supplied);
  if (!leavesNoChoice(allocation)) return true;
  addReplacements(game, allocation.suggested);
  return false;
}

function addReplacements(game: Game, steps: readonly BlockId[]): void {
  const { state } = game;
  for (const id of steps) at(state.blocks, id).sp += 1;
  if (steps.length > 0) tell(game, { type: 'replaced', side: state.active, steps });
}

export function replace(game: Game, steps: readonly BlockId[]): void {
  addReplacements(game, steps);
  upkeepAfter(game, 'replacements');
}

/** Who rolls for the side's CAP, if anyone does. */
export function commanderOf(scenario: Scenario, mounts: View['leaders'], side: Side): LeaderId | null {
  let commander = scenario.commanders[side];
  for (const hook of scenario.hooks.commander) commander = hook(scenario, mounts, commander);
  return commander !== null && mounts[commander] !== null ? commander : null;
}

function rollCap(game: Game): void {
  const { scenario, state, dice } = game;
  const side = state.active;
  for (const hook of scenario.hooks.beforeCapRoll) hook(game);
  const leader = commanderOf(scenario, state.leaders, side);
  let roll = null;
  if (leader !== null) {
    const faces = rollDice(dice, 2);
    roll = { leader, faces, bonus: sum(faces, (face) => face) <= at(scenario.leaders, leader).rating };
  }
  state.command.drafts = 0;
  const usual = scenario.campaign.sides[side].cap + (roll?.bonus ? 1 : 0);
  state.command.cap = Math.max(0, usual + scenario.conditions.cap[side]);
  state.step = 'orders';
  tell(game, { type: 'cap-rolled', side, cap: state.command.cap, roll });
}

/** The last turn in which the side has had its upkeep. */
export function lastUpkeep({ campaign }: Scenario, view: View, side: Side): number {
  return side === view.active || side === campaign.first ? view.turn : view.turn - 1;
}

/** The turn in which a side next gives orders. It may lie past the campaign's end. */
export const nextTurnOf = (
  { campaign }: Scenario,
  { turn, active, step }: Pick<State, 'turn' | 'active' | 'step'>,
  side: Side,
) => (step === 'deployment' || (side !== active && side !== campaign.first) ? turn : turn + 1);
