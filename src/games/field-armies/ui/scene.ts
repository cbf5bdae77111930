import { best } from '../../../engine/lists';
import { type AreaId, distances } from '../../../engine/map';
import { enemyOf, type Side, SIDES } from '../../../engine/side';
import type { FieldArmyTypes } from '../rules';
import { fieldedBy } from '../rules/battle';
import { depotsOf, networkOf, sourcesOf } from '../rules/depots';
import type { Event } from '../rules/events';
import { estimateOf } from '../rules/estimates';
import { homeOf, type Scenario } from '../rules/scenario';
import { cityValue } from '../rules/special/points';
import {
  type Board,
  isWrecked,
  letterOf,
  type Secrets,
  sleighsOf,
  type View,
  type Way,
} from '../rules/state';
import { suppliedAreas } from '../rules/supply';
import { isWeakened } from '../rules/units';
import { capitalised, SIDE } from '../../../ui/common/words';
import type * as kit from '../../../ui/kit/scenes';
import type { Arrow, Badge, March, Prize, Stack, Supply } from '../../../ui/map/scene';
import { stateOf } from './ArmyBox';
import { ageWords, inBrief, sizeWords } from './estimate-words';
import { armyName, namesOf, unitsName } from './names';
import { sleighForms } from './sleighs';

type Position = kit.Position<FieldArmyTypes>;

/** The table looks on as the side that is to play. */
export const sideInView = ({ viewer, board }: View) => (viewer === 'table' ? board.active : viewer);

export const groundOf = ({ scenario, view: { board } }: Position): kit.Ground => ({
  control: board.control,
  badges: badgesOf(scenario, board),
  prizes: prizesOf(scenario, board),
});

export const placeOf = ({ view }: Position, event: Event) =>
  event.type === 'sent' ? view.board.sleighs[event.to]?.area : undefined;

/** In play the map is drawn from the board alone, so no box can show on it. Only a finished game lays any `open`. */
export function stacksOf(
  scenario: Scenario,
  board: Board,
  selected: AreaId | undefined,
  open: readonly Secrets[] = [],
): Stack[] {
  const names = namesOf(scenario);
  return board.sleighs.flatMap((sleigh) => {
    if (!sleigh || sleigh.passing) return [];
    const { id, side, area, markers, redoubt, supplied } = sleigh;
    const commander = names.commander(sleigh.commander);
    const [box] = open.flatMap(({ boxes }) => boxes[id] ?? []);
    const units = box && [...box.units, ...fieldedBy(board, id)];
    const face = {
      side,
      letter: letterOf(id),
      commander: units ? `${commander}\u00a0·\u00a0${units.length}` : commander,
      markers,
      redoubt,
      unsupplied: !supplied,
      selected: area === selected,
    };
    const inside = box && units ? `. ${names.commanders(box.commanders)}, with ${unitsName(units)}` : '';
    const label = `${armyName(id)}, ${commander}: ${stateOf(sleigh).toLowerCase()}${inside}`;
    return { area, side, label, forms: sleighForms(face), selected: face.selected };
  });
}

/** What battles, cards and his own scouts have shown of each box that the viewer cannot open. */
export function sightingsOf({ view, log }: Position): kit.Slip[] {
  return view.board.sleighs.flatMap((sleigh) => {
    const estimate =
      sleigh && !sleigh.passing && sleigh.side !== view.viewer && estimateOf(view, sleigh, log);
    if (!estimate) return [];
    const { area, side } = sleigh;
    const [what, when] = [capitalised(sizeWords(estimate)), ageWords(estimate)];
    return { area, side, what, when, label: `${what}, ${when}`, brief: inBrief(estimate) };
  });
}

/** An attacker slides only as far as the area that he waits in. */
export function marchesOf({ view }: Position, events: readonly Event[]): March[] {
  const { sleighs, battle } = view.board;
  return events.flatMap((event) => {
    if (event.type !== 'moved' && event.type !== 'retreated' && event.type !== 'advanced') return [];
    const sleigh = sleighs[event.army];
    const way = event.type === 'advanced' ? [battle?.from ?? event.area, event.area] : event.path;
    const path = way.slice(0, way.lastIndexOf(sleigh?.area ?? -1) + 1);
    return sleigh && path.length > 1 ? { side: sleigh.side, path } : [];
  });
}

function badgesOf(scenario: Scenario, board: Board): Badge[] {
  return SIDES.flatMap((side) => {
    const { lines } = networkOf(scenario, board, side);
    const badge = (area: AreaId, kind: Badge['kind'], what: string): Badge => ({
      area,
      side,
      kind,
      label: `${SIDE[side]} ${what}`,
    });
    return [
      ...sourcesOf(scenario, board, side).map((area) => badge(area, 'source', 'supply source')),
      ...depotsOf(board, side).map((area) =>
        lines.has(area) ? badge(area, 'depot', 'depot') : badge(area, 'cut-depot', 'depot, cut off'),
      ),
      ...[board.flotillas?.[side]].flatMap((flotilla) =>
        flotilla ? badge(flotilla.area, 'gunboats', 'gunboats') : [],
      ),
      ...(board.wrecked ?? []).flatMap(({ area }) =>
        isWrecked(board, area) && board.control[area] === side ? badge(area, 'wreck', 'track, raided') : [],
      ),
      ...board.garrisons.flatMap((unit, area) =>
        unit !== null && board.control[area] === side
          ? badge(area, 'garrison', `garrison${isWeakened(unit) ? ', weakened' : ''}`)
          : [],
      ),
    ];
  });
}

function prizesOf(scenario: Scenario, board: Board): Prize[] {
  return [...scenario.cities.keys()].flatMap((area) => {
    const [home, vp = 0] = [homeOf(scenario, board, area), cityValue(scenario, board, area)];
    return home && vp > 0 ? { area, side: enemyOf(home), text: String(vp) } : [];
  });
}

export function supplyOf({ scenario, view: { board } }: Position, side: Side): Supply {
  return {
    side,
    lines: [...networkOf(scenario, board, side).lines.values()],
    reach: [...suppliedAreas(scenario, board, side)],
  };
}

export function arrowOf(path: readonly AreaId[], way: Way, tone: Arrow['tone']): Arrow {
  return { path, tone, by: way === 'river' || way === 'sea' ? way : undefined };
}

export function arrowsOf(events: readonly Event[]): Arrow[] {
  return events.flatMap((event) => {
    if (event.side && event.type === 'steamed')
      return { ...arrowOf(event.path, 'river', event.side), faint: true };
    if (!event.side || (event.type !== 'moved' && event.type !== 'retreated')) return [];
    const arrow =
      event.type === 'moved'
        ? arrowOf(event.path, event.way, event.attack ? 'attack' : event.side)
        : arrowOf(event.path, 'foot', event.side);
    return { ...arrow, faint: true };
  });
}

/** Where the eye should go first: a battle, or else the asked side's army that has most armies near it, and those. */
export function frontOf({ scenario: { map }, view }: Position): readonly AreaId[] {
  const { board } = view;
  if (board.battle) return [board.battle.from, board.battle.area];
  const all = SIDES.flatMap((each) => sleighsOf(board, each)).map(({ area }) => area);
  const groups = sleighsOf(board, sideInView(view)).map(({ area }) => {
    const away = distances(map, [area]);
    return all.filter((other) => (away[other] ?? Infinity) <= 2);
  });
  return best(groups, ({ length }) => length) ?? all;
}
