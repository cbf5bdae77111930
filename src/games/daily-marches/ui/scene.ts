import { hexDistance, NOWHERE, sideBetween } from '../../../engine/hexes';
import { at, best, sum, unique } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf, type Side } from '../../../engine/side';
import type { MarchTypes } from '../rules';
import { bridgeAt } from '../rules/bridges';
import type { Event } from '../rules/events';
import type { Scenario } from '../rules/scenario';
import type { Board } from '../rules/state';
import { fortAt, hasWeather, hexOf, onMap, strengthAt } from '../rules/units';
import { SIDE } from '../../../ui/common/words';
import type { Ground, Position, Slip } from '../../../ui/kit/scenes';
import type { Arrow, Badge, Crossing, March, Mark, Prize, Supply } from '../../../ui/map/scene';
import { faceOf, formsOf, knownHexes } from './stacks';

export { stacksOf } from './stacks';

type Now = Position<MarchTypes>;

function crossingsOf({ hexes, hooks }: Scenario, board: Board): Crossing[] {
  const highWater = hooks.some(({ closesFords }) => closesFords);
  const flooded = hexes.crossings.filter(
    ({ kind, ends }) =>
      kind === 'ford' &&
      !bridgeAt(board, ends) &&
      (hasWeather(board, 'rain') || (highWater && sideBetween(hexes, ...ends)?.river === 'major')),
  );
  return [
    ...board.units.flatMap(({ hex, laying }): Crossing[] =>
      laying === NOWHERE ? [] : [{ ends: [hex, laying], closed: false, planned: true }],
    ),
    ...board.bridges.map(({ kind, ends }) => ({ ends, closed: kind === 'burnt', burnt: kind === 'burnt' })),
    ...flooded.map(({ ends }) => ({ ends, closed: true })),
  ];
}

/** The lines of the victory table that one hex decides. */
function prizesOf({ scoring, campaign: { victory } }: Scenario): Prize[] {
  return scoring.flatMap(({ goal, vp }) => {
    const side = vp > 0 ? victory.side : enemyOf(victory.side);
    return goal?.hexes.length === 1 ? { area: at(goal.hexes, 0), side, text: `${Math.abs(vp)}` } : [];
  });
}

export function groundOf({ scenario, view }: Now): Ground {
  const { forts, objectives, map } = scenario;
  const works = [...(forts?.hexes ?? [])].flatMap((area): Badge | [] => {
    const kind = fortAt(scenario, view, area);
    return forts && kind ? { area, side: forts.side, kind, label: `a ${SIDE[forts.side]} ${kind}` } : [];
  });
  return {
    control: map.areas.map((_, hex) => view.control[objectives.indexOf(hex)] ?? null),
    prizes: prizesOf(scenario),
    badges: works,
    crossings: crossingsOf(scenario, view),
  };
}

/** Where hidden units could be, for all but their owner. */
export const hidingMarks = ({ scenario: { deployment }, view }: Now): Mark[] =>
  deployment && view.viewer !== deployment.side
    ? view.unsearched.map((area) => ({
        area,
        kind: 'move',
        text: '',
        label: 'hidden units could be here',
        enemy: { side: deployment.side, doubtful: true },
      }))
    : [];

/** Nothing is remembered of a unit, and nothing is supplied. */
export const sightingsOf = (): Slip[] => [];
export const supplyOf = (_: Now, side: Side): Supply => ({ side, lines: [], reach: [] });

export function arrowsOf(events: readonly Event[]): Arrow[] {
  return events.flatMap((event): Arrow | Arrow[] => {
    if (event.type === 'combat')
      return event.from.map((from) => ({ path: [from, event.attack.target], tone: 'attack', faint: true }));
    return 'path' in event && event.path.length > 1
      ? { path: event.path, tone: event.side, faint: true }
      : [];
  });
}

/** The moves of the last action in which anybody moved. */
export function lastMoves(log: readonly Event[]): readonly Event[] {
  const last = log.findLastIndex((event) => arrowsOf([event]).length > 0);
  return log.slice(log.slice(0, last + 1).findLastIndex(({ type }) => type === 'initiative') + 1, last + 1);
}

export function marchesOf({ scenario, view }: Now, events: readonly Event[]): March[] {
  return events.flatMap((event) => {
    if (!('path' in event) || event.path.length < 2) return [];
    const face = faceOf(scenario, view, event.type === 'moved' ? [event.unit] : event.units);
    return { side: event.side, path: event.path, piece: formsOf(face)[0] };
  });
}

export function placeOf({ view }: Now, event: Event): AreaId | undefined {
  if (event.type === 'combat') return event.attack.target;
  if (event.type === 'assault') return event.target;
  if ('ends' in event) return event.ends[0];
  if ('hex' in event && typeof event.hex === 'number') return event.hex;
  const hex = 'unit' in event && event.unit !== undefined ? hexOf(view, event.unit) : NOWHERE;
  return hex === NOWHERE ? undefined : hex;
}

const sideSeen = ({ viewer, active }: Now['view']) =>
  viewer === 'union' || viewer === 'confederate' ? viewer : active;

/** Where the viewer's enemy is or, if none has been seen, could be. */
function foesOf({ scenario, view }: Now): readonly AreaId[] {
  const seen = onMap(scenario, view, enemyOf(sideSeen(view))).map((id) => hexOf(view, id));
  return seen.length > 0 ? unique(seen) : view.unsearched;
}

export const foeNear = (now: Now, from: AreaId) =>
  best(foesOf(now), (hex) => -hexDistance(now.scenario.hexes, hex, from)) ?? from;

/** In hexes. */
const LONG_MARCH = 8;

/**
 * One of the side's stacks, its nearest enemy, and those about them. The stack is the nearest to today's last move,
 * or else has most of the army within a march of the enemy, or else is where both sides are thickest.
 */
export function frontOf(now: Now): readonly AreaId[] {
  const { scenario, view, log = [] } = now;
  const [side, known, foes] = [sideSeen(view), knownHexes(view), foesOf(now)];
  const own = unique(scenario.unitsOf[side].map((id) => at(known, id))).filter((hex) => hex !== NOWHERE);
  const away = (a: AreaId, b: AreaId) => hexDistance(scenario.hexes, a, b);
  const weight = (hexes: readonly AreaId[], whose: Side, from: AreaId) =>
    sum(hexes, (hex) => (1 + strengthAt(scenario, view, hex, whose)) / 2 ** away(hex, from));
  const today = log.slice(log.findLastIndex(({ type }) => type === 'dawn') + 1);
  const last = arrowsOf(lastMoves(today)).at(-1)?.path.at(-1);
  const strength = (hex: AreaId) => strengthAt(scenario, view, hex, side);
  const main = own.find(
    (hex) => 2 * strength(hex) > sum(own, strength) && away(hex, foeNear(now, hex)) <= LONG_MARCH,
  );
  const middle =
    last === undefined
      ? (main ?? best(own, (hex) => weight(own, side, hex) * weight(foes, enemyOf(side), hex)))
      : best(own, (hex) => -away(hex, last));
  if (middle === undefined) return view.unsearched.length > 0 ? view.unsearched : foes;
  const foe = foeNear(now, middle);
  // Stacks far in the rear would crowd the enemy off a small screen.
  const radius = Math.max(5, away(middle, foe) + 2);
  const isAbout = (hex: AreaId) => Math.max(away(hex, middle), away(hex, foe)) <= radius;
  return unique([middle, foe, ...known.filter((hex) => hex !== NOWHERE && isAbout(hex))]);
}
