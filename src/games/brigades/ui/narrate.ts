// Events in words, and how much each mattered.
import { at, groupBy, lastOf, unique } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf, type Side } from '../../../engine/side';
import { capitalised, count, listOf, NATION, resultName, SIDE } from '../../../ui/common/words';
import type { Line } from '../../../ui/kit/EventList';
import { timeOf } from '../rules/clock';
import type { ChargeResult, Event, EventOf, Leader } from '../rules/events';
import type { Scenario, UnitId } from '../rules/scenario';

/** One sentence: an event, or the same thing done by several units. */
export interface Item {
  side: Side;
  text: string;
  weight: number;
  areas: AreaId[];
  events: Event[];
}

/** An event this heavy has a beat of a scene to itself. One of no weight did nothing. */
export const GRAVE = 6;
const MOST_HEADLINES = 3;

export function weightOf(event: Event): number {
  switch (event.type) {
    case 'key':
    case 'result':
      return 10;
    case 'heavy-casualties':
      return 9;
    case 'charge':
      return event.taken ? 8 : 7;
    case 'foothold':
    case 'unit-lost':
      return GRAVE;
    case 'leader-hit':
      return event.falls ? GRAVE : 0;
    case 'fire':
      return event.lost > 0 ? 5 : event.result !== 'nothing' ? 4 : event.runsLow !== null ? 1 : 0;
    case 'manoeuvre':
      if (event.lost > 0) return GRAVE;
      return event.hangsBack
        ? 3
        : event.path.length > 1 || event.rallies
          ? 2
          : event.charges !== null
            ? 1
            : 0;
    case 'arrives':
    case 'released':
    case 'goes-back':
      return 3;
    case 'half-turn':
    case 'half-ended':
      return 0;
    default:
      return 1;
  }
}

export const isRoll = (event: Event) =>
  'roll' in event || 'die' in event || (event.type === 'charge' && event.rounds.length > 0);

/** Where to look for an event, the chief place first. */
export function placesOf(scenario: Scenario, event: Event): AreaId[] {
  if ('path' in event) return unique([lastOf(event.path), at(event.path, 0)]);
  if (event.type === 'leaves') return [event.from];
  if ('area' in event) return [event.area, ...('from' in event ? event.from : [])];
  if (event.type === 'foothold') return at(scenario.sectors, event.sector).key.areas;
  return event.type === 'released' ? [at(scenario.arrivals, event.arrival).area] : [];
}

export const placeName = ({ map }: Scenario, area: AreaId) => at(map.areas, area).name;

/** "Kimball, Palmer and 2 batteries". */
export function unitsName(scenario: Scenario, ids: readonly UnitId[]): string {
  const brigades = ids.map((id) => at(scenario.units, id)).filter(({ arm }) => arm !== 'guns');
  const guns = ids.length - brigades.length;
  const batteries = guns === 0 ? [] : [guns === 1 ? 'a battery' : `${guns} batteries`];
  return listOf([...brigades.map(({ name }) => name), ...batteries]);
}

export const leaderName = (scenario: Scenario, leader: Leader) =>
  ('corps' in leader ? at(scenario.corps, leader.corps) : at(scenario.divisions, leader.division)).name;

export const halfName = (scenario: Scenario, { side, turn }: Pick<Event, 'side' | 'turn'>) =>
  `${timeOf(scenario, turn)} · ${SIDE[side]} half`;

/** What a unit did, to follow its name or those of several. Null if the event is not one unit's. */
function deedOf(scenario: Scenario, event: Event): string | null {
  const place = placesOf(scenario, event).map((area) => placeName(scenario, area))[0];
  switch (event.type) {
    case 'manoeuvre': {
      const { result, lost, rallies, path, charges } = event;
      if (result === 'quits') return `quit the field at ${place}, and ${count(lost, 'stand')} were lost`;
      if (result === 'breaks') return `broke at ${place}, losing ${count(lost, 'stand')}`;
      if (result === 'goes-back') return `wavered at ${place}, on a poor manoeuvre roll`;
      if (event.hangsBack && rallies) return `spent the turn rallying at ${place}`;
      if (event.hangsBack)
        return `hung back at ${place}, ${result === 'stays' ? 'on a poor manoeuvre roll' : 'with only a half move'}`;
      const deeds = [
        path.length > 1 && `moved to ${place}`,
        charges !== null && `formed to charge ${placeName(scenario, charges)}`,
      ].filter((deed) => deed !== false);
      if (deeds.length === 0) return `${rallies ? 'rallied' : 'stayed'} at ${place}`;
      return listOf(rallies ? ['rallied', ...deeds] : deeds);
    }
    case 'arrives':
      return `arrived at ${place}`;
    case 'guns-move':
      return `moved to ${place}`;
    case 'leaves':
      return `left the field for ${placeName(scenario, event.to)}, due at ${timeOf(scenario, event.due)}`;
    case 'refills':
      return `drew ammunition at ${place}`;
    case 'recovers':
      return `came back into action at ${place}`;
    case 'goes-back':
      return event.broken ? `ran back to ${place}, broken` : `fell back to ${place}`;
    case 'unit-lost': {
      const stands = count(event.stands, 'stand');
      if (event.how === 'captured') return `fell into the enemy’s hands at ${place}`;
      return `${event.how === 'flees' ? 'fled the field' : 'surrendered'} at ${place}, with ${stands}`;
    }
    default:
      return null;
  }
}

function fireWords(scenario: Scenario, event: EventOf<'fire'>): string {
  const { side, area, unit, result, lost, runsLow } = event;
  const hit = unitsName(scenario, [unit]);
  const effect =
    result === 'nothing'
      ? 'did nothing'
      : result === 'losses'
        ? `cost ${hit} ${count(lost, 'stand')}`
        : `${result} ${hit}`;
  const low = runsLow === null ? '' : `; ${unitsName(scenario, [runsLow])} ran low on ammunition`;
  return `${SIDE[side]} fire at ${placeName(scenario, area)} ${effect}${low}`;
}

const OUTCOMES: Record<ChargeResult, (defenders: string) => string> = {
  'swept-away': (defenders) => `and swept ${defenders} away`,
  'driven-back': (defenders) => `and drove ${defenders} back`,
  'hard-pressed': (defenders) => `and forced ${defenders} out`,
  checked: (defenders) => `but ${defenders} checked them`,
  faltered: (defenders) => `but faltered before ${defenders}`,
  repulsed: (defenders) => `but ${defenders} repulsed them`,
};

/** The stands that a side lost in the fight itself. The event counts those lost to fire as well, which have been told. */
export function costOf({ side: charging, rounds: [first], lost }: EventOf<'charge'>, side: Side): number {
  const terms = first?.[side === charging ? 'chargers' : 'defenders'].terms;
  return terms ? lost[side] + (terms.find(({ name }) => name === 'lost-to-fire')?.value ?? 0) : 0;
}

function chargeWords(scenario: Scenario, event: EventOf<'charge'>): string {
  const { side, area, result, taken } = event;
  const defenders = unitsName(scenario, event.defenders);
  const outcome = !defenders
    ? 'and found no brigade to stop them'
    : result === 'hard-pressed' && !taken
      ? `but ${defenders} held, hard pressed`
      : OUTCOMES[result](defenders);
  const losses = [side, enemyOf(side)]
    .filter((each) => costOf(event, each) > 0)
    .map(
      (each, nth) =>
        `the ${NATION[each]} ${nth > 0 ? costOf(event, each) : `lost ${count(costOf(event, each), 'stand')}`}`,
    );
  const cost = losses.length > 0 ? `; ${listOf(losses)}` : '';
  const verb = event.breakthrough ? 'charged on into' : 'charged';
  return `${unitsName(scenario, event.chargers)} ${verb} ${placeName(scenario, area)} ${outcome}${cost}`;
}

function clauseOf(scenario: Scenario, event: Event): string | null {
  const nation = `the ${NATION[event.side]}`;
  switch (event.type) {
    case 'fire':
      return fireWords(scenario, event);
    case 'charge':
      return chargeWords(scenario, event);
    case 'leader-hit':
      // He is not named, for he may be a successor.
      return `the leader of ${leaderName(scenario, event.leader)}’s ${'corps' in event.leader ? 'corps' : 'division'} ${event.falls ? 'fell' : 'came through the fire'} at ${placeName(scenario, event.area)}`;
    case 'key':
      return `${nation} ${event.side === scenario.attacker ? 'took' : 'regained'} ${at(scenario.sectors, event.sector).key.name}, a key position`;
    case 'foothold':
      return `${nation} earned a foothold at ${at(scenario.sectors, event.sector).key.name}: it has ${event.total}, against ${scenario.campaign.footholds} needed`;
    case 'heavy-casualties':
      return `${at(scenario.commands, event.command).name} has taken heavy casualties, and will attack no more${event.side === scenario.defender ? ', except to retake a key position' : ''}`;
    case 'released':
      return `${at(scenario.arrivals, event.arrival).name} may come on next turn`;
    case 'result':
      return resultName(event.result);
    default:
      return 'unit' in event ? `${unitsName(scenario, [event.unit])} ${deedOf(scenario, event)}` : null;
  }
}

/** Null for one that only marks a half turn, or that its charge has told. */
export function describeEvent(scenario: Scenario, event: Event): string | null {
  const clause = clauseOf(scenario, event);
  return clause && `${capitalised(clause)}.`;
}

/** Some events of one half turn, in order. Units that did the same small thing share a sentence. */
function itemsOf(scenario: Scenario, events: readonly Event[]): Item[] {
  const items: Item[] = [];
  const alike = new Map<string, Item>();
  for (const event of events) {
    const [text, weight, areas] = [
      describeEvent(scenario, event),
      weightOf(event),
      placesOf(scenario, event),
    ];
    if (!text) continue;
    if (event.type === 'charge') alike.clear();
    const deed = weight < GRAVE && deedOf(scenario, event);
    const item = deed && alike.get(event.side + deed);
    if (item) {
      item.events.push(event);
      const units = item.events.flatMap((each) => ('unit' in each ? each.unit : []));
      item.text = `${capitalised(unitsName(scenario, units))} ${deed}.`;
      item.weight = Math.max(item.weight, weight);
      item.areas = unique([...item.areas, ...areas]);
    } else {
      items.push({ side: event.side, text, weight, areas, events: [event] });
      if (deed) alike.set(event.side + deed, lastOf(items));
    }
  }
  return items;
}

/** The gravest first. Among equals, the latest half turn comes first. */
export const reportOf = (scenario: Scenario, halves: readonly { events: readonly Event[] }[]) =>
  [...halves]
    .reverse()
    .flatMap(({ events }) => itemsOf(scenario, events))
    .sort((a, b) => b.weight - a.weight);

/** The chief things, each said once. Only the latest foothold's count is still true. */
export const headlinesOf = (scenario: Scenario, halves: readonly { events: readonly Event[] }[]) =>
  [
    ...groupBy(
      reportOf(scenario, halves),
      ({ text, events }) => events[0]?.type === 'foothold' || text,
    ).values(),
  ]
    .map((alike) => at(alike, 0))
    .filter(({ weight }) => weight > 0)
    .slice(0, MOST_HEADLINES);

/** The events that share a sentence with one. */
export const rollsWith = (scenario: Scenario, events: readonly Event[], event: Event) =>
  itemsOf(scenario, events).find((item) => item.events.includes(event))?.events ?? [event];

/** `open` is given the first of its events that has dice. */
export function lineOf({ side, text, events }: Item, open?: (event: Event) => void): Line {
  const roll = events.find(isRoll);
  return { side, text, onOpen: open && roll && (() => open(roll)) };
}

/** The log, which leaves out the rolls that did nothing. */
export function narrate(scenario: Scenario, events: readonly Event[]): Line[] {
  const starts = events.flatMap(({ type }, index) => (type === 'half-turn' || index === 0 ? index : []));
  return starts.flatMap((start, nth) => {
    const first = at(events, start);
    const lines = itemsOf(scenario, events.slice(start, starts[nth + 1]))
      .filter(({ weight }) => weight > 0)
      .map((item) => lineOf(item));
    if (first.type !== 'half-turn') return lines;
    const heading = { side: first.side, text: halfName(scenario, first), heading: true };
    return [heading, ...(lines.length > 0 ? lines : [{ side: first.side, text: 'Nothing changed.' }])];
  });
}
