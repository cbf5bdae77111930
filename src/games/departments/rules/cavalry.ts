// Clashes of cavalry, and raids.
import { at, best } from '../../../engine/lists';
import { type AreaId, distancesFrom } from '../../../engine/map';
import { bySide, enemyOf } from '../../../engine/side';
import { burnDepots } from './control';
import type { Clash } from './events';
import {
  commanderOf,
  endOrder,
  experienceAmong,
  experienceOf,
  forcesAt,
  hasTroops,
  leadingForce,
  menIn,
  menOf,
  shareOf,
  takeLosses,
  whoIs,
} from './forces';
import { scout } from './intelligence';
import { surrender } from './retreats';
import { RAID_MILES, raidMilesFrom } from './routes';
import { hasRail, holderOf, homeOf } from './scenario';
import type { Force } from './state';
import { departmentsOf, removeEmpty, tell, tellAll, type Umpire } from './umpire';
import { RUINED, setDamage } from './works';

export const CLASHES_BEFORE_REST = 3;
/** The raiders who do double damage, and the men who keep a depot from them. */
export const LARGE_RAID = 3000;
export const DEPOT_GUARD = 3000;
const BEATEN_PERCENT = 20;

/** What some forces in one area add to their die in a clash. */
export function clashTerm(riders: readonly Force[], withInfantry: boolean): number {
  const troopers = riders.flatMap(({ brigades }) => brigades.filter(({ arm }) => arm === 'cavalry'));
  const leading = leadingForce(riders);
  const general = leading && commanderOf(leading);
  const size = Math.min(4, Math.floor(menIn(riders, 'cavalry') / 1000));
  return size + experienceAmong(troopers) + (general ? experienceOf(general) : 0) + Number(withInfantry);
}

export function rollClash({ state, dice }: Umpire, riders: readonly Force[]): Clash {
  const { area, side, away } = at(riders, 0);
  const die = dice.roll();
  return {
    die,
    total: die + clashTerm(riders, away === 0 && menIn(forcesAt(state, area, side), 'infantry') > 0),
  };
}

export const raidTurns = (miles: number) => (miles > RAID_MILES.oneTurn ? 2 : 1);

export function sendRaiders(umpire: Umpire): void {
  for (const force of umpire.state.forces) {
    const { order, area } = force;
    if (order?.kind !== 'raid' || force.away > 0) continue;
    const turns = raidTurns(raidMilesFrom(umpire.scenario, area, umpire.state.board).get(order.target) ?? 0);
    Object.assign(force, { away: turns, moved: true, fieldworks: false, back: null });
    tell(umpire, force.department, {
      type: 'left-to-raid',
      who: whoIs(force),
      area,
      target: order.target,
      turns,
    });
  }
}

/** Returns the depots that it burns. */
function strike(umpire: Umpire, raider: Force, area: AreaId): number {
  const { scenario, state } = umpire;
  const { board } = state;
  const { side } = raider;
  const enemy = enemyOf(side);
  const near = state.forces.filter(
    (force) =>
      force.side === enemy &&
      force.away === 0 &&
      force.resists &&
      !force.besieged &&
      menOf(force, 'cavalry') > 0 &&
      at(distancesFrom(scenario.map, area), force.area) <= 1,
  );
  const resisting = best(near, (force) => menOf(force, 'cavalry'));
  const pair = resisting && [rollClash(umpire, [raider]), rollClash(umpire, [resisting])];
  const rolls = pair ? bySide((each) => at(pair, each === side ? 0 : 1)) : null;
  const wins = !rolls || rolls[side].total > rolls[enemy].total;
  const lost = wins ? 0 : shareOf(menOf(raider), BEATEN_PERCENT);
  const most = homeOf(scenario, board, area) === 'union' ? RUINED - 1 : RUINED;
  const blow = wins && hasRail(scenario, area) ? (menOf(raider) >= LARGE_RAID ? 2 : 1) : 0;
  const damage = Math.max(0, Math.min(blow, most - at(board.damage, area)));
  const guards = forcesAt(state, area, enemy);
  const depots = wins && menIn(guards) < DEPOT_GUARD ? burnDepots(umpire, area, enemy) : 0;
  const told = [
    ...departmentsOf([raider, ...(resisting ? [resisting] : []), ...guards]),
    board.control[area] ?? raider.department,
  ];
  const general = commanderOf(raider)?.name ?? null;
  tellAll(umpire, side, told, { type: 'raided', area, general, rolls, lost, damage, burnt: depots > 0 });
  if (damage > 0) setDamage(umpire, area, at(board.damage, area) + damage);
  if (wins) scout(umpire, [raider.department], area, guards, menOf(raider));
  takeLosses([raider], lost);
  return depots;
}

/** Returns the depots that each side has burnt. */
export function playRaids(umpire: Umpire) {
  const { scenario, state } = umpire;
  const burnt = bySide(() => 0);
  for (const force of state.forces.filter(({ away }) => away > 0)) {
    const { side, order } = force;
    if (order?.kind === 'raid') burnt[side] += strike(umpire, force, order.target);
    endOrder(force);
    force.moved = true;
    if (force.away > 1) {
      force.away -= 1;
      continue;
    }
    const away = distancesFrom(scenario.map, force.area);
    const friendly = [...away.keys()].filter(
      (area) => holderOf(scenario, state.board, area) === side && !hasTroops(state, area, enemyOf(side)),
    );
    const area = best(friendly, (each) => -at(away, each));
    if (area === undefined)
      state.losses = { ...state.losses, [side]: state.losses[side] + surrender(umpire, force) };
    else
      tell(umpire, force.department, {
        type: 'returned',
        who: whoIs(Object.assign(force, { area, away: 0 })),
        area,
      });
  }
  removeEmpty(umpire);
  return burnt;
}
