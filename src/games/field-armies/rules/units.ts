import { at, sum, timesIn } from '../../../engine/lists';

export const ARMS = ['infantry', 'cavalry', 'artillery'] as const;
export type Arm = (typeof ARMS)[number];

export const MOST_UNITS = 12;

/** Units of one arm and strength are alike, so a unit is just its kind: twice its arm, plus 1 if weakened. */
export type Unit = number;
export const KINDS: readonly Unit[] = [0, 1, 2, 3, 4, 5];

export const fullOf = (arm: Arm): Unit => ARMS.indexOf(arm) * 2;
export const weakenedOf = (arm: Arm): Unit => fullOf(arm) + 1;
export const armOf = (unit: Unit): Arm => at(ARMS, unit >> 1);
export const isWeakened = (unit: Unit) => unit % 2 === 1;

/** What a unit adds to a battlefield, which is also how many hits it can take. */
export const stepsOf = (unit: Unit) => (isWeakened(unit) ? 1 : 2);
export const stepsIn = (units: readonly Unit[]) => sum(units, stepsOf);

/** A bit for each arm that is present. */
export function armBits(units: readonly Unit[]): number {
  let arms = 0;
  for (const unit of units) arms |= 1 << (unit >> 1);
  return arms;
}

export function armsIn(units: readonly Unit[]): number {
  const arms = armBits(units);
  return (arms & 1) + ((arms >> 1) & 1) + (arms >> 2);
}

export function inOrder(units: readonly Unit[]): Unit[] {
  const sorted = units.slice();
  for (let next = 1; next < units.length; next++) {
    const unit = units[next] ?? 0;
    let place = next;
    for (let before; place > 0 && (before = sorted[place - 1] ?? 0) > unit; place--) sorted[place] = before;
    sorted[place] = unit;
  }
  return sorted;
}

/** What is left of a unit after so many hits: itself, its weakened self, or nothing. */
export const afterHits = (unit: Unit, hits: number): Unit | null =>
  hits < stepsOf(unit) ? unit + hits : null;

/** `struck` has a unit's position once for each hit on it. */
export function survivors(units: readonly Unit[], struck: readonly number[]): Unit[] {
  const left: Unit[] = [];
  units.forEach((unit, index) => {
    const after = afterHits(unit, timesIn(struck, index));
    if (after !== null) left.push(after);
  });
  return left;
}

/** The hits that cost least, as positions in `units`: spare arms go before the last of an arm, and steps before units. */
export function lightestHits(units: readonly Unit[], hits: number): number[] {
  const left: number[] = units.map(stepsOf);
  const ofArm = [0, 0, 0];
  for (const unit of units) ofArm[unit >> 1] = at(ofArm, unit >> 1) + 1;
  const taken: number[] = [];
  while (taken.length < hits) {
    let lightest = -1;
    let least = Infinity;
    units.forEach((unit, index) => {
      if (left[index] === 0) return;
      const harm = (left[index] === 2 ? 0 : 100) - at(ofArm, unit >> 1);
      if (harm >= least) return;
      lightest = index;
      least = harm;
    });
    if (lightest < 0) break;
    left[lightest] = at(left, lightest) - 1;
    const arm = at(units, lightest) >> 1;
    if (left[lightest] === 0) ofArm[arm] = at(ofArm, arm) - 1;
    taken.push(lightest);
  }
  return taken;
}
