import type { Action } from '../rules/actions';
import { depotsOf } from '../rules/depots';
import { redoubtCost, redoubtSites } from '../rules/spending';
import { exchanged } from './position';
import { RP } from './prospect';
import type { Staff } from './staff';

/** RP that the depots and a move or two will need. */
const KEPT_BACK = 3;

export function redoubt(staff: Staff): Action {
  const { scenario, board, side } = staff.survey;
  const { position } = staff;
  const cost = redoubtCost(board, side);
  const spare = board.accounts[side].left - depotsOf(board, side).length / 2 - KEPT_BACK;
  if (cost > 0 && spare < cost) return { type: 'pass' };
  const sites = redoubtSites(scenario, board, side);
  const before = staff.appraise(position);
  const site = staff
    .own()
    .filter(({ area }) => sites.includes(area))
    .map((force) => ({
      force,
      gain: staff.appraise(exchanged(position, [force], [{ ...force, redoubt: true }])) - before,
    }))
    .filter(({ gain }) => gain >= cost * RP * 0.75)
    .sort((a, b) => b.gain - a.gain)
    // An army with better things to do would only leave it behind.
    .find(
      ({ force, gain }) =>
        cost === 0 || gain > (staff.proposals(position, force, spare + 1, RP)[0]?.gain ?? 0),
    );
  return site ? { type: 'redoubt', area: site.force.area } : { type: 'pass' };
}
