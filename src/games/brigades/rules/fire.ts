// One roll for all the fire at an area.
import { at, best, sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf, type Side } from '../../../engine/side';
import type { FireResult, Firer, Term } from './events';
import { entryOf } from './field';
import { type Aimed, batteryHit, fireOf } from './fire-points';
import { chargerOf, d10, damage, disorder, frontOf, type HalfTurn, lose, rollWith, tell } from './half-turn';
import { checkKeys } from './key-positions';
import { endanger, leadersIn } from './leaders';
import { isTwilight } from './sight';
import type { Unit } from './state';
import { coverOf, hasGround, isPrepared } from './terrain';

/** The least points for each addition to the die. */
export const FIRE_BANDS = [
  [32, 7],
  [24, 6],
  [17, 5],
  [12, 4],
  [8, 3],
  [5, 1],
  [3, 0],
  [1, -2],
] as const;
/** The least totals that disorder, and that cost 1, 2 and 3 stands. */
export const FIRE_TOTALS = [9, 12, 15, 17] as const;
const FULL_COVER = -2;
/** Fire of so many points has more effect on brigades that charge a prepared line. */
const MASSED = { points: 17, value: 3 };

export const pointsIn = (firers: readonly Firer[]) =>
  sum(firers, ({ units }) => sum(units, ({ points }) => points));

export function fireTerms(half: HalfTurn, area: AreaId, hit: Unit, firers: readonly Aimed[]): Term[] {
  const { scenario, state } = half;
  const { arm } = entryOf(half, hit);
  const points = pointsIn(firers);
  const shareOf = (counts: (firer: Aimed) => boolean) => pointsIn(firers.filter(counts)) / points;
  const terms: Term[] = [
    { name: 'fire-points', value: FIRE_BANDS.find(([least]) => points >= least)?.[1] ?? 0 },
  ];

  let cover: Term = { name: 'cover', value: 0 };
  const charger = chargerOf(half, hit);
  if (!charger) {
    cover = { name: 'cover', ...coverOf(scenario, area, arm, shareOf(({ sight }) => sight.faced) >= 0.5) };
    if (cover.value > FULL_COVER && firers.every(({ sight }) => sight.overTown))
      cover = { name: 'behind-town', value: FULL_COVER };
  }
  if (cover.value > FULL_COVER && isTwilight(scenario, state.turn) && shareOf(({ close }) => close) <= 0.5)
    cover = { name: 'twilight', value: FULL_COVER };
  if (cover.value < 0) terms.push(cover);
  if (charger && points >= MASSED.points && isPrepared(scenario, charger.target, enemyOf(state.side)))
    terms.push({ name: 'massed-fire', value: MASSED.value });
  if (hit.column || arm === 'cavalry' || half.moved.has(hit.id)) terms.push({ name: 'exposed', value: 1 });
  return terms;
}

/** `effect` is how many of the totals the roll reached. */
function suffer(
  half: HalfTurn,
  area: AreaId,
  hit: Unit,
  effect: number,
): { result: FireResult; lost: number } {
  if (effect === 0) return { result: 'nothing', lost: 0 };
  if (entryOf(half, hit).arm === 'guns') {
    hit.status = 'silenced';
    const lost = effect === 1 ? 0 : effect < FIRE_TOTALS.length ? damage(half, hit) : lose(half, hit, 1);
    return { result: lost > 0 ? 'destroyed' : effect === 1 ? 'silenced' : 'damaged', lost };
  }
  disorder(effect === 1 ? [hit] : frontOf(half, area));
  if (effect === 1) return { result: 'disordered', lost: 0 };
  const lost = lose(half, hit, effect - 1);
  half.shot[hit.id] = at(half.shot, hit.id) + lost;
  return { result: 'losses', lost };
}

/** The firer that gave most points. The defender's brigades in a sunken road never run low. */
function runLow(half: HalfTurn, firers: readonly Firer[]): Unit | null {
  const most = best(
    firers.flatMap(({ units }) => units),
    ({ points }) => points,
  );
  const unit = most && at(half.state.units, most.unit);
  if (!unit || unit.area === null) return null;
  if (
    entryOf(half, unit).side === half.scenario.defender &&
    hasGround(half.scenario, unit.area, 'sunken-road')
  )
    return null;
  unit.lowOnAmmunition = true;
  return unit;
}

export function fire(half: HalfTurn, side: Side): void {
  for (const [area, aimed] of fireOf(half, side)) {
    const points = Math.floor(pointsIn(aimed));
    const hit = at(half.brigades, area)[0] ?? batteryHit(half, area);
    if (points < 1 || !hit) continue;
    const roll = rollWith(d10(half, 'fire', area), fireTerms(half, area, hit, aimed));
    const leaders = roll.die === 10 ? leadersIn(half, enemyOf(side), area) : [];
    const runsLow = (roll.die === 10 ? runLow(half, aimed)?.id : null) ?? null;
    const outcome = suffer(half, area, hit, FIRE_TOTALS.filter((least) => roll.total >= least).length);
    if (half.log) {
      const firers = aimed.map(({ area, range, close, units }) => ({ area, range, close, units }));
      tell(half, side, { type: 'fire', area, firers, points, roll, unit: hit.id, runsLow, ...outcome });
    }
    for (const leader of leaders) endanger(half, enemyOf(side), leader, area);
    if (hit.stands === 0) checkKeys(half);
  }
}
