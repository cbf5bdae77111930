import { sum } from '../../../engine/lists';
import { type AreaId, linkBetween } from '../../../engine/map';
import { enemyOf, type Side } from '../../../engine/side';
import { isBarred, isBlockaded } from './ground';
import { inForce, hasEffect } from './in-force';
import { inRegion, isFortification, type Scenario } from './scenario';
import { type Battlefield, type Board, sleighAt, type Term, type Way } from './state';
import { armsIn, isWeakened, type Unit } from './units';

export const WORKS = 4;
export const CROSSING = 4;
export const MOUNTAIN = 2;
const GUNBOATS = 7;
export const SIGNIFICANT = 4;
export const FULL_WEIGHT = 4;

export interface Assault {
  area: AreaId;
  from: AreaId;
  way: Way;
}

/** Every unit that fights, with the garrison last. */
export const fightingUnits = ({ units, garrison }: Battlefield): readonly Unit[] =>
  garrison === null ? units : [...units, garrison];

export const valueOf = (terms: readonly Term[]) => sum(terms, ({ value }) => value);
export const isSignificant = (margin: number) => Math.abs(margin) >= SIGNIFICANT;

export function unitTerms(units: readonly Unit[]): Term[] {
  const weakened = units.filter(isWeakened).length;
  const full = units.length - weakened;
  const arms = armsIn(units);
  const terms: Term[] = [
    { name: 'full', count: full, value: full * 2 },
    { name: 'weakened', count: weakened, value: weakened },
    { name: 'arms', count: arms, value: (arms - 1) * 2 },
  ];
  return terms.filter(({ value }) => value > 0);
}

/** What the ground and the cards give one side in an attack by `attacker`: all of it known beforehand. */
export function groundTerms(
  scenario: Scenario,
  board: Board,
  assault: Assault,
  attacker: Side,
  side: Side,
): Term[] {
  const role = side === attacker ? 'attack' : 'defence';
  const cards = inForce(board, side, 'battle')
    .filter((effect) => (effect.role ?? role) === role && inRegion(scenario, effect.region, assault.area))
    .map(({ by }): Term => ({ name: 'card', value: by }));
  return side === attacker ? cards : [...defences(scenario, board, assault, enemyOf(attacker)), ...cards];
}

/** What the navy adds to a Union garrison that it can reach. */
export function gunboatsFor({ map }: Scenario, defender: Side, area: AreaId): number {
  return defender === 'union' && (map.areas[area]?.port || map.reaches[area]?.length) ? GUNBOATS : 0;
}

function defences(scenario: Scenario, board: Board, { area, from, way }: Assault, side: Side): Term[] {
  const terms: Term[] = [];
  if (isFortification(scenario, area)) terms.push({ name: 'fortification', value: WORKS });
  else if (sleighAt(board, area)?.redoubt) terms.push({ name: 'redoubt', value: WORKS });
  const gunboats = board.garrisons[area] === null ? 0 : gunboatsFor(scenario, side, area);
  if (gunboats > 0) terms.push({ name: 'gunboats', value: gunboats });

  const link = way === 'foot' ? linkBetween(scenario.map, from, area) : undefined;
  if (!link || link.river) {
    const barred = link
      ? isBarred(scenario, board, side, link)
      : (way === 'river' && hasEffect(board, side, 'river-barred')) || isBlockaded(board, side, area);
    terms.push(
      barred ? { name: 'crossing', value: 0, cancelled: CROSSING } : { name: 'crossing', value: CROSSING },
    );
  }
  if (link?.mountain) terms.push({ name: 'mountain', value: MOUNTAIN });
  return terms;
}

/** The hits that each side takes when the winner has so many units, and each can bear so many. */
export function hitsFor(margin: number, winnerUnits: number, bears: { winner: number; loser: number }) {
  const dealt = Math.min(margin, bears.loser, winnerUnits < FULL_WEIGHT ? winnerUnits : Infinity);
  return { loser: dealt, winner: Math.min(Math.floor(dealt / 2), bears.winner) };
}
