// The lines of a campaign's victory table.
import { hexesWithin, NOWHERE } from '../../../engine/hexes';
import { at, sum, unique } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf, type Side, SIDES } from '../../../engine/side';
import { count as counted, listOf, SIDE } from '../../../engine/words';
import type { ScoringEntry } from './campaign';
import type { Lookup } from './lookup';
import type { Scenario, ScoreLine } from './scenario';
import type { Board, Unit, UnitId } from './state';
import { hexOf, isInfantry } from './units';

type Line = Omit<ScoreLine, 'vp'>;

/** A division scores for each level of fatigue that it is below this. */
const FRESHNESS = 5;

type Value = (unit: Unit, id: UnitId) => number;

/** A sum over a side's infantry on the map. */
export function overInfantry(scenario: Scenario, board: Board, side: Side, value: Value) {
  return sum(scenario.unitsOf[side], (id) => {
    const unit = at(board.units, id);
    return unit.hex !== NOWHERE && isInfantry(scenario, id) ? value(unit, id) : 0;
  });
}

export const occupies = (scenario: Scenario, { units }: Board, side: Side, hex: AreaId) =>
  scenario.unitsOf[side].some((id) => units[id]?.hex === hex && isInfantry(scenario, id));

/** Whether a railroad joins two hexes, through none that the enemy's infantry holds. */
function hasRailroad(scenario: Scenario, board: Board, side: Side, from: AreaId, to: AreaId): boolean {
  const { around, sides } = scenario.hexes;
  const joined = new Set([from]);
  for (const hex of joined) {
    if (occupies(scenario, board, enemyOf(side), hex)) continue;
    if (hex === to) return true;
    for (let index = hex * 6; index < hex * 6 + 6; index++)
      if (sides[index]?.rail) joined.add(at(around, index));
  }
  return false;
}

const isDivision = ({ units }: Scenario, id: UnitId) =>
  at(units, id).size === 'division' && at(units, id).arm === 'infantry';

/** All but its points. Each hex whose control it counts is added to `objectives`. */
export function scoreLineOf(entry: ScoringEntry, find: Lookup, place: string, objectives: AreaId[]): Line {
  const { side } = entry;
  const whose = SIDE[side];
  const sides = [side];
  switch (entry.for) {
    case 'losses':
      return { label: `${whose} manpower lost in battle`, losses: side, count: (_, now) => now.losses[side] };
    case 'divisions-destroyed':
      return {
        label: `${whose} divisions destroyed`,
        count: (scenario, { units }) =>
          scenario.unitsOf[side].filter((id) => !at(units, id).manpower && isDivision(scenario, id)).length,
      };
    case 'control': {
      const hexes = find.where(entry.hexes, `${place}.hexes`);
      objectives.push(...hexes.filter((hex) => !objectives.includes(hex)));
      const indices = hexes.map((hex) => objectives.indexOf(hex));
      return {
        label: `${whose} control of ${listOf(hexes.map(find.nameOf))}${hexes.length > 1 ? ' together' : ''}`,
        goal: { hexes, sides: SIDES },
        count: (_, { control }) => Number(indices.every((index) => control[index] === side)),
      };
    }
    case 'occupying': {
      const hex = find.hex(entry.hex, `${place}.hex`);
      const { doubledByRailTo: to } = entry;
      const depot = to === undefined ? null : find.hex(to, `${place}.doubledByRailTo`);
      const doubled = depot === null ? '' : `, doubled by an open railroad to ${find.nameOf(depot)}`;
      return {
        label: `${whose} infantry in ${find.nameOf(hex)}${doubled}`,
        goal: { hexes: [hex], sides },
        count(scenario, board) {
          if (!occupies(scenario, board, side, hex)) return 0;
          return depot !== null && hasRailroad(scenario, board, side, hex, depot) ? 2 : 1;
        },
      };
    }
    case 'being-near': {
      const centre = find.hex(entry.hex, `${place}.hex`);
      const hexes = hexesWithin(find.hexes, centre, entry.within);
      const near = new Set(hexes);
      return {
        label: `${whose} infantry within ${counted(entry.within, 'hex', 'hexes')} of ${find.nameOf(centre)}`,
        goal: { hexes, sides },
        count: (scenario, board) =>
          Number(scenario.unitsOf[side].some((id) => near.has(hexOf(board, id)) && isInfantry(scenario, id))),
      };
    }
    case 'fresh-divisions': {
      const hexes = find.where(entry.hexes, `${place}.hexes`);
      const inside = new Set(hexes);
      return {
        label: `${whose} divisions ${entry.name}, less ${Math.abs(entry.vp)} VP for each point of fatigue`,
        full: FRESHNESS * entry.vp,
        goal: { hexes, sides, each: true },
        count: (scenario, board) =>
          overInfantry(scenario, board, side, ({ hex, fatigue }, id) =>
            inside.has(hex) && isDivision(scenario, id) ? FRESHNESS - fatigue : 0,
          ),
      };
    }
    case 'standing-beside': {
      const line = find.where(entry.hexes, `${place}.hexes`);
      const hexes = unique(line.flatMap((hex) => hexesWithin(find.hexes, hex, 1)));
      const beside = new Set(hexes);
      return {
        label: `${whose} infantry on or beside ${entry.name}, unless demoralised`,
        goal: { hexes, sides, each: true },
        count: (scenario, board) =>
          overInfantry(scenario, board, side, (unit) => Number(beside.has(unit.hex) && !unit.demoralised)),
      };
    }
    case 'forts-razed': {
      const { forts } = find.campaign;
      if (forts?.side !== side) find.note(place, `the ${whose} side has no forts`);
      return {
        label: `${whose} forts destroyed, up to ${entry.most}`,
        count: (_, { razed }) => Math.min(entry.most, razed.length),
      };
    }
  }
}
