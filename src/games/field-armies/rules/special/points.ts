// Scoring by points, which are kept once they are earned.
import { sum } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import { enemyOf, type Side } from '../../../../engine/side';
import { type Game, tell } from '../game';
import { homeOf, type Scenario } from '../scenario';
import { battleOf, type Board, type Earning, sideOf } from '../state';
import { ruleOf } from './entries';

export function earn(game: Game, earning: Omit<Earning, 'turn'>): void {
  const { scenario, board } = game;
  if (earning.points === 0 || !ruleOf(scenario, 'points')) return;
  board.earnings = [...(board.earnings ?? []), { ...earning, turn: board.turn }];
  tell(game, { type: 'earned', ...earning });
}

export function pointsOf(scenario: Scenario, { earnings = [] }: Board, side: Side): number {
  const start = ruleOf(scenario, 'points')?.start[side] ?? 0;
  return start + sum(earnings, (each) => (each.side === side ? each.points : 0));
}

/** A city that begins in enemy hands has changed them once, for no points. */
function timesTaken(scenario: Scenario, board: Board, area: AreaId): number {
  const home = homeOf(scenario, board, area);
  const taken = sum(board.earnings ?? [], (each) => Number(each.source === 'city' && each.area === area));
  if (home === null) return taken;
  const { depots, garrisons, holds } = scenario.sides[enemyOf(home)];
  const camped = scenario.armies.some((army) => army.area === area && army.side !== home);
  return taken + Number(camped || [depots, garrisons, holds].some((areas) => areas.includes(area)));
}

/** What a city is worth to whoever takes it next. By points, each capture halves that, rounding up. */
export function cityValue(scenario: Scenario, board: Board, area: AreaId): number | undefined {
  const vp = scenario.cities.get(area);
  return vp && ruleOf(scenario, 'points') ? Math.ceil(vp / 2 ** timesTaken(scenario, board, area)) : vp;
}

/** As a turn ends, so that marching through a city earns nothing. */
export function scoreCities(game: Game): void {
  const { scenario, board } = game;
  if (!ruleOf(scenario, 'points')) return;
  for (const area of scenario.cities.keys()) {
    const [side, home] = [board.control[area], homeOf(scenario, board, area)];
    if (!side || (side === home) === (timesTaken(scenario, board, area) % 2 === 0)) continue;
    earn(game, { side, source: 'city', area, points: cityValue(scenario, board, area) ?? 0 });
  }
}

/** A point for each thousand men lost in all, and more if the loser lost 2, 3 or 4 for each of the winner's. */
export function battlePoints(winnerLost: number, loserLost: number): number {
  const ratio = loserLost / winnerLost;
  const factor = ratio >= 4 ? 3 : ratio >= 3 ? 2 : ratio >= 2 ? 1.5 : 1;
  return Math.round(Math.round((winnerLost + loserLost) / 1000) * factor);
}

export function scoreBattle(game: Game): void {
  const rule = ruleOf(game.scenario, 'points');
  const { area, attacker, margin, fields, prisoners = 0 } = battleOf(game.board);
  if (!rule || !margin || !fields) return;
  const side = margin > 0 ? sideOf(attacker) : enemyOf(sideOf(attacker));
  const [own, enemy] = [fields[side].hits, fields[enemyOf(side)].hits + prisoners];
  earn(game, {
    side,
    source: 'battle',
    area,
    points: battlePoints(own * rule.menPerHit, enemy * rule.menPerHit),
  });
}
