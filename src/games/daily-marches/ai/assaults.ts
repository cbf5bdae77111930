import { at, sum } from '../../../engine/lists';
import { assaultsOf, commanded, grandAssaultOf, strongestFirst } from '../rules/assault';
import type { Attack, LeaderId } from '../rules/state';
import { FACES } from '../rules/straggling';
import { attackGain, fatigueCost, type Outlook } from './gains';
import { type Option, option } from './marches';

/** What an assault that goes in is worth, with the grand assault that could follow if that is better. */
function gainOf(outlook: Outlook, attack: Attack): number {
  const { scenario, board } = outlook;
  const alone = attackGain(outlook, board, attack);
  const grand = grandAssaultOf(scenario, board, attack);
  if (!grand) return alone;
  const approved = grand.approval === null ? 1 : (grand.approval - 1) / 6;
  const chance = (approved * sum(FACES, (die) => Math.min(1, commanded(grand.command, die)))) / 6;
  const attackers = [...attack.attackers, ...grand.stacks.slice(0, 2).flatMap(({ units }) => units)];
  return alone + chance * Math.max(0, attackGain(outlook, board, { ...attack, attackers }) - alone);
}

export function assaultOptions(outlook: Outlook, leader: LeaderId): Option[] {
  const { scenario, board, side, forces } = outlook;
  const { command } = at(scenario.leaders, leader);
  return assaultsOf(scenario, board, leader).map(({ target, units }) => {
    const named = strongestFirst(board, units);
    const gains = named.map((_, last) =>
      gainOf(outlook, { attackers: named.slice(0, last + 1), target, kind: 'assault', leader }),
    );
    const gain = sum(FACES, (die) => gains[Math.min(named.length, commanded(command, die)) - 1] ?? 0) / 6;
    const tiring = sum(forces[side], (force) =>
      units.includes(force.id) ? 0.1 + fatigueCost(outlook, force) : 0,
    );
    return option(gain - tiring, { type: 'assault', leader, units, target });
  });
}
