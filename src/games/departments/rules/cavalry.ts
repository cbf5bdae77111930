// Raids, scouting and the vedette line.
import { at, best } from '../../../engine/lists';
import { type AreaId, distancesFrom } from '../../../engine/map';
import { bySide, enemyOf, type Side, SIDES } from '../../../engine/side';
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
import { meet, note, scout, SCOUTS } from './intelligence';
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

function rollClash({ state, dice }: Umpire, riders: readonly Force[]): Clash {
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
    const turns = raidTurns(raidMilesFrom(umpire.scenario, area).get(order.target) ?? 0);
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
  const isEnemy = holderOf(scenario, board, area) === enemy;
  const lost = wins ? 0 : shareOf(menOf(raider), BEATEN_PERCENT);
  const most = homeOf(scenario, board, area) === 'union' ? RUINED - 1 : RUINED;
  const blow = wins && isEnemy && hasRail(scenario, area) ? (menOf(raider) >= LARGE_RAID ? 2 : 1) : 0;
  const damage = Math.max(0, Math.min(blow, most - at(board.damage, area)));
  const guards = forcesAt(state, area, enemy);
  const depots = wins && menIn(guards) < DEPOT_GUARD ? burnDepots(umpire, area, enemy) : 0;
  const told = [
    ...departmentsOf([raider, ...(resisting ? [resisting] : []), ...guards]),
    ...(isEnemy ? [board.control[area] ?? 0] : []),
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

const isRiding = (force: Force) =>
  force.away === 0 && !force.besieged && force.clashes < CLASHES_BEFORE_REST && menOf(force, 'cavalry') > 0;

/** Everybody sees his own area. A squadron can tell only that troops are there. */
function lookAround(umpire: Umpire): void {
  const { state } = umpire;
  for (const { area, side, department, away } of state.forces)
    if (away === 0) meet(umpire, [department], area, forcesAt(state, area, enemyOf(side)));
  for (const { area, side, department } of state.squadrons)
    note(umpire, [department], area, hasTroops(state, area, enemyOf(side)) ? null : 0);
}

export function playScouting(umpire: Umpire): void {
  const { scenario, state } = umpire;
  const riders = bySide(() => new Map<AreaId, Force[]>());
  for (const force of state.forces.filter(isRiding))
    riders[force.side].set(force.area, [...(riders[force.side].get(force.area) ?? []), force]);
  const clashed = new Set<Force>();
  const look = (side: Side, own: readonly Force[], area: AreaId) =>
    scout(umpire, departmentsOf(own), area, forcesAt(state, area, enemyOf(side)), menIn(own, 'cavalry'));
  for (const side of SIDES)
    for (const [area, own] of riders[side])
      for (const facing of at(scenario.map.roads, area)) {
        const screen = riders[enemyOf(side)].get(facing);
        if (!screen) look(side, own, facing);
        // Each pair of areas clashes once, and the Union's die is rolled first.
        if (!screen || side !== 'union') continue;
        const sides = {
          union: { forces: own, area, facing },
          confederate: { forces: screen, area: facing, facing: area },
        };
        const rolls = bySide((each) => rollClash(umpire, sides[each].forces));
        for (const each of SIDES) {
          const { forces, ...places } = sides[each];
          const won = rolls[each].total > rolls[enemyOf(each)].total;
          for (const force of forces) clashed.add(force);
          for (const id of departmentsOf(forces))
            tell(umpire, id, { type: 'vedettes', ...places, own: rolls[each], won });
          if (won && menIn(forces, 'cavalry') >= SCOUTS.presence) look(each, forces, places.facing);
          else note(umpire, departmentsOf(forces), places.facing, null);
        }
      }
  for (const force of state.forces) force.clashes = clashed.has(force) ? force.clashes + 1 : 0;
  lookAround(umpire);
  for (const { id, sightings } of state.departments)
    for (const sighting of sightings)
      if (sighting.turn > state.turn && (sighting.men !== 0 || sighting.ships.length > 0))
        tell(umpire, id, { type: 'sighted', area: sighting.area, sighting });
}
