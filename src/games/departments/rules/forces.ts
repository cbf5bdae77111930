// What can be read off a force, and the small changes that many rules make to one.
import { best, sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Side } from '../../../engine/side';
import type { Who } from './events';
import type { Arm, Brigade, Command, Department, DepartmentId, Force, General, Id, Step } from './state';

export const BRIGADE_MEN: Record<Arm, number> = {
  infantry: 3000,
  cavalry: 1500,
  artillery: 500,
  engineers: 500,
};
const IDS_EACH = 100_000;
const BRIGADES_A_TRANSPORT = 2;

export const EXPERIENCE = ['raw', 'seasoned', 'veteran'] as const;
/** The battles that make each level of experience. */
export const BATTLES_FOR = { raw: 0, seasoned: 1, veteran: 4 };

/** -1 for raw, 0 for seasoned and 1 for veteran. */
export const experienceOf = ({ battles }: { battles: number }) =>
  battles >= BATTLES_FOR.veteran ? 1 : battles >= BATTLES_FOR.seasoned ? 0 : -1;

/** Of the troops as a whole: raw or veteran only if most men are. */
export function experienceAmong(brigades: readonly Brigade[]): number {
  const all = sum(brigades, ({ men }) => men);
  return [-1, 1].find((level) => 2 * menAmong(brigades, (each) => experienceOf(each) === level) > all) ?? 0;
}

export const nextIdOf = ({ id, numbered }: Department): Id => id * IDS_EACH + numbered;

export function takeId(department: Department): Id {
  const id = nextIdOf(department);
  department.numbered += 1;
  return id;
}

export function menOf({ brigades }: Force, arm?: Arm): number {
  let men = 0;
  for (const brigade of brigades) if (!arm || brigade.arm === arm) men += brigade.men;
  return men;
}

export const menIn = (forces: readonly Force[], arm?: Arm) => sum(forces, (force) => menOf(force, arm));

export const mostMen = (forces: readonly Force[], test: (force: Force) => boolean) =>
  2 * menIn(forces.filter(test)) > menIn(forces);

export const menAmong = (brigades: readonly Brigade[], test: (brigade: Brigade) => boolean) =>
  sum(brigades, (brigade) => (test(brigade) ? brigade.men : 0));

export const isGarrison = ({ generals }: Force) => generals.length === 0;

export const isCavalry = ({ brigades }: Force) => brigades.every(({ arm }) => arm === 'cavalry');

/** The weeks before it can move. */
export function drillOf({ brigades }: Force): number {
  let weeks = 0;
  for (const { drill } of brigades) weeks = Math.max(weeks, drill);
  return weeks;
}

export const seniorOf = ({ generals }: Force) => best(generals, ({ rank }) => -rank);

export const commanderOf = (force: Force): General | undefined =>
  force.generals.find(({ id }) => id === force.chosen) ?? seniorOf(force);

export const hasQuarrel = ({ generals }: Force) =>
  generals.some(({ resents }) => resents !== null && generals.some(({ id }) => id === resents));

/** The force whose general commands them all. Among garrisons it is the largest. */
export const leadingForce = (forces: readonly Force[]) =>
  best(forces, (force) => -(commanderOf(force)?.rank ?? 1e9 - menOf(force)));

export const routeOf = ({ order }: Force): readonly Step[] => (order?.kind === 'move' ? order.route : []);

/** It is being carried past its area by river, and does not set foot in it. */
export const isAfloat = ({ aboard }: Force) => aboard === 'river';

export const isByBoat = (route: readonly Step[]) => route.some(({ by }) => by === 'river' || by === 'sea');

export const transportsFor = ({ brigades }: Force) => Math.ceil(brigades.length / BRIGADES_A_TRANSPORT);

/** Raiders are nowhere. */
export const forcesAt = ({ forces }: Pick<Command, 'forces'>, area: AreaId, side: Side) =>
  forces.filter((force) => force.area === area && force.side === side && force.away === 0);

export const hasTroops = ({ forces }: Pick<Command, 'forces'>, area: AreaId, side: Side) =>
  forces.some((force) => force.area === area && force.side === side && force.away === 0);

export const squadronsAt = ({ squadrons }: Pick<Command, 'squadrons'>, area: AreaId, side: Side) =>
  squadrons.filter((squadron) => squadron.area === area && squadron.side === side);

export const forcesOf = ({ forces }: Pick<Command, 'forces'>, department: DepartmentId) =>
  forces.filter((force) => force.department === department);

/** Garrisons do not count against a department's limit. */
export const ledForces = (command: Pick<Command, 'forces'>, department: DepartmentId) =>
  forcesOf(command, department).filter((force) => !isGarrison(force));

export const withId = <Item extends { id: Id }>(list: readonly Item[], id: Id) =>
  list.find((item) => item.id === id);

/** For an id that is known to be good. */
export function theOne<Item extends { id: Id }>(list: readonly Item[], id: Id): Item {
  const item = withId(list, id);
  if (!item) throw new RangeError(`Nothing has the id ${id}.`);
  return item;
}

export const byId = (a: { id: Id }, b: { id: Id }) => a.id - b.id;

export const whoIs = (force: Force): Who => ({
  id: force.id,
  general: commanderOf(force)?.name ?? null,
  men: menOf(force),
});

export function newForce(
  id: Id,
  department: DepartmentId,
  side: Side,
  area: AreaId,
  brigades: readonly Brigade[],
  generals: readonly General[],
): Force {
  return {
    id,
    department,
    side,
    area,
    brigades,
    generals,
    chosen: null,
    stance: 'discretion',
    order: null,
    spent: 0,
    aboard: 'march',
    back: null,
    gear: [],
    rations: 0,
    depot: null,
    hungry: 0,
    fallingBack: false,
    demoralised: false,
    fieldworks: false,
    besieged: false,
    clashes: 0,
    resists: true,
    away: 0,
    giveTo: null,
    arrived: 0,
    moved: false,
    retreated: false,
    fought: false,
  };
}

export function endOrder(force: Force): void {
  force.order = null;
  force.spent = 0;
  force.aboard = 'march';
}

export function setBrigades(force: Force, brigades: readonly Brigade[]): void {
  force.brigades = brigades;
  force.demoralised = 2 * menAmong(brigades, ({ demoralised }) => demoralised) > menOf(force);
}

export const changeBrigades = (force: Force, change: (brigade: Brigade) => Partial<Brigade>) =>
  setBrigades(
    force,
    force.brigades.map((brigade) => ({ ...brigade, ...change(brigade) })),
  );

/** A share of some men, to the nearest 100. */
export const shareOf = (men: number, percent: number) => 100 * Math.round((men * percent) / 10_000);

/** Takes men 100 at a time from the largest brigade. A force may be left with none. */
export function takeLosses(forces: readonly Force[], lost: number): void {
  const men = forces.flatMap(({ brigades }) => brigades.map((brigade) => brigade.men));
  for (let left = lost; left > 0; left -= 100) {
    const most = Math.max(...men);
    men[men.indexOf(most)] = most - 100;
  }
  for (const force of forces)
    setBrigades(
      force,
      force.brigades
        .map((brigade) => ({ ...brigade, men: men.shift() ?? 0 }))
        .filter((brigade) => brigade.men > 0),
    );
}
