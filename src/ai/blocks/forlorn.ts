// The lessons like a block to be near a great prize, and so would send it at the walls turn after turn.
import type { AreaId } from '../../engine/map';
import { clashesOn } from './appraise';
import type { Board } from './board';

/** The chance that one block must have against a fortress: less, if its fall would end the campaign. */
const [FAIR, DESPERATE] = [0.5, 0.2];

/** The fortresses that the plan now laid out attacks with one block, and too little hope. On the last turn, anything goes. */
export function loneAssaults(board: Board): AreaId[] {
  const { mover, terrain, prizesAt } = board;
  if (mover.phases === 0) return [];
  return clashesOn(board).flatMap(({ attackers, defenders: { area }, odds }) => {
    const decisive = prizesAt[area]?.some(({ kind }) => kind === 'sudden-death');
    const alone = attackers.filter(({ foot }) => foot > 0).length < 2;
    return terrain.walls[area] && alone && odds.win < (decisive ? DESPERATE : FAIR) ? area : [];
  });
}
