// The report's lines on fighting, places won and lost, and politics.
import { at, sum, unique } from '../../../../engine/lists';
import { enemyOf, type Side, SIDES } from '../../../../engine/side';
import { capitalised, listOf, NATION, SIDE } from '../../../../engine/words';
import type { Event, EventOf } from '../../rules/events';
import { menName } from '../names';
import { ENDINGS, SCORED } from '../narrate';
import { fewOf, type Item, itemOf, latestBy, pointsIn, ROUTINE, type Source } from './item';
import { ofType, sequelOf } from './period';

const WEIGHTS: Partial<Record<Event['type'], number>> = {
  surrendered: 84,
  naval: 70,
  raided: 65,
  'winter-coming': 64,
  'depot-lost': 62,
  missouri: 55,
  emergency: 50,
  decided: 45,
  recalled: 23,
};

/** It ends an order, so nothing that others did at the place may hide it. */
const isOwnRefusal = (source: Source, { outcome, side }: EventOf<'contact'>) =>
  outcome === 'stayed-back' && side === source.side;

function battleItem(source: Source, ended: EventOf<'battle-ended'>): Item {
  const { names, side, events } = source;
  const { area, winner, parties, lost, ending, surrendered } = ended.battle;
  const loser = enemyOf(winner);
  const sequel = sequelOf(events, ended);
  const [victor, beaten] = [winner, loser].map((each) => {
    const { general, later } = parties[each];
    return `${general ? `${general.name}’s` : each === side ? 'your garrison of' : `the ${SIDE[each]} garrison of`} ${menName(later.men)}`;
  });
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
    conquest: 'cause',
  };
}

function surrenderItem(source: Source, event: EventOf<'capitulated'>): Item {
  const { events, names } = source;
  const { area, turn } = event;
  const own = ofType(events, 'surrendered').filter((each) => each.area === area && each.turn === turn);
  const item = itemOf(source, 'Action', 92, event);
  return {
    ...item,
    lead: `Surrender at ${names.area(area)}.`,
    text: `${own.length > 0 ? `Your ${menName(sum(own, ({ who }) => who.men))} men were` : `The ${SIDE[enemyOf(event.side ?? 'union')]} garrison was`} starved out.`,
    points: pointsIn(ofType(sequelOf(events, event), 'scored')),
    conquest: 'cause',
  };
}

function kentuckyItem(source: Source, event: EventOf<'kentucky'>): Item {
  const item = itemOf(source, 'Action', 95, event);
  const points = pointsIn(ofType(source.events, 'scored').filter(({ kind }) => kind === 'kentucky'));
  // Otherwise its points would seem to be missing from the top bar.
  const text = event.violated ? '' : 'The lead that wins the game has moved to allow for it.';
  return { ...item, lead: item.text, text, points };
}

function contactItem(source: Source, contact: EventOf<'contact'>): Item {
  const { area, turn, outcome, side } = contact;
  // An enemy who hangs back at the same place again is no news.
  const isRepeated = ofType(source.log, 'contact').some(
    (old) => old.turn === turn - 1 && old.area === area && old.side === side,
  );
  const stayedBack = side === source.side ? 68 : isRepeated ? ROUTINE : 47;
  const weight = { battle: 99, invested: 75, 'gave-way': 67, 'stayed-back': stayedBack }[outcome];
  const item = itemOf(source, 'Action', weight, contact);
  const left = ofType(source.events, 'retreated').find((event) => event.from === area && event.turn === turn);
  if (outcome === 'gave-way' && left) item.text += ` They fell back to ${source.names.area(left.area)}.`;
  if (isOwnRefusal(source, contact) && contact.from.length > 0)
    item.text += ` They stayed at ${listOf(contact.from.map(source.names.area))}.`;
  const { battle } = source.view;
  const men = (each: Side) => battle?.parties[each].later.men ?? 0;
  if (outcome === 'battle' && battle?.area === area && SIDES.some((each) => men(each) > contact.men[each]))
    item.text += ` With later arrivals it is ${menName(men(side ?? 'union'))} against ${menName(men(enemyOf(side ?? 'union')))}.`;
  return {
    ...item,
    working: outcome === 'invested' ? contact : undefined,
    conquest: outcome === 'gave-way' ? 'cause' : undefined,
  };
}

/** A city that the seat took or lost has a line of its own. The rest are told together, side by side. */
function placeItems(source: Source): Item[] {
  const { scenario, names, events, log, view, side: own } = source;
  const isOwn = (department?: number | null) => view.departments.some(({ id }) => id === department);
  const heldBefore = ({ area, turn }: EventOf<'taken'>) =>
    ofType(log, 'taken').findLast((event) => event.area === area && event.turn < turn)?.department ??
    scenario.control[area] ??
    (own && scenario.kentucky?.departments[own]);
  const scoredBy = (run: EventOf<'taken'>[]) =>
    pointsIn(
      ofType(events, 'scored').filter(
        ({ kind, area, turn }) =>
          kind === 'cities' && run.some((each) => each.area === area && each.turn === turn),
      ),
    );
  const isBurnt = ({ area, turn }: EventOf<'taken'>) =>
    ofType(events, 'depot-lost').some((lost) => lost.area === area && lost.turn === turn);
  const taken = ofType(events, 'taken');
  const near = taken.filter(
    (event) => event.city && (isOwn(event.department) || isOwn(heldBefore(event)) || isBurnt(event)),
  );
  const cities = near.map((event): Item => {
    const { area, side } = event;
    return {
      ...itemOf(source, 'Action', 70 + at(scenario.values, area) / 4, event),
      lead: `${names.area(area)} is ${side === own ? 'yours' : 'lost'}.`,
      text: isBurnt(event) ? 'Your depot was burnt.' : '',
      points: scoredBy([event]),
      conquest: 'city',
    };
  });
  const rest = SIDES.flatMap((side): Item | [] => {
    const run = taken.filter((event) => event.side === side && !near.includes(event));
    const areas = unique(run.map(({ area }) => area)).sort(
      (a, b) => at(scenario.values, b) - at(scenario.values, a),
    );
    if (areas.length === 0) return [];
    const text = `The ${NATION[side]} took ${fewOf(areas.map(names.area))}.`;
    // Even land of no worth shows where the enemy is marching.
    const weight = run.some(({ city, area }) => city || view.board.forts[area])
      ? 52
      : side === own
        ? ROUTINE
        : 40;
    return { kind: 'Action', weight, side, areas, text, points: scoredBy(run) };
  });
  return [...cities, ...rest];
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
  const weight = scored.some(({ area, kind }) => area === null && kind !== 'kentucky') ? 21 : ROUTINE;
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
    const scores = event.type === 'decided' || event.type === 'naval';
    return {
      ...itemOf(source, 'Action', weight, event),
      points: scores ? pointsIn(ofType(sequelOf(events, event), 'scored')) : undefined,
      working: event.type === 'naval' || event.type === 'raided' ? event : undefined,
    };
  });
  const contacts = latestBy(
    ofType(events, 'contact'),
    (contact) => `${contact.area} ${isOwnRefusal(source, contact) ? contact.from.join() : ''}`,
  ).filter(
    (contact) => isOwnRefusal(source, contact) || !alsoAt(contact, ({ type }) => type === 'battle-ended'),
  );
  return [
    ...battles.map((ended) => battleItem(source, ended)),
    ...ofType(events, 'capitulated').map((event) => surrenderItem(source, event)),
    ...ofType(events, 'kentucky').map((event) => kentuckyItem(source, event)),
    ...contacts.map((contact) => contactItem(source, contact)),
    ...singles,
    ...placeItems(source),
    ...pointsItem(source),
  ];
}
