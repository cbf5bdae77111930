// The lessons like a block to be near a great prize, and so would send it at the walls turn after turn.
import { sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { clashesOn } from './appraise';
import type { Board } from './board';

/** The chance that one block must have against a fortress: less, if its fall would end the campaign. */
const [FAIR, DESPERATE] = [0.5, 0.2];
/** At these odds a garrison, which gets no replacements, can be worn down. */
const SIEGE = 2;

/** The fortresses that the plan now laid out attacks with one block, and too little hope. On the last turn, anything goes. */
export function loneAssaults(board: Board): AreaId[] {
  const { mover, terrain, prizesAt } = board;
  if (mover.phases === 0) return [];
  return clashesOn(board).flatMap(({ attackers, defenders: { area, sp }, odds }) => {
    const decisive = prizesAt[area]?.some(({ kind }) => kind === 'sudden-death');
    const alone = attackers.filter(({ foot }) => foot > 0).length < 2;
    const needs = decisive ? DESPERATE : sum(attackers, (piece) => piece.sp) < SIEGE * sp ? FAIR : 0;
    return terrain.walls[area] && alone && odds.win < needs ? area : [];
  });
}
