// Each side's gunboats: one flotilla, in plain view.
import { type AreaId, extended } from '../../../../engine/map';
import { bySide, enemyOf, type Side } from '../../../../engine/side';
import type { ActionOf } from '../actions';
import { seasonOf } from '../calendar';
import { type Game, spend, tell } from '../game';
import { useMarker } from '../movement';
import { isFortification, type Scenario } from '../scenario';
import type { Board, Flotilla } from '../state';
import { ruleOf } from './entries';
import { earn } from './points';

export const STEAM_RP = 1;
export const STEAM_REACHES = 8;

/** The way to each landing that a side's flotilla can reach. It stops short of an enemy fort, and at enemy gunboats. */
export function cruisesOf(scenario: Scenario, board: Board, side: Side): (readonly AreaId[])[] {
  const [own, enemy] = [board.flotillas?.[side], board.flotillas?.[enemyOf(side)]];
  if (!own) return [];
  const isOpen = (area: AreaId) =>
    board.control[area] === side || (board.control[area] !== null && !isFortification(scenario, area));
  const reached = new Set([own.area]);
  const paths: (readonly AreaId[])[] = [[own.area]];
  for (const path of paths) {
    const from = path.at(-1) ?? own.area;
    if (path.length > STEAM_REACHES || from === enemy?.area) continue;
    for (const to of scenario.map.reaches[from] ?? []) {
      if (reached.has(to)) continue;
      reached.add(to);
      // The river past neutral Kentucky is free to all, but its landings are not.
      if (isOpen(to) || board.control[to] === null) paths.push(extended(path, to));
    }
  }
  return paths.slice(1).filter((path) => isOpen(path.at(-1) ?? own.area));
}

export function steam(game: Game, { army, area }: ActionOf<'steam'>): void {
  const { scenario, board, dice } = game;
  const side = board.active;
  const path = cruisesOf(scenario, board, side).find((each) => each.at(-1) === area);
  const [own, enemy] = [board.flotillas?.[side], board.flotillas?.[enemyOf(side)]];
  if (!own || !path) throw new Error('No flotilla can go there.');
  spend(game, side, STEAM_RP);
  useMarker(game, army);
  tell(game, { type: 'steamed', side, path });
  if (enemy?.area !== area) return station(game, side, { ...own, area });

  const faces = [dice.roll(), dice.roll()] as const;
  const won = faces[0] + own.strength > faces[1] + enemy.strength;
  const [winner, loser] = won ? [side, enemyOf(side)] : [enemyOf(side), side];
  const beaten = won ? enemy : own;
  // The attacker goes back whence he came, and a defender to his base, if it is still his.
  const base = baseOf(scenario, board, loser);
  const refuge = won ? (base === area ? null : base) : own.area;
  const left =
    refuge === null || beaten.strength === 1 ? null : { area: refuge, strength: beaten.strength - 1 };
  if (won) station(game, side, { ...own, area });
  station(game, loser, left);
  const fight = { attacker: side, strengths: [own.strength, enemy.strength] as const, left };
  tell(game, { type: 'gunboats-fought', side: winner, area, faces, sunk: left === null, fight });
  earn(game, { side: winner, source: 'gunboats', area, points: ruleOf(scenario, 'flotillas')?.points ?? 0 });
}

function station({ board }: Game, side: Side, flotilla: Flotilla | null): void {
  board.flotillas = bySide((each) => (each === side ? flotilla : (board.flotillas?.[each] ?? null)));
}

function baseOf({ bases }: Scenario, { control }: Board, side: Side): AreaId | null {
  return bases && control[bases[side]] === side ? bases[side] : null;
}

/** At the start, and each spring, a side that holds its base brings its flotilla up to strength or builds another. */
export function refit(game: Game): void {
  const { scenario, board } = game;
  const rule = ruleOf(scenario, 'flotillas');
  if (!rule || (board.flotillas && seasonOf(board.turn) !== 'spring')) return;
  for (const side of ['union', 'confederate'] as const) {
    const base = baseOf(scenario, board, side);
    const area = board.flotillas?.[side]?.area ?? base;
    const blockaded = area === board.flotillas?.[enemyOf(side)]?.area;
    if (base !== null && area !== null && !blockaded)
      station(game, side, { area, strength: rule.sides[side].strength });
  }
}
