// What happens when enemies are in one area: who attacks, who stands, and who is shut in.
import type { AreaId } from '../../../engine/map';
import { type BySide, bySide, enemyOf, type Side, SIDES } from '../../../engine/side';
import { worksOf } from './battle-terms';
import type { EventOf } from './events';
import { commanderOf, drillOf, endOrder, forcesAt, isGarrison, leadingForce, menIn, routeOf } from './forces';
import { habitsOf, noteChoice } from './generals';
import { glimpse, meet } from './intelligence';
import { cameFrom, refugeOf, retreat, wayBack } from './retreats';
import { holderOf } from './scenario';
import type { Force } from './state';
import { departmentsOf, tellAll, type Umpire } from './umpire';

type Outcome = EventOf<'contact'>['outcome'];

/** By the stance of the senior, who at discretion sees the true numbers. */
function isWilling(
  umpire: Umpire,
  forces: readonly Force[],
  to: 'attack' | 'stand',
  own: number,
  enemy: number,
): boolean {
  const leading = leadingForce(forces);
  if (!leading || isGarrison(leading)) return to === 'stand';
  if (leading.stance !== 'discretion')
    return leading.stance === 'attack' || (leading.stance === 'hold' && to === 'stand');
  const [need, against] = habitsOf(leading)[to];
  noteChoice(umpire, leading);
  return own * against >= enemy * need;
}

function report(
  umpire: Umpire,
  area: AreaId,
  day: number,
  attacker: Side,
  sides: BySide<readonly Force[]>,
  outcome: Outcome,
) {
  const generals = bySide((side) => {
    const leading = leadingForce(sides[side]);
    return (leading && commanderOf(leading)?.name) ?? null;
  });
  const men = bySide((side) => menIn(sides[side]));
  const from = [...new Set(cameFrom(sides[attacker].filter(({ arrived }) => arrived === day)))];
  const told = departmentsOf([...sides.union, ...sides.confederate]);
  tellAll(umpire, attacker, told, { type: 'contact', area, day, from, men, generals, outcome });
}

const shutIn = (force: Force) => Object.assign(force, { besieged: true, back: null, fallingBack: false });

/** `deciders` are those of the attackers whose senior decides. Returns what came of it, having moved only the defenders. */
function confront(
  umpire: Umpire,
  area: AreaId,
  day: number,
  attacker: Side,
  deciders: readonly Force[],
  quiet = false,
): Outcome {
  const { scenario, state } = umpire;
  const sides = bySide((side) => forcesAt(state, area, side));
  const [attackers, defenders] = [sides[attacker], sides[enemyOf(attacker)]];
  const isFort = worksOf(scenario, state, area, defenders) === 'fort';
  const [men, defending] = [menIn(attackers), menIn(defenders) * (isFort ? 2 : 1)];
  const attacks = isWilling(umpire, deciders, 'attack', men, defending);
  const isShut = defenders.some(({ besieged }) => besieged);
  const invests = isFort && !isShut && men > menIn(defenders) && leadingForce(deciders)?.stance !== 'avoid';
  if (!attacks && !invests) {
    if (!quiet) report(umpire, area, day, attacker, sides, 'stayed-back');
    return 'stayed-back';
  }

  const leading = leadingForce(defenders);
  const isFree = !isShut && defenders.every((force) => !force.retreated && drillOf(force) === 0);
  // An enemy who has left an area today may yet be turned back into it.
  const arriving = state.forces.filter(({ side, arrived }) => side === attacker && arrived === day);
  const barred = cameFrom([...attackers, ...arriving]);
  const refuge = leading && isFree ? refugeOf(umpire, leading, barred) : undefined;
  const stands = refuge === undefined || isWilling(umpire, defenders, 'stand', defending, men);
  const outcome = !stands ? 'gave-way' : attacks ? 'battle' : 'invested';
  report(umpire, area, day, attacker, sides, outcome);
  if (!stands) {
    for (const force of defenders) retreat(umpire, force, refuge, day, false);
    for (const force of attackers) force.besieged = false;
    meet(umpire, departmentsOf(attackers), area, []);
    glimpse(umpire, departmentsOf(attackers), defenders);
    meet(umpire, departmentsOf(defenders), area, attackers);
  } else if (attacks) state.contacts = [...state.contacts, { area, day, attacker }];
  else {
    for (const force of [...attackers, ...defenders]) endOrder(force);
    defenders.forEach(shutIn);
  }
  return outcome;
}

const isStaying = (force: Force) => routeOf(force).length === 0;

export const isPinned = ({ state }: Umpire, area: AreaId) =>
  state.contacts.some((contact) => contact.area === area);

/** Settles an area that some have reached today. Returns those who stay back, and must be put where they came from. */
export function settleArrivals(
  umpire: Umpire,
  area: AreaId,
  day: number,
  arrivals: readonly Force[],
): Force[] {
  const { scenario, state } = umpire;
  const sides = bySide((side) => forcesAt(state, area, side));
  if (isPinned(umpire, area) || SIDES.some((side) => sides[side].length === 0)) return [];
  const came = bySide((side) => sides[side].filter((force) => arrivals.includes(force)));
  const shut = SIDES.find((side) => sides[side].some(({ besieged }) => besieged));
  if (shut && came[shut].length === 0) {
    // More besiegers may make an assault worth trying. Others may march past.
    if (came[enemyOf(shut)].some(isStaying))
      confront(umpire, area, day, enemyOf(shut), sides[enemyOf(shut)].filter(isStaying), true);
    return [];
  }
  const resident = SIDES.find((side) => came[side].length < sides[side].length);
  const attacker = shut ?? enemyOf(resident ?? holderOf(scenario, state.board, area) ?? 'confederate');
  if (confront(umpire, area, day, attacker, came[attacker]) !== 'stayed-back') return [];
  meet(umpire, departmentsOf(came[attacker]), area, sides[enemyOf(attacker)]);
  glimpse(umpire, departmentsOf(sides[enemyOf(attacker)]), came[attacker], ({ back }) => back?.to ?? area);
  return came[attacker];
}

/** On the first day the besieged who are ordered out attack, or else the besiegers may assault. */
export function pressSieges(umpire: Umpire): void {
  const { state } = umpire;
  const sieges = new Map(
    state.forces.filter(({ besieged }) => besieged).map(({ area, side }) => [area, side]),
  );
  for (const [area, side] of sieges) {
    const sallying = forcesAt(state, area, side).filter((force) => !isStaying(force) && drillOf(force) === 0);
    if (sallying.length > 0 && confront(umpire, area, 1, side, sallying) !== 'stayed-back') continue;
    for (const force of sallying) endOrder(force);
    const staying = forcesAt(state, area, enemyOf(side)).filter(isStaying);
    if (staying.length > 0) confront(umpire, area, 1, enemyOf(side), staying, true);
  }
}

/** Besiegers who no longer outnumber a garrison draw off, if they can. */
export function liftSieges(umpire: Umpire, day: number): void {
  const { state } = umpire;
  for (const { area, side, besieged } of state.forces) {
    if (!besieged || isPinned(umpire, area)) continue;
    const [inside, outside] = [forcesAt(state, area, side), forcesAt(state, area, enemyOf(side))];
    if (menIn(outside) > menIn(inside) || outside.some((force) => wayBack(umpire, force) === undefined)) {
      // With any who were turned back into the place as it was invested.
      inside.forEach(shutIn);
      continue;
    }
    for (const force of outside) retreat(umpire, force, wayBack(umpire, force) ?? area, day, false);
    for (const force of inside) force.besieged = false;
  }
}
