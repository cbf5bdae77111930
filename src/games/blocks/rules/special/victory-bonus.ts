// VP for the battles that a leader wins.
import { enemyOf, type Side } from '../../../../engine/side';
import type { Game } from '../game';
import type { Battle } from '../state';
import { award } from '../victory';

export function scoreLaurels(game: Game, { area, led, infantryLost }: Battle, winner: Side): void {
  game.scenario.laurels.forEach(({ side, leader, vp, perSp }, index) => {
    if (side !== winner || !led.includes(leader)) return;
    const earned = vp * Math.floor(infantryLost[enemyOf(side)] / perSp);
    if (earned > 0) award(game, { side, vp: earned, source: 'laurel', index, area });
  });
}
