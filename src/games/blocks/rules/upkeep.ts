import { rollDice } from '../../../engine/dice';
import { at, sum } from '../../../engine/lists';
import type { Side } from '../../../engine/side';
import type { ActionOf } from './actions';
import {
  type Army,
  draftActions,
  goingHomeAllocation,
  goingHomeNow,
  leavesNoChoice,
  replacementAllocation,
} from './allocations';
import { arrive, bringArrivals } from './arrivals';
import { type Game, tell } from './game';
import { wasteAway } from './pieces';
import { comeBack, dueRaiders, returnAreas } from './raids';
import type { BlockId } from './scenario';
import { reviewBans } from './special/bans';
import { answeredCalls, arrivalsOffered } from './special/calls';
import { rollEvent } from './special/event-table';
import { reinforcementDue, rollReinforcements } from './special/reinforcements';
import { commanderOf, rollForCommand } from './special/succession';
import { countStacks, type State } from './state';
import { checkSupply } from './supply';

// Upkeep is a chain. Each step either stops to ask its question or goes on to the next.

function armyOf(state: State): Army {
  const { turn, active, control, blocks, leaders, owed } = state;
  const own = blocks.filter((block) => block.side === active);
  return { turn, active, control, stacks: countStacks(state), own, leaders, owed };
}

export function beginUpkeep(game: Game, side: Side): void {
  const { state } = game;
  state.active = side;
  tell(game, { type: 'turn-began', side, turn: state.turn });
  if (side === game.scenario.campaign.first) rollEvent(game);
  reviewBans(game);
  bringArrivals(game);
  if (!state.result) bringCalled(game);
}

function bringCalled(game: Game): void {
  const { scenario, state } = game;
  if (scenario.calls.length === 0) return endEnlistments(game);
  const army = armyOf(state);
  const [arrival, other] = arrivalsOffered(scenario, army);
  if (other) state.step = 'arrival';
  else if (arrival) answerCall(game, arrival);
  else {
    for (const { side, block } of answeredCalls(scenario, army))
      tell(game, { type: 'arrival-waits', side, block });
    endEnlistments(game);
  }
}

export function answerCall(game: Game, { block, area }: ActionOf<'arrive'>): void {
  arrive(game, at(game.state.blocks, block), area);
  bringCalled(game);
}

function endEnlistments(game: Game): void {
  const { scenario, state } = game;
  const rule = goingHomeNow(scenario, state);
  if (!rule) return recallRaiders(game);
  const allocation = goingHomeAllocation(rule, armyOf(state));
  if (leavesNoChoice(allocation)) sendHome(game, allocation.suggested);
  else state.step = 'going-home';
}

export function sendHome(game: Game, steps: readonly BlockId[]): void {
  const { scenario, state } = game;
  // The enemy hears the published figure: a smaller one would tell how weak the army is.
  const published = goingHomeNow(scenario, state)?.steps ?? 0;
  tell(game, { type: 'went-home', side: state.active, steps: published, own: { steps } });
  for (const id of steps) wasteAway(game, at(state.blocks, id));
  recallRaiders(game);
}

function recallRaiders(game: Game): void {
  const { scenario, state } = game;
  const army = armyOf(state);
  const raiders = dueRaiders(army);
  if (raiders.length > 0 && returnAreas(scenario, army).length > 0) {
    state.step = 'raiders';
    return;
  }
  for (const { id, side } of raiders) {
    at(state.blocks, id).returns = state.turn + 1;
    tell(game, { type: 'raider-waits', side, block: id });
  }
  checkSupply(game, army);

  // Supply is traced through the enemy's blocks, so losses to hunger leave the army's picture good.
  const allocation = replacementAllocation(scenario, army);
  if (leavesNoChoice(allocation)) replace(game, allocation.suggested);
  else state.step = 'replacements';
}

export function returnRaider(game: Game, { block, area }: ActionOf<'return'>): void {
  comeBack(game, at(game.state.blocks, block), area);
  recallRaiders(game);
}

export function replace(game: Game, steps: readonly BlockId[]): void {
  const { state } = game;
  for (const id of steps) at(state.blocks, id).sp += 1;
  if (steps.length > 0) tell(game, { type: 'replaced', side: state.active, steps });
  rollReinforcements(game);
  placeReinforcements(game);
}

function placeReinforcements(game: Game): void {
  const due = game.state.owed.some(Boolean) && reinforcementDue(game.scenario, armyOf(game.state));
  if (!due) offerDrafts(game);
  else if (leavesNoChoice(due)) reinforce(game, due.suggested);
  else game.state.step = 'reinforcements';
}

export function reinforce(game: Game, steps: readonly BlockId[]): void {
  const { scenario, state } = game;
  const due = reinforcementDue(scenario, armyOf(state));
  if (!due) throw new Error('No reinforcements are due.');
  const { index } = due;
  for (const id of steps) at(state.blocks, id).sp += 1;
  state.owed = state.owed.with(index, (state.owed[index] ?? 0) - steps.length);
  tell(game, { type: 'reinforced', side: state.active, index, steps });
  placeReinforcements(game);
}

function offerDrafts(game: Game): void {
  const { scenario, state } = game;
  state.command.drafts = scenario.drafts[state.active];
  if (state.command.drafts > 0 && draftActions(scenario, armyOf(state)).length > 0) state.step = 'drafts';
  else rollCap(game);
}

/** The player ends his drafts himself, even after the last, because the CAP roll would end his undo. */
export function draft(game: Game, { garrison, block }: ActionOf<'draft'>): void {
  const { state } = game;
  at(state.blocks, garrison).sp -= 1;
  at(state.blocks, block).sp += 1;
  state.command.drafts -= 1;
  tell(game, { type: 'drafted', side: state.active, garrison, block });
}

export function rollCap(game: Game): void {
  const { scenario, state, dice } = game;
  const side = state.active;
  rollForCommand(game);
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
