// A wing on its way to the map. Both players follow its timetable.
import { at } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import { type Game, tell } from '../game';
import type { Scenario, Unit } from '../scenario';
import { type Block, isInfantry } from '../state';
import type { View } from '../view';
import { almanacOf, type Dated, note } from './today';

/** The turns gained by each face of the die for a rush. */
const RUSH = [2, 2, 1, 1, 1, 0];

export function approachDue({ approachMarch, units }: Scenario, facts: Dated): number {
  return approachMarch ? at(units, at(approachMarch.blocks, 0)).turn - almanacOf(facts).sooner : Infinity;
}

export function hasten(game: Game, by: number, die: number | null): void {
  const { scenario, state } = game;
  const rule = scenario.approachMarch;
  if (!rule || at(state.blocks, at(rule.blocks, 0)).status !== 'due') return;
  note(game, { sooner: almanacOf(state).sooner + by });
  // A rush comes after the upkeep, too late for this turn.
  const turn = Math.max(approachDue(scenario, state), state.turn + Number(die !== null));
  tell(game, { type: 'approach-changed', side: rule.side, die, turn });
}

export function openRush(game: Game, block: Block, area: AreaId): void {
  const rule = game.scenario.approachMarch;
  if (!rule || rule.side === block.side || !isInfantry(block) || !rule.watched.has(area)) return;
  if (almanacOf(game.state).rush === 'not-yet') note(game, { rush: 'open' });
}

/** It is not offered when the wing is due next turn anyway. */
export function mayRush(scenario: Scenario, view: View): boolean {
  return (
    scenario.approachMarch?.side === view.active &&
    almanacOf(view).rush === 'open' &&
    approachDue(scenario, view) > view.turn + 1
  );
}

/** Whether the best die of a rush would bring the wing before the game ends. */
export function rushCanPay(scenario: Scenario, view: View): boolean {
  return Math.max(approachDue(scenario, view) - Math.max(...RUSH), view.turn + 1) <= scenario.campaign.turns;
}

export function rush(game: Game): void {
  const { scenario, state, dice } = game;
  const die = dice.roll();
  note(game, { rush: 'ordered' });
  for (const id of scenario.approachMarch?.blocks ?? []) {
    at(state.blocks, id).sp = strengthOnArrival(scenario, state, id);
  }
  hasten(game, at(RUSH, die - 1), die);
}

/** A rush leaves men by the road. */
export function strengthOnArrival({ approachMarch, units }: Scenario, facts: Dated, id: number): number {
  const unit = at(units, id);
  if (!approachMarch?.blocks.includes(id) || almanacOf(facts).rush !== 'ordered') return unit.sp;
  return strengthIfRushed(approachMarch, unit);
}

export const strengthIfRushed = ({ steps }: { steps: number }, unit: Unit) =>
  isInfantry(unit) ? Math.max(1, unit.sp - steps) : unit.sp;
