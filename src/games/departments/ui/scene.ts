import { at, best, unique } from '../../../engine/lists';
import { type AreaId, distancesFrom } from '../../../engine/map';
import { sideOf } from '../../../engine/seat';
import { enemyOf, type Side } from '../../../engine/side';
import { capitalised, SIDE } from '../../../ui/common/words';
import { present } from '../../../ui/kit/Controls';
import type * as kit from '../../../ui/kit/scenes';
import { stacksFrom } from '../../../ui/kit/stacks';
import type { Arrow, Badge, March, Prize, Stack, Supply } from '../../../ui/map/scene';
import type { DepartmentTypes } from '../rules';
import type { Event } from '../rules/events';
import { commanderOf, drillOf, forcesOf, isGarrison, menOf } from '../rules/forces';
import { besiegedBy } from '../rules/outlook';
import { holderOf, type Scenario } from '../rules/scenario';
import type { Force, Id, Squadron, Step, View } from '../rules/state';
import { knownLines } from '../rules/supply';
import { enemiesIn } from '../rules/ways';
import { RUINED } from '../rules/works';
import { ageOf, menName, namesOf, shipsName, sightingWords } from './names';
import { ART, type Piece, type Sign } from './pieces';

type Position = kit.Position<DepartmentTypes>;

/** Every seat's once the fog is lifted. */
export const viewsIn = ({ view, finalViews }: Position): View[] =>
  finalViews ? Object.values(finalViews) : [view];

/** Those with a general, and nothing to do this turn. A siege is something to do. */
export const idleIn = (view: View) =>
  view.forces.filter(
    (force) =>
      !isGarrison(force) &&
      !force.order &&
      force.away === 0 &&
      !force.besieged &&
      drillOf(force) < 2 &&
      !besiegedBy(view, force),
  );

export const signsOf = (force: Force) =>
  present<Sign>([
    force.besieged && 'besieged',
    force.hungry > 0 && 'hungry',
    force.demoralised && 'demoralised',
    drillOf(force) > 0 && 'drilling',
    force.fieldworks && 'dug in',
  ]);

/** Generals first, and the largest of them. */
export const inOrder = (forces: readonly Force[]) =>
  forces.toSorted((a, b) => Number(isGarrison(a)) - Number(isGarrison(b)) || menOf(b) - menOf(a));

function ownPieces(view: View, marksIdle: boolean): Piece[] {
  const { forces, squadrons } = view;
  const marked = marksIdle ? idleIn(view) : [];
  return [
    ...inOrder(forces.filter(({ away }) => away === 0)).map((force) => {
      const { id, side, area } = force;
      const [name, figure] = [commanderOf(force)?.name ?? 'Garrison', menName(menOf(force))];
      const [signs, idle] = [signsOf(force), marked.includes(force)];
      const label = present([name, `${figure} men`, ...signs, idle && 'no order']).join(', ');
      return { id, side, area, name, figure, signs, idle, label };
    }),
    ...squadrons.map(({ id, side, area, ships }) => {
      const label = `Squadron of ${shipsName(ships)}`;
      return { id, side, area, name: 'Squadron', figure: `${ships.length}`, afloat: true, label };
    }),
  ];
}

/** Each team-mate's latest dispatch, over all of a seat's departments. */
export function dispatchesIn({ departments }: View) {
  const all = departments.flatMap(({ dispatches }) => dispatches).sort((a, b) => b.written - a.written);
  return all.filter((dispatch) => all.find(({ from }) => from === dispatch.from) === dispatch);
}

/** A return is to the nearest 5,000. */
export const returnedMen = (men: number) => (men > 0 ? `about ${menName(men)} men` : 'a few men');

function reportedPieces(scenario: Scenario, view: View, side: Side): Piece[] {
  const names = namesOf(scenario);
  const returns = dispatchesIn(view).flatMap(({ from, written, forces }) =>
    forces.map(({ area, men }) => {
      const age = view.turn - written - 1;
      const label = `${names.department(from)}: ${returnedMen(men)}, by a return ${ageOf(age + 1)}`;
      return {
        side,
        area,
        age,
        label,
        name: names.shortDepartment(from),
        figure: men > 0 ? menName(men) : 'few',
      };
    }),
  );
  const enemies = enemiesIn(scenario, view).flatMap((sighting) => {
    const { area, turn, men, detail, ships } = sighting;
    const age = view.turn - turn;
    const seen = { side: enemyOf(side), area, age };
    const when = age > 0 && ageOf(age);
    const label = (what: string) => `Enemy: ${what} (${ageOf(age)})`;
    return present<Piece>([
      men !== 0 && {
        ...seen,
        name: when || (detail?.generals[0] ?? 'Enemy'),
        figure: men === null ? '?' : menName(men),
        label: label(sightingWords({ ...sighting, ships: [] })),
      },
      ships.length > 0 && {
        ...seen,
        name: when || 'Enemy',
        figure: `${ships.length}`,
        afloat: true,
        label: label(shipsName(ships)),
      },
    ]);
  });
  return [...returns, ...enemies];
}

/** One view shows what it has been told of the others. Several are the fog lifted. */
export function stacksOf(
  scenario: Scenario,
  views: readonly View[],
  picked?: Id,
  marksIdle = false,
): Stack[] {
  const pieces = views.flatMap((view) => {
    const side = sideOf(view.viewer);
    const reports = views.length === 1 && side !== 'table' ? reportedPieces(scenario, view, side) : [];
    return [...ownPieces(view, marksIdle), ...reports];
  });
  const isPicked = ({ id }: Piece) => id !== undefined && id === picked;
  const standIn = (stack: readonly Piece[]) => stack.find(isPicked) ?? ART.standIn(stack);
  return stacksFrom({ ...ART, standIn }, pieces, isPicked);
}

export const railWords = (damage: number) =>
  damage >= RUINED ? 'railroad destroyed' : `railroad closed by ${damage} damage`;

export function groundOf(position: Position): kit.Ground {
  const { scenario, view } = position;
  const { board } = view;
  const control = board.control.map((_, area) => holderOf(scenario, board, area));
  const works = control.flatMap((holder, area) => {
    const [side, room, damage] = [holder ?? 'union', at(board.forts, area), at(board.damage, area)];
    return present<Badge>([
      room > 0 && { area, side, kind: 'fort', label: `Fort for ${menName(room)} men` },
      damage > 0 && { area, side, kind: 'wreck', label: capitalised(railWords(damage)) },
    ]);
  });
  const depots = viewsIn(position).flatMap((own) =>
    own.departments.flatMap((department) => {
      const { side } = at(scenario.departments, department.id);
      const lines = knownLines(scenario, own, department);
      return department.depots.map(({ area }): Badge => {
        const isCut = !lines.depots.has(area);
        return {
          area,
          side,
          kind: isCut ? 'cut-depot' : 'depot',
          label: `${SIDE[side]} depot${isCut ? ', cut off' : ''}`,
        };
      });
    }),
  );
  const prizes = scenario.cities.map((area): Prize => {
    const holder = control[area];
    const side = holder ? enemyOf(holder) : sideOf(view.viewer);
    return { area, side: side === 'table' ? 'union' : side, text: `${at(board.worth, area)}` };
  });
  return { control, prizes, badges: [...works, ...depots] };
}

/** A sighting is a counter of its own. */
export const sightingsOf = (): kit.Slip[] => [];

export function supplyOf({ scenario, view }: Position, side: Side): Supply {
  const all = view.departments.map((department) => knownLines(scenario, view, department));
  return {
    side,
    lines: all.flatMap(({ previous }) => [...previous].map(([area, from]) => [from, area])),
    reach: unique(all.flatMap(({ depots }) => [...depots.keys()])),
  };
}

/** One arrow for each stretch by land or by water. Only the last has the tone `end`. */
export function routeArrows(
  from: AreaId,
  route: readonly Step[],
  side: Side,
  end: Arrow['tone'] = side,
): Arrow[] {
  const legs: { path: AreaId[]; by: Arrow['by'] }[] = [];
  route.forEach(({ to, by: way }, index) => {
    const [leg, by] = [legs.at(-1), way === 'river' || way === 'sea' ? way : undefined];
    if (leg && leg.by === by) leg.path.push(to);
    else legs.push({ path: [route[index - 1]?.to ?? from, to], by });
  });
  return legs.map((leg) => ({ ...leg, tone: leg === legs.at(-1) ? end : side }));
}

/** A piece's standing order. It is red if it ends on a known enemy. */
export function orderArrows(scenario: Scenario, view: View, piece: Force | Squadron): Arrow[] {
  const { area, side } = piece;
  if ('ships' in piece)
    return piece.route.length > 0 ? [{ path: [area, ...piece.route], tone: side, by: 'river' }] : [];
  const { order } = piece;
  if (order?.kind === 'raid') return [{ path: raidPath(scenario, area, order.target), tone: 'attack' }];
  if (order?.kind !== 'move') return [];
  const goal = order.route.at(-1)?.to;
  const attacks = enemiesIn(scenario, view).some((enemy) => enemy.area === goal && enemy.men !== 0);
  return routeArrows(area, order.route, side, attacks ? 'attack' : side);
}

/** Raiders keep to no route, but an arrow must follow links. */
function raidPath(scenario: Scenario, from: AreaId, target: AreaId): AreaId[] {
  const away = distancesFrom(scenario.map, target);
  const next = from !== target && best(at(scenario.roads, from), ({ to }) => -at(away, to));
  return next ? [from, ...raidPath(scenario, next.to, target)] : [from];
}

const movesIn = (events: readonly Event[]) =>
  events.flatMap((event) => {
    if (!event.side || (event.type !== 'moved' && event.type !== 'sailed' && event.type !== 'retreated'))
      return [];
    const by = event.type === 'moved' ? event.by : event.type === 'sailed' ? 'river' : 'march';
    return { side: event.side, from: event.from, step: { to: event.area, by } };
  });

export const arrowsOf = (events: readonly Event[]): Arrow[] =>
  movesIn(events).flatMap(({ side, from, step }) =>
    routeArrows(from, [step], side).map((arrow) => ({ ...arrow, faint: true })),
  );

export const marchesOf = (_: Position, events: readonly Event[]): March[] =>
  movesIn(events).map(({ side, from, step }) => ({ side, path: [from, step.to] }));

/** Each department's largest force, and the friends and enemies within three links of it. */
export function frontOf({ scenario, view }: Position): readonly AreaId[] {
  const { fighting } = view.board;
  if (fighting) return [fighting.area];
  const mains = view.departments.flatMap(({ id }) => inOrder(forcesOf(view, id)).slice(0, 1));
  if (mains.length === 0) return scenario.cities;
  const away = mains.map(({ area }) => distancesFrom(scenario.map, area));
  const areas = [...view.forces, ...enemiesIn(scenario, view)].map(({ area }) => area);
  return unique([...mains.map(({ area }) => area), ...areas]).filter((area) =>
    away.some((links) => at(links, area) <= 3),
  );
}
