import { at } from '../../../engine/lists';
import type { AreaId, GameMap } from '../../../engine/map';
import type { NamedSeat, Seat } from '../../../engine/seat';
import type { BySide, Side } from '../../../engine/side';
import type { TurnDate } from './calendar';
import type { Campaign, ForceEntry } from './campaign';
import type { Board, DepartmentId, Item, Ship } from './state';

export const NEAR_MILES = 25;

export interface Reach {
  to: AreaId;
  miles: number;
}

export interface Road extends Reach {
  rail: boolean;
  river: boolean;
  mountain: boolean;
}

export interface PrintedDepartment {
  name: string;
  side: Side;
  seat: Seat;
  depots: AreaId[];
  transports: number;
  forces: (Omit<ForceEntry, 'area'> & { area: AreaId })[];
  squadrons: { area: AreaId; ships: Ship[] }[];
  wishes: Item[];
}

export interface Scenario {
  campaign: Campaign;
  map: GameMap;
  seats: readonly NamedSeat[];
  departments: readonly PrintedDepartment[];
  dates: readonly TurnDate[];
  /** These are by area. A place that is no city has the value 0. */
  roads: readonly (readonly Road[])[];
  reaches: readonly (readonly Reach[])[];
  /** The areas within 25 miles, and the area itself. */
  near: readonly (readonly AreaId[])[];
  values: readonly number[];
  control: readonly (DepartmentId | null)[];
  forts: readonly number[];
  rich: readonly boolean[];
  /** The richest first. */
  cities: readonly AreaId[];
  seaBases: readonly AreaId[];
  kentucky: { areas: readonly AreaId[]; declares: TurnDate; departments: BySide<DepartmentId> } | null;
  missouri: readonly AreaId[];
}

/** Null while the area is neutral. */
export function holderOf({ departments }: Scenario, { control }: Pick<Board, 'control'>, area: AreaId) {
  return departments[control[area] ?? -1]?.side ?? null;
}

/** The side that an area belongs to, whoever holds it. */
export const homeOf = (scenario: Scenario, board: Board, area: AreaId): Side | null =>
  holderOf(scenario, scenario, area) ?? board.kentucky?.side ?? null;

export const isCity = ({ values }: Scenario, area: AreaId) => at(values, area) > 0;

const HOME_GUARD = { men: 3000, aPoint: 250 };

/** The men that it takes to overcome a city's home guard. It has one only while its own side holds it. */
export const menToTake = (scenario: Scenario, board: Board, area: AreaId) =>
  isCity(scenario, area) && homeOf(scenario, board, area) === holderOf(scenario, board, area)
    ? HOME_GUARD.men + HOME_GUARD.aPoint * at(scenario.values, area)
    : 0;

/** Where a side's depot needs no line: one of its own cities, or for the Union a port. */
export const isBase = (scenario: Scenario, board: Board, side: Side, area: AreaId) =>
  isCity(scenario, area) &&
  (homeOf(scenario, board, area) === side || (side === 'union' && scenario.map.ports.includes(area)));

export const hasRail = ({ roads }: Scenario, area: AreaId) => at(roads, area).some(({ rail }) => rail);

export const roadBetween = ({ roads }: Scenario, from: AreaId, to: AreaId) =>
  roads[from]?.find((road) => road.to === to);

export const reachBetween = ({ reaches }: Scenario, from: AreaId, to: AreaId) =>
  reaches[from]?.find((reach) => reach.to === to);

/** The richest first. */
export const citiesOf = ({ cities }: Scenario, { control }: Board, department: DepartmentId) =>
  cities.filter((city) => control[city] === department);

export const teamMatesOf = ({ departments }: Scenario, id: DepartmentId): DepartmentId[] =>
  [...departments.keys()].filter(
    (other) => other !== id && at(departments, other).side === at(departments, id).side,
  );

/** The team-mates that another seat holds, and that hear of it only by dispatch. */
export const correspondentsOf = (scenario: Scenario, id: DepartmentId) =>
  teamMatesOf(scenario, id).filter(
    (other) => at(scenario.departments, other).seat !== at(scenario.departments, id).seat,
  );
