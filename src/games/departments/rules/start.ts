import type { Dice } from '../../../engine/dice';
import { at, sum } from '../../../engine/lists';
import { bySide, enemyOf, type Side } from '../../../engine/side';
import { BRIGADE_MEN, takeId } from './forces';
import { muster } from './recruits';
import type { PrintedDepartment, Scenario } from './scenario';
import {
  type Department,
  type DepartmentId,
  POINT_KINDS,
  type PointKind,
  type Sighting,
  type State,
} from './state';
import { nextTurn } from './turn';
import { umpireOf } from './umpire';

export const printedMen = ({ infantry, cavalry, artillery }: PrintedDepartment['forces'][number]) =>
  infantry * BRIGADE_MEN.infantry + cavalry * BRIGADE_MEN.cavalry + artillery * BRIGADE_MEN.artillery;

/** The set-up is published, so each side begins by knowing the other's. */
export function setUpOf({ departments }: Scenario, side: Side): Sighting[] {
  const own = departments.filter((each) => each.side === side);
  const forces = own.flatMap((each) => each.forces).filter(({ turn }) => turn === 1);
  const squadrons = own.flatMap((each) => each.squadrons);
  return [...new Set([...forces, ...squadrons].map(({ area }) => area))].map((area) => {
    const here = forces.filter((force) => force.area === area);
    const count = (arm: 'infantry' | 'cavalry' | 'artillery') => sum(here, (force) => force[arm]);
    const brigades = {
      infantry: count('infantry'),
      cavalry: count('cavalry'),
      artillery: count('artillery'),
      engineers: 0,
    };
    const ships = squadrons.flatMap((squadron) => (squadron.area === area ? squadron.ships : []));
    return {
      area,
      turn: 1,
      men: sum(here, printedMen),
      detail: here.length > 0 ? { generals: [], brigades } : null,
      ships,
    };
  });
}

export function newDepartment(
  scenario: Scenario,
  id: DepartmentId,
  sightings: readonly Sighting[],
): Department {
  const { transports, depots, wishes } = at(scenario.departments, id);
  return {
    id,
    numbered: 0,
    transports,
    depots: depots.map((area) => ({ area, source: true })),
    headquarters: null,
    muster: null,
    wishes,
    projects: [],
    pontoonsMade: [],
    lastRelief: null,
    run: 0,
    losses: bySide(() => 0),
    sightings,
    dispatches: [],
    message: null,
    answers: [],
    promises: [],
    draft: [],
  };
}

export function start(scenario: Scenario, dice: Dice) {
  const { campaign, control, forts, values, seats } = scenario;
  const departments = scenario.departments.map(({ side }, id) =>
    newDepartment(scenario, id, setUpOf(scenario, enemyOf(side))),
  );
  const none = Object.fromEntries(POINT_KINDS.map((kind) => [kind, 0])) as Record<PointKind, number>;
  const empty: State = {
    turn: 0,
    board: {
      control,
      forts,
      damage: values.map(() => 0),
      worth: values,
      points: bySide((side) => ({ ...none, start: campaign.sides[side].points })),
      kentucky: null,
      risen: false,
      emergencies: [],
      seats: seats.map(({ id }) => ({ id, sealed: false, carries: 0, delegates: false })),
      fighting: null,
    },
    squadrons: scenario.departments.flatMap(({ side, squadrons }, department) =>
      squadrons.map(({ area, ships }) => ({
        id: takeId(at(departments, department)),
        department,
        side,
        area,
        ships,
        route: [],
        spent: 0,
        back: null,
      })),
    ),
    departments,
    forces: [],
    result: null,
    battle: null,
    contacts: [],
    passed: [],
    decided: [],
    post: [],
    losses: bySide(() => 0),
  };
  const umpire = umpireOf(scenario, empty, dice);
  muster(umpire);
  nextTurn(umpire);
  return { state: umpire.state, events: umpire.events };
}
