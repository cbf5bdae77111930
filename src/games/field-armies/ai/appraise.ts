// What a position is worth to the side that is thinking, in VP.
import { type AreaId, distancesFrom } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import { trackOf } from '../rules/scenario';
import { type Field, fieldOf, guardOf } from './field';
import { promiseOf } from './might';
import type { Force, Position } from './position';
import { DREAD, famine, gainFrom, type Prospect, prospectOf, worksOf } from './prospect';
import { lureAt, type Survey } from './survey';

export type Appraiser = (position: Position) => number;

// The weights were fitted by self-play.
/** The share that counts of an army's next move: one's own, and the enemy's this turn or next. */
const HOPE = { moving: 0.32, mustering: 0.5 };
const FEAR = { now: 0.95, next: 0.48, siege: 0.3 };
/** In steps: one that is left in the box, and one in a garrison. */
const STEPS = { reserve: 0.8, garrison: 0.85 };
/** The share that counts of a threat for which the greater ones leave no RP. */
const UNAFFORDABLE = 0.35;
const CONCENTRATION = 0.045;

type Stake = Pick<Prospect, 'target' | 'gain' | 'rp'>;

/** Appraises positions that are `base` with a few forces changed, or added: most armies keep their prospects. */
export function appraiser(survey: Survey, base: Position): Appraiser {
  const { scenario, side } = survey;
  const purse = survey.board.accounts[enemyOf(side)].left;
  const baseField = fieldOf(scenario.map, base);
  const reachOf = (force: Force) =>
    survey.reach[force.side][force.ready && force.side !== side ? 'now' : 'next'];
  const outlooks = new Map(
    base.forces.map((force) => [force, outlookOf(survey, baseField, force, reachOf(force))]),
  );

  return (position) => {
    const field = fieldOf(scenario.map, position);
    const newcomers = position.forces.filter((force) => !outlooks.has(force));
    const hopes: Stake[] = [];
    const fears: Stake[] = [];
    let value = citiesIn(survey, field);
    for (const force of position.forces) {
      const own = force.side === side;
      value += own ? strengthOf(survey, force) : -strengthOf(survey, force);
      const reach = reachOf(force);
      if (reach <= 0) continue;
      const { target, gain, rp } =
        outlooks.get(force)?.(field, newcomers) ?? prospectOf(survey, field, force, reach);
      if (gain <= 0) continue;
      if (own)
        hopes.push({
          target,
          rp: 0,
          gain:
            gain * (survey.board.phase === 'reinforcements' ? HOPE.mustering : HOPE.moving * survey.ambition),
        });
      else
        fears.push({ target, gain: gain * (force.ready ? FEAR.now : FEAR.next), rp: force.ready ? rp : 0 });
    }
    return (
      value + together(hopes, 0) - (together(fears, purse) + siege(survey, field)) * survey.temper.caution
    );
  };
}

/** A force's prospect in later fields, or null where it must be worked out afresh. */
function outlookOf(survey: Survey, base: Field, force: Force, reach: number) {
  const { map } = survey.scenario;
  const ways: ({ rp: number; obstacle: number } | undefined)[] = [];
  const known = prospectOf(survey, base, force, reach, (area, rp, obstacle) => {
    if (obstacle < (ways[area]?.obstacle ?? Infinity)) ways[area] = { rp, obstacle };
  });
  const { target } = known;
  const [fromStart, fromTarget] = [distancesFrom(map, force.area), distancesFrom(map, target)];
  const blocks = (area: AreaId) =>
    known.gain > 0 &&
    (known.afloat
      ? !!ways[area] && !!map.reaches[area]?.length
      : (fromStart[area] ?? 0) + (fromTarget[area] ?? 0) <= known.rp + 2);

  return (field: Field, newcomers: readonly Force[]): Stake | null => {
    if (
      field.standing[target] !== base.standing[target] ||
      field.garrisons[target] !== base.garrisons[target]
    )
      return null;
    let stake: Stake = known;
    for (const { side, area } of newcomers) {
      if (side === force.side) continue;
      if (blocks(area)) return null;
      const way = ways[area];
      if (!way) continue;
      const gain = gainFrom(survey, field, force, area, way.rp, way.obstacle);
      if (gain > stake.gain) stake = { target: area, gain, rp: way.rp };
    }
    return stake;
  };
}

/** The cities as they would stand at the end of the turn, and their garrisons. */
export function citiesIn(survey: Survey, field: Field): number {
  const { scenario, side, home, worth, step } = survey;
  let value = 0;
  for (const area of scenario.cities.keys()) {
    const guard = guardOf(survey, field, area);
    if (!guard) continue;
    const held =
      (guard === home[area] ? 0 : (worth[area] ?? 0)) + (field.garrisons[area] ?? 0) * step * STEPS.garrison;
    value += guard === side ? held : -held;
  }
  return value;
}

function strengthOf(survey: Survey, { side, area, might }: Force): number {
  const { units, steps, commanders, value, bears } = might;
  // One strong battlefield beats two middling ones. A wide span and spare commanders will be of use later.
  const promise = promiseOf(might);
  const worth =
    bears +
    (steps - bears) * STEPS.reserve +
    promise * promise * CONCENTRATION * survey.horizon +
    Math.min(commanders, units, 4) * 0.05;
  const placed = side === survey.side ? lureAt(survey, area, value) * (0.05 + value / 27) - survey.upkeep : 0;
  return worth * survey.step + placed - famine(survey, side, area, might);
}

/** The capital is also in danger from an army that needs two moves to get at it. */
function siege(survey: Survey, field: Field): number {
  const { forces, standing, garrisons } = field;
  const { scenario, side, home, worth, reach } = survey;
  const { capital } = scenario;
  if (capital === null || home[capital] !== side || reach[side].next === 0) return 0;
  const away = distancesFrom(scenario.map, capital);
  // A spring's combat experience will make his raw units stronger before he comes.
  const growth = trackOf(scenario, survey.board.turn, enemyOf(side)).upgrades > 0 ? 1.35 : 1;
  let [attack, defence] = [0, 0];
  for (const { side: owner, area, might } of forces) {
    const gap = away[area] ?? Infinity;
    if (owner !== side) attack = Math.max(attack, might.value * growth - Math.max(gap - 2, 0) * 2);
    else defence = Math.max(defence, might.value - gap * 4.5);
  }
  if (attack <= 0 || (standing[capital]?.side ?? side) !== side) return 0;
  const edge = DREAD + attack - defence - (garrisons[capital] ?? 0) - worksOf(scenario, side, capital, field);
  return ((worth[capital] ?? 0) * FEAR.siege) / (1 + Math.exp(-edge / 4));
}

/** There are not RP for every army's best move, and a place falls only once. */
function together(prospects: Stake[], purse: number): number {
  prospects.sort((a, b) => b.gain - a.gain);
  let [total, share] = [0, 1];
  prospects.forEach(({ target, gain, rp }, rank) => {
    const repeated = prospects.findIndex((other) => other.target === target) < rank;
    total += gain * share * (repeated ? 0.4 : 1) * (rp > purse ? UNAFFORDABLE : 1);
    if (rp <= purse) purse -= rp;
    share *= 0.9;
  });
  return total;
}
