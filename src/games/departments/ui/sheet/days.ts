// The days of a report's turns, as far as the viewer may know them.
import { unique } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import { sideOf } from '../../../../engine/seat';
import { enemyOf, type Side } from '../../../../engine/side';
import type { Event } from '../../rules/events';
import { newForce, withId } from '../../rules/forces';
import type { Scenario } from '../../rules/scenario';
import { DAYS, type Force, type Sighting, type View } from '../../rules/state';
import { latestBy } from './item';
import { ofType, type Period } from './period';

export interface Day {
  turn: number;
  /** On day 0 nothing has moved. */
  day: number;
  events: Event[];
  /** How long it is shown. */
  ms: number;
}

/** Pieces have time to slide, and a meeting has time to be read. */
const msFor = (events: readonly Event[]) =>
  events.every(({ type }) => type === 'moved' || type === 'sailed') ? 700 : 1600;

/** Null for what is not played on the map. Battles and raids are settled after the last day. */
function dayOf(event: Event): number | null {
  if (event.type === 'decided' || event.type === 'raided') return DAYS;
  if (event.type === 'left-to-raid') return 1;
  return 'day' in event && event.type !== 'halted' ? event.day : null;
}

/** Each turn's day 0, and then the days on which anything happened. A turn with none is left out. */
export function daysOf({ events }: Period): Day[] {
  return unique(events.map(({ turn }) => turn)).flatMap((turn) => {
    const played = events.filter((event) => event.turn === turn && dayOf(event) !== null);
    const days = unique(played.map((event) => dayOf(event) ?? 0)).sort((a, b) => a - b);
    if (days.length === 0) return [];
    return [0, ...days].map((day) => {
      const own = played.filter((event) => dayOf(event) === day);
      return { turn, day, events: own, ms: msFor(own) };
    });
  });
}

/** What a meeting showed of the enemy. */
function seenIn(event: Event, enemy: Side): Sighting[] {
  const nothing = { turn: event.turn, men: 0, detail: null, ships: [] };
  if (event.type === 'naval') return [{ ...nothing, area: event.area, ships: event.ships[enemy] }];
  if (event.type !== 'contact') return [];
  const cameOn = event.side === enemy;
  const area = cameOn && event.outcome === 'stayed-back' ? (event.from[0] ?? event.area) : event.area;
  const men = !cameOn && event.outcome === 'gave-way' ? 0 : event.men[enemy];
  return [
    ...(cameOn ? event.from : []).map((from) => ({ ...nothing, area: from })),
    { ...nothing, area, men },
  ];
}

/** A view that is good only for drawing: who stood where that day, who held what, and what was known of the others. */
export function viewOn(scenario: Scenario, view: View, log: readonly Event[], { turn, day }: Day): View {
  const control = [...view.board.control];
  for (const event of log.filter((each) => each.turn >= turn).reverse()) {
    if (event.type === 'taken')
      control[event.area] = scenario.departments.findIndex(({ side }) => side !== event.side);
    if (event.type === 'kentucky' && (event.turn > turn || event.day > day))
      for (const area of scenario.kentucky?.areas ?? []) control[area] = scenario.control[area] ?? null;
  }
  const past = { ...view, turn, board: { ...view.board, control, fighting: null } };
  const side = sideOf(view.viewer);
  const department = view.departments[0]?.id;
  if (side === 'table' || department === undefined) return past;

  const during = log.filter((event) => event.turn === turn);
  const sofar = during.filter((event) => (dayOf(event) ?? Infinity) <= day);
  const places = new Map<number, AreaId>();
  for (const event of sofar) {
    if (event.type === 'moved' || event.type === 'retreated') places.set(event.who.id, event.area);
    if (event.type === 'sailed') places.set(event.squadron, event.area);
    if (event.type === 'naval' && event.winner !== side)
      for (const [id, area] of places)
        if (area === event.area && withId(view.squadrons, id)) places.set(id, event.to ?? area);
  }
  const began = ofType(during, 'fortnight');
  const raiders = ofType(sofar, 'left-to-raid').map(({ who }) => who.id);
  const forces = began
    .flatMap((event) => event.forces)
    .filter(({ id }) => !raiders.includes(id))
    .map(({ id, area, men, general: name }): Force => {
      const brigade = {
        id,
        arm: 'infantry',
        men,
        battles: 0,
        drill: 0,
        rifled: false,
        demoralised: false,
      } as const;
      const general = {
        id,
        battles: 0,
        rank: 0,
        temperament: null,
        choices: 0,
        resents: null,
        relieved: false,
      };
      return newForce(
        id,
        department,
        side,
        places.get(id) ?? area,
        [brigade],
        name ? [{ ...general, name }] : [],
      );
    });
  const squadrons = began
    .flatMap((event) => event.squadrons)
    .map(({ id, area, ships }) => ({
      id,
      department,
      side,
      ships,
      area: places.get(id) ?? area,
      route: [],
      spent: 0,
      back: null,
    }));
  const earlier = log.filter((event) => event.turn === turn - 1);
  const departments = view.departments.map((own) => {
    const sightings = [
      ...own.sightings.filter((sighting) => sighting.turn <= turn),
      ...ofType(earlier, 'sighted').map(({ sighting }) => sighting),
      ...sofar.flatMap((event) => seenIn(event, enemyOf(side))),
    ];
    const dispatches = ofType(earlier, 'dispatch').map(({ dispatch }) => dispatch);
    return { ...own, sightings: latestBy(sightings, ({ area }) => area), dispatches };
  });
  return { ...past, forces, squadrons, departments };
}
