// What a plan is for, as far as every game has it in common.
import { best } from './lists';
import { type AreaId, distancesFrom, type GameMap } from './map';
import type { Odds } from './odds';

/** A place that scores, and whether the planner holds it. */
export interface Stake {
  area: AreaId;
  vp: number;
  eachTurn?: boolean;
  held: boolean;
}

export interface Aim {
  kind:
    | 'takes'
    | 'supplied'
    | 'attacks'
    | 'holds'
    | 'threatens'
    | 'covers'
    | 'nears'
    | 'returns'
    | 'scouts'
    | 'leaves';
  area: AreaId;
  vp: number;
  eachTurn?: boolean;
  /** Whether it digs in there. */
  digs?: boolean;
  /** The planner's chances in the battle there, against each enemy that is likely. They are dear to reckon. */
  chances?: () => number[];
  /** The chances are worked out and not sampled, so they are not rounded. */
  exact?: boolean;
}

export const chancesOf = (odds: readonly Odds[], attacking: boolean) =>
  odds.map(({ attackerWins }) => (attacking ? attackerWins : 1 - attackerWins));

export const aimAt = (kind: Aim['kind'], stakes: readonly Stake[], area: AreaId): Aim => {
  const { vp = 0, eachTurn } = stakes.find((stake) => stake.area === area) ?? {};
  return { kind, area, vp, eachTurn };
};

/** For a march that meets no enemy: the nearest stake that it comes closer to, of those the richest. */
export function aimOfMarch(map: GameMap, stakes: readonly Stake[], from: AreaId, to: AreaId): Aim[] {
  const [before, after] = [distancesFrom(map, from), distancesFrom(map, to)];
  const away = ({ area }: Stake) => after[area] ?? Infinity;
  const nearer = stakes.filter((stake) => away(stake) < (before[stake.area] ?? 0));
  const stake = best(nearer, (each) => each.vp / 100 - away(each));
  if (!stake) return [];
  const [held, enemy] = NEARNESS[Math.min(away(stake), 3)] ?? NEARNESS[0];
  return [aimAt(stake.held ? held : enemy, stakes, stake.area)];
}

/** By the links that are left: what a march does for the planner's own stake, and to the enemy's. */
const NEARNESS = [
  ['holds', 'takes'],
  ['covers', 'threatens'],
  ['covers', 'threatens'],
  ['returns', 'nears'],
] as const;
