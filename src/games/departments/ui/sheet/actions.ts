// The report's lines on fighting, places won and lost, and politics.
import { sum, unique } from '../../../../engine/lists';
import { enemyOf, SIDES } from '../../../../engine/side';
import { capitalised, listOf, NATION, SIDE } from '../../../../engine/words';
import type { Event, EventOf } from '../../rules/events';
import { menName } from '../names';
import { ENDINGS, SCORED } from '../narrate';
import { fewOf, type Item, itemOf, latestBy, pointsIn, ROUTINE, type Source } from './item';
import { ofType, sequelOf } from './period';

const WEIGHTS: Partial<Record<Event['type'], number>> = {
  kentucky: 95,
  capitulated: 85,
  surrendered: 84,
  naval: 70,
  raided: 65,
  'winter-coming': 64,
  'depot-lost': 62,
  missouri: 55,
  emergency: 50,
  decided: 45,
};

function battleItem(source: Source, ended: EventOf<'battle-ended'>): Item {
  const { names, side, events } = source;
  const { area, winner, parties, lost, ending, surrendered } = ended.battle;
  const loser = enemyOf(winner);
  const sequel = sequelOf(events, ended);
  const [victor, beaten] = [winner, loser].map(
    (each) => parties[each].general?.name ?? (each === side ? 'your garrison' : `the ${SIDE[each]} garrison`),
  );
  const refuges = unique(ofType(sequel, 'retreated').map((event) => names.area(event.area)));
  const fate =
    surrendered > 0
      ? `; ${menName(surrendered)} surrendered`
      : refuges.length > 0
        ? `, who fell back to ${listOf(refuges)}`
        : '';
  const own = side ?? winner;
  return {
    kind: 'Action',
    weight: 90 + sum(SIDES, (each) => lost[each]) / 1e5,
    side: winner,
    lead: `${side === loser ? 'Defeat' : side ? 'Victory' : `${SIDE[winner]} victory`} at ${names.area(area)}.`,
    text: `${capitalised(victor ?? '')} ${ENDINGS[ending]} ${beaten}${fate}. ${side ? 'You' : 'The victors'} lost ${menName(lost[own])} to their ${menName(lost[enemyOf(own)])}.`,
    areas: [area],
    points: pointsIn(ofType(sequel, 'scored')),
    working: ended,
  };
}

function contactItem(source: Source, contact: EventOf<'contact'>): Item {
  const { area, turn, outcome, side } = contact;
  const item = itemOf(
    source,
    'Action',
    outcome === 'battle' ? 99 : outcome === 'invested' ? 75 : side === source.side ? 68 : 60,
    contact,
  );
  const left = ofType(source.events, 'retreated').find((event) => event.from === area && event.turn === turn);
  if (outcome === 'gave-way' && left)
    item.text = `${item.text} They fell back to ${source.names.area(left.area)}.`;
  return { ...item, working: outcome === 'invested' ? contact : undefined };
}

function placeItems(source: Source): Item[] {
  const { scenario, names, events, side: own } = source;
  const taken = ofType(events, 'taken');
  const cities = taken
    .filter(({ city }) => city)
    .map((event): Item => {
      const { area, side, turn } = event;
      const burnt = ofType(events, 'depot-lost').some((lost) => lost.area === area && lost.turn === turn);
      const scored = ofType(events, 'scored').filter(
        (each) => each.kind === 'cities' && each.area === area && each.turn === turn,
      );
      const item = itemOf(source, 'Action', 70 + (scenario.values[area] ?? 0) / 2, event);
      const by =
        side === own
          ? `The ${names.department(event.department)} took it`
          : `The ${NATION[side ?? 'union']} took it`;
      const isOurs = side === own && source.view.departments.some(({ id }) => id === event.department);
      return {
        ...item,
        lead: `${names.area(area)} ${own && side !== own ? 'is lost' : isOurs ? 'is yours' : 'has fallen'}.`,
        text: isOurs ? '' : `${by}${burnt ? ', and burnt your depot' : ''}.`,
        points: pointsIn(scored),
      };
    });
  const towns = latestBy(
    taken.filter(({ city }) => !city),
    ({ area }) => area,
  );
  const country = SIDES.flatMap((side): Item | [] => {
    const areas = towns.filter((event) => event.side === side).map(({ area }) => area);
    // Land that the enemy takes shows where he is marching.
    const [kind, weight] = side === own ? (['Action', ROUTINE] as const) : (['Intelligence', 40] as const);
    return areas.length > 0
      ? { kind, weight, side, areas, text: `The ${NATION[side]} took ${fewOf(areas.map(names.area))}.` }
      : [];
  });
  return [...cities, ...country];
}

function pointsItem(source: Source): Item[] {
  const scored = ofType(source.events, 'scored');
  const gains = SIDES.flatMap((side) => {
    const own = scored.filter((event) => event.side === side);
    const extras = own.filter(({ kind }) => kind === 'two-cities' || kind === 'two-depots');
    const why =
      extras.length > 0
        ? `, with ${sum(extras, ({ points }) => points)} for ${listOf(unique(extras.map(({ kind }) => SCORED[kind])))}`
        : '';
    return own.length > 0 ? `The ${NATION[side]} scored ${pointsIn(own)?.points}${why}.` : [];
  });
  // Most points stand beside the line that tells how they were won.
  const weight = scored.some(({ area }) => area === null) ? 21 : ROUTINE;
  return gains.length > 0
    ? [{ ...itemOf(source, 'Points', weight, ...scored), side: null, text: gains.join(' ') }]
    : [];
}

export function actionItems(source: Source): Item[] {
  const { events } = source;
  const battles = ofType(events, 'battle-ended');
  const told = new Set(battles.flatMap((ended) => sequelOf(events, ended)));
  const alsoAt = ({ turn, area }: Event & { area: number }, test: (event: Event) => boolean) =>
    events.some((other) => other.turn === turn && 'area' in other && other.area === area && test(other));
  const isToldElsewhere = (event: Event) =>
    told.has(event) ||
    (event.type === 'surrendered' && alsoAt(event, ({ type }) => type === 'capitulated')) ||
    (event.type === 'depot-lost' &&
      alsoAt(
        event,
        (other) => (other.type === 'taken' && other.city) || (other.type === 'raided' && other.burnt),
      ));
  const singles = events.flatMap((event): Item | [] => {
    const weight = WEIGHTS[event.type];
    if (!weight || isToldElsewhere(event)) return [];
    const scores = event.type === 'decided' || event.type === 'naval' || event.type === 'capitulated';
    return {
      ...itemOf(source, 'Action', weight, event),
      points: scores ? pointsIn(ofType(sequelOf(events, event), 'scored')) : undefined,
      working: event.type === 'naval' || event.type === 'raided' ? event : undefined,
    };
  });
  const contacts = latestBy(ofType(events, 'contact'), ({ area }) => area).filter(
    (contact) => !alsoAt(contact, ({ type }) => type === 'battle-ended'),
  );
  return [
    ...battles.map((ended) => battleItem(source, ended)),
    ...contacts.map((contact) => contactItem(source, contact)),
    ...singles,
    ...placeItems(source),
    ...pointsItem(source),
  ];
}
