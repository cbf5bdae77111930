import { NOWHERE } from '../../../engine/hexes';
import { at } from '../../../engine/lists';
import { layBridge, layingSites } from './bridges';
import { change, type Game, tell } from './game';
import type { Scenario } from './scenario';
import { type Board, type UnitId, WORKS } from './state';
import { fortAt, isInfantry } from './units';

/** Digging in one's own fort or redoubt skips abatis. */
export function nextWorks(scenario: Scenario, board: Board, unit: UnitId): number {
  const { hex, works } = at(board.units, unit);
  const sheltered = fortAt(scenario, board, hex) && scenario.forts?.side === at(scenario.units, unit).side;
  return Math.min(WORKS.length - 1, works === 0 && sheltered ? 2 : works + 1);
}

export function night(game: Game): void {
  const { scenario, state } = game;
  const dug: UnitId[] = [];
  const recovered: UnitId[] = [];
  const exhausted: UnitId[] = [];
  // All the bridges are laid before anybody recovers, since recovery could strengthen those who oppose them.
  const laid = state.units.map(({ hex, laying }, id) => {
    const lays = laying !== NOWHERE && layingSites(scenario, state, id).includes(laying);
    if (lays) layBridge(game, at(scenario.units, id).side, [hex, laying]);
    return lays;
  });
  state.units.forEach((unit, id) => {
    const present = unit.hex !== NOWHERE || state.hidden.includes(id);
    if (!present || scenario.special.skipsNight?.(state, id)) return;
    const { fatigue } = unit;
    const digs = fatigue === 0 && !laid[id] && isInfantry(scenario, id);
    const works = digs ? nextWorks(scenario, state, id) : unit.works;
    if (works > unit.works) dug.push(id);
    if (fatigue <= 2 && (unit.disorganised || unit.demoralised)) recovered.push(id);
    if (fatigue >= 3 && !unit.exhausted) exhausted.push(id);
    change(game, id, {
      works,
      laying: NOWHERE,
      disorganised: unit.disorganised && fatigue > 2,
      demoralised: unit.demoralised && fatigue > 2,
      exhausted: fatigue >= 3 || (unit.exhausted && fatigue === 2),
      fatigue: Math.max(0, fatigue - 3),
    });
  });
  tell(game, { type: 'night', side: null, dug, recovered, exhausted });
}
