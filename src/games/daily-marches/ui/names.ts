import { hexDistance, numberOf } from '../../../engine/hexes';
import { at, best } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { once } from '../../../engine/once';
import { capitalised, listOf } from '../../../ui/common/words';
import type { Scenario } from '../rules/scenario';
import type { LeaderId, UnitId, Weather } from '../rules/state';

/** The furthest that a hex can be from a place, and be called near it. */
const NEAR = 3;

export type Names = ReturnType<typeof namesOf>;

export function namesOf({ units, leaders, map, hexes }: Scenario) {
  const unit = (id: UnitId) => at(units, id).name;
  const area = (hex: AreaId) => at(map.areas, hex).name;
  /** The nearest hex with a name, or the hex itself if none is near. */
  function landmark(hex: AreaId): AreaId {
    const near = best(hexes.places, (place) => -hexDistance(hexes, hex, place)) ?? hex;
    return hexDistance(hexes, hex, near) > NEAR ? hex : near;
  }
  return {
    /** For a heading: "Urbana", or "Near Urbana". */
    site: (hex: AreaId) => capitalised(`${landmark(hex) === hex ? '' : 'near '}${area(landmark(hex))}`),
    unit,
    units: (ids: readonly UnitId[]) => listOf(ids.map(unit)),
    /** A whole army may dig or tire in one night. */
    some: (ids: readonly UnitId[]) => (ids.length > 4 ? `${ids.length} units` : listOf(ids.map(unit))),
    leader: (id: LeaderId) => at(leaders, id).name,
    /** "Urbana", or "hex 4318". */
    area,
    /** Where there is room, and at the end of a clause: "4318, near Frederick Junction". */
    place: (hex: AreaId) =>
      landmark(hex) === hex ? area(hex) : `${numberOf(hexes, hex)}, near ${area(landmark(hex))}`,
  };
}

/** By the step of the works. */
export const WORKS_NAMES = [
  'no works',
  'abatis',
  'half-built breastworks',
  'breastworks',
  'a half-built fort',
  'a fort',
];

export const WEATHER_NAMES: Record<Weather, string> = {
  rain: 'rain',
  heat: 'heat',
  fog: 'fog',
  'union-slowed': 'slow Union marches',
  'confederate-slowed': 'slow Confederate marches',
};

const DAY = 24 * 60 * 60 * 1000;
const calendar = once(() => new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' }));

export const dateOf = ({ campaign }: Scenario, turn: number) =>
  calendar().format(Date.parse(campaign.start) + (turn - 1) * DAY);

/** For the top bar, where a phone has no room for November. */
export const shortDateOf = (scenario: Scenario, turn: number) =>
  dateOf(scenario, turn).replace(/\b(Sept|[A-Z][a-z]{2})[a-z]{3,}/, '$1.');
