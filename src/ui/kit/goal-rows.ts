import { type NearGoal, nearestGoals } from '../../engine/goals';
import { at } from '../../engine/lists';
import type { AreaId, GameMap } from '../../engine/map';
import type { Side } from '../../engine/side';
import { capitalised, count } from '../common/words';
import type { AnyScore } from './score';

const MOST_GOALS = 4;

export interface GoalRow {
  label: string;
  note: string;
  pay: string;
  area?: AreaId;
}

/** A side's few best ways to score, in words. */
export function goalRows(map: GameMap, score: AnyScore, side: Side): GoalRow[] {
  const nameOf = (area: AreaId) => at(map.areas, area).name;
  /** A hex's number tells a player nothing of where it is. */
  const isNamed = (area: AreaId) => map.hexes?.places.includes(area) ?? true;
  function distanceWords({ from, links, defended }: NonNullable<NearGoal['nearest']>): string {
    if (from === undefined) return '';
    if (links === 0) return defended ? 'fighting there now' : 'troops there now';
    return `${map.hexes ? count(links, 'hex', 'hexes') : count(links, 'link')} ${isNamed(from) ? `from ${nameOf(from)}` : 'away'}${defended ? ' · defended' : ''}`;
  }
  const goals = nearestGoals(map, score.goalsOf(side)).slice(0, MOST_GOALS);
  return goals.map(({ title, pay, note, nearest }) => {
    const place = nearest ? nameOf(nearest.area) : '';
    const label = typeof title === 'string' ? title : title(place);
    const distance = nearest && distanceWords(nearest);
    const where =
      label.includes(place) || (nearest && !isNamed(nearest.area))
        ? distance
        : [place, distance].filter(Boolean).join(': ');
    const notes = [where, note].filter(Boolean);
    return { label, note: capitalised(notes.join(' · ')), pay, area: nearest?.area };
  });
}
