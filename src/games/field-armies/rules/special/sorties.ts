// Which raids and cruises a marker can buy.
import type { Action, ActionOf, Refusal } from '../actions';
import type { Scenario } from '../scenario';
import { boxIn, type Sleigh, sleighOf, type View } from '../state';
import { cavalryIn, RAID_RP, raidSites } from './cavalry';
import { cruisesOf, STEAM_RP } from './flotillas';

export function sortieRefusal(
  scenario: Scenario,
  { board, own }: View,
  action: ActionOf<'cavalry-raid' | 'steam'>,
): Refusal | null {
  const { left } = board.accounts[board.active];
  if (action.type === 'steam') {
    if (!cruisesOf(scenario, board, board.active).some((path) => path.at(-1) === action.area))
      return 'no-cruise';
    return left < STEAM_RP ? 'not-enough-rp' : null;
  }
  if (!own) return 'needs-boxes';
  if (cavalryIn(boxIn(own, action.army)) === 0) return 'needs-cavalry';
  if (!raidSites(scenario, board, sleighOf(board, action.army)).includes(action.area))
    return 'nothing-to-raid';
  return left < RAID_RP ? 'not-enough-rp' : null;
}

export function sortiesOf(scenario: Scenario, { board, own }: View, sleigh: Sleigh): Action[] {
  const { id: army, side } = sleigh;
  const { left } = board.accounts[side];
  const raids =
    own && left >= RAID_RP && cavalryIn(boxIn(own, army)) > 0 ? raidSites(scenario, board, sleigh) : [];
  const landings = left >= STEAM_RP ? cruisesOf(scenario, board, side).flatMap((path) => path.slice(-1)) : [];
  return [
    ...raids.map((area): Action => ({ type: 'cavalry-raid', army, area })),
    ...landings.map((area): Action => ({ type: 'steam', army, area })),
  ];
}
