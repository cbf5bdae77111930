// The board as a general thinks of it: light enough to try thousands of.
import type { Dice } from '../../../engine/dice';
import type { AreaId } from '../../../engine/map';
import type { Side } from '../../../engine/side';
import { scrOf } from '../rules/command';
import { imagine } from '../rules/imagine';
import type { Scenario } from '../rules/scenario';
import { type ArmyId, type Board, type Box, boxIn, type Sleigh, type View } from '../rules/state';
import { stepsOf } from '../rules/units';
import { meanOf, type Might, mightOf } from './might';

export interface Force {
  id: ArmyId;
  side: Side;
  area: AreaId;
  redoubt: boolean;
  might: Might;
  /** Null for an enemy, and for an army whose battle is only imagined. */
  box: Box | null;
  /** Whether it may yet move this turn. */
  ready: boolean;
}

export interface Position {
  forces: readonly Force[];
  /** The steps of each area's garrison, which belongs to whoever holds the area on the board. */
  garrisons: readonly number[];
}

/** A note follows an army into a merger, and may show it to be stronger than it is imagined. */
function notedMight(scenario: Scenario, board: Board, { commander, note }: Sleigh): Might | null {
  if (!note?.units.length) return null;
  const juniors = note.commanders.filter((id) => id !== commander && scrOf(scenario, id) === 0);
  return mightOf(scenario, board, { units: note.units, commanders: [commander, ...juniors] });
}

export function positionOf(scenario: Scenario, view: View, worlds: number, dice: Dice): Position {
  const { board, own } = view;
  const imagined = Array.from({ length: worlds }, () => imagine(scenario, view, dice).secrets);
  const marking =
    board.phase !== 'reinforcements' && (board.phase !== 'movement' || board.step === 'markers');
  const forces = board.sleighs.flatMap((sleigh): Force | [] => {
    if (!sleigh) return [];
    const { id, side, area, redoubt, markers } = sleigh;
    const box = own?.boxes[id] ?? null;
    const boxes = box ? [box] : imagined.map((secrets) => boxIn(secrets[side], id));
    const guess = meanOf(boxes.map((each) => mightOf(scenario, board, each)));
    const noted = box ? null : notedMight(scenario, board, sleigh);
    const might = noted && noted.value > guess.value ? noted : guess;
    return { id, side, area, redoubt, might, box, ready: marking || markers > 0 };
  });
  return { forces, garrisons: board.garrisons.map((unit) => (unit === null ? 0 : stepsOf(unit))) };
}

export const forceAt = ({ forces }: Position, area: AreaId) => forces.find((force) => force.area === area);

/** The position without some forces, and with others. */
export function exchanged(
  { forces, garrisons }: Position,
  out: readonly (Force | undefined)[],
  into: readonly (Force | null)[],
): Position {
  const kept = forces.filter((force) => !out.includes(force));
  for (const force of into) if (force) kept.push(force);
  return { forces: kept, garrisons };
}
