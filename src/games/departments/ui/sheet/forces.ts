// The report's lines on a seat's own forces and cities.
import { sum, timesIn, unique } from '../../../../engine/lists';
import { capitalised, count } from '../../../../engine/words';
import type { EventOf } from '../../rules/events';
import { STARVED } from '../../rules/feeding';
import { withId } from '../../rules/forces';
import { isShip } from '../../rules/items';
import { besiegedBy } from '../../rules/outlook';
import { DAYS, type Force, type View } from '../../rules/state';
import { forceName, ITEM, menName, whoName } from '../names';
import { idleIn, inOrder } from '../scene';
import { fewOf, type Item, itemOf, latestBy, NOTABLE, ROUTINE, type Source } from './item';
import { ofType } from './period';

/** On a quiet turn, what the forces are doing comes before old news of the enemy. */
const UNDER_WAY = ROUTINE + 3;

const awaitingOrders = (view: View) => (view.result || view.board.fighting ? [] : idleIn(view));

/** One line for each force: the last that it did. It is routine unless it has left the force with no order. */
function doings(source: Source): Item[] {
  const { events, view, names } = source;
  const all = ofType(
    events,
    'moved',
    'halted',
    'retreated',
    'left-to-raid',
    'returned',
    'too-few',
    'worked',
    'drilled',
    'mustered',
    'given',
  );
  const met = ofType(events, 'contact');
  const waiting = awaitingOrders(view);
  return latestBy(all, ({ who }) => who.id).flatMap((event): Item | [] => {
    const { type, who, turn } = event;
    const force = withId(view.forces, who.id);
    const metAt = event.type === 'retreated' ? event.from : type === 'moved' && event.area;
    const isTold = met.some(
      (contact) =>
        contact.turn === turn &&
        (contact.area === metAt ||
          (contact.outcome === 'stayed-back' &&
            contact.side === event.side &&
            contact.from.some((from) => from === metAt))),
    );
    if ((event.type === 'retreated' && (event.beaten || isTold)) || (!force && type !== 'given')) return [];
    const idle = !!force && waiting.includes(force);
    const isStuck = event.type === 'halted' ? event.reason !== 'hungry' : type === 'too-few' && idle;
    const isNew = type === 'mustered' || type === 'retreated' || (type === 'given' && !!force);
    const weight = isStuck ? 58 : isNew ? 42 : idle && !isTold && !force.hungry ? 38 : UNDER_WAY;
    const run =
      type === 'moved' ? all.filter((step) => step.type === type && step.who.id === who.id) : [event];
    const item = itemOf(source, 'Forces', weight, ...run);
    const goal = type === 'moved' && force?.order?.kind === 'move' ? force.order.route.at(-1) : undefined;
    const next =
      idle && weight >= NOTABLE
        ? ' He has no orders.'
        : goal
          ? ` He is bound for ${names.area(goal.to)}.`
          : '';
    return {
      ...item,
      text: item.text + next,
      piece: idle ? who.id : undefined,
      conquest: type === 'moved' ? 'cause' : undefined,
    };
  });
}

/** What is wrong with a force as it now stands. */
function trouble(source: Source, force: Force, sieges: readonly EventOf<'contact'>[]): Item | [] {
  const { id, area, side, besieged, hungry, rations, demoralised } = force;
  const { events, names, view, last } = source;
  const line = (weight: number, words: string): Item => {
    const text = `${capitalised(forceName(force))} ${words}.`;
    return { kind: 'Forces', weight, side, text, areas: [area], piece: id };
  };
  const siege = sieges.findLast((event) => event.area === area);
  if (besieged) {
    const turns = Math.floor(rations / DAYS) + STARVED - hungry;
    const when = turns > 1 ? `in ${turns} turns` : 'this turn';
    return {
      ...line(72, `is besieged at ${names.area(area)}, and must surrender ${when} unless relieved`),
      working: siege,
    };
  }
  const want = ofType(events, 'ate', 'hungry', 'falling-back').filter(
    ({ who, turn }) => who.id === id && turn === last,
  );
  const starving = ofType(events, 'hungry').filter((event) => event.area === area && event.turn === last);
  if (starving.length > 1 && want[0]?.type === 'hungry') {
    const who = capitalised(fewOf(unique(starving.map((event) => whoName(event.who)))));
    const text = `${who} have no supply at ${names.area(area)}, and lost ${menName(sum(starving, ({ lost }) => lost))} men to hunger.`;
    return want[0] === starving[0] ? { ...line(66, ''), text } : [];
  }
  if (want[0])
    return { ...itemOf(source, 'Forces', hungry > 0 ? 66 : 52, want[0]), areas: [area], piece: id };
  if (besiegedBy(view, force) && siege && siege.turn < source.first)
    return {
      ...line(44, `has besieged ${names.area(area)} for ${count(view.turn - siege.turn, 'turn')}`),
      piece: undefined,
      working: siege,
    };
  return demoralised
    ? line(36, 'is demoralised, and fights badly until the men have rested a turn in supply')
    : [];
}

/** Like events in one line, unless there is only one. */
function together(
  source: Source,
  kind: Item['kind'],
  weight: number,
  run: Source['events'],
  words: () => string,
): Item[] {
  if (run.length === 0) return [];
  const item = itemOf(source, kind, weight, ...run);
  return [run.length > 1 ? { ...item, text: words() } : item];
}

export function forceItems(source: Source): Item[] {
  const { events, view, names, side } = source;
  const sieges = ofType(source.log, 'contact').filter(({ outcome }) => outcome === 'invested');
  const sailed = ofType(events, 'sailed');
  const voyages = latestBy(sailed, ({ squadron }) => squadron).map(({ squadron, last }) => {
    const isThere = last && withId(view.squadrons, squadron)?.route.length === 0;
    const item = itemOf(
      source,
      'Forces',
      isThere ? 22 : ROUTINE,
      ...sailed.filter((step) => step.squadron === squadron),
    );
    return { ...item, piece: isThere ? squadron : undefined };
  });
  const generals = ofType(events, 'replaced', 'temperament', 'promoted', 'rallied').map((event) =>
    itemOf(
      source,
      'Forces',
      event.type === 'replaced' && event.fell ? 56 : event.type === 'temperament' ? 24 : ROUTINE,
      event,
    ),
  );
  const wintered = ofType(events, 'wintered');
  const made = ofType(events, 'produced');
  const items = made.map(({ item }) => item);
  const works = latestBy(ofType(events, 'fortified', 'rail'), ({ area, type }) => `${type} ${area}`);
  const [forts, rails] = [ofType(works, 'fortified'), ofType(works, 'rail')];
  const places = (run: { area: number }[]) => fewOf(run.map(({ area }) => names.area(area)));
  const lines = [
    ...view.forces.flatMap((force) => trouble(source, force, sieges)),
    ...doings(source),
    ...voyages,
    ...generals,
    ...together(
      source,
      'Forces',
      35,
      wintered,
      () => `The winter cost you ${menName(sum(wintered, ({ lost }) => lost))} men.`,
    ),
    ...together(source, 'Production', items.some(isShip) ? 30 : 20, made, () => {
      const each = unique(items).map(
        (item) => `${ITEM[item]}${timesIn(items, item) > 1 ? ` ×${timesIn(items, item)}` : ''}`,
      );
      return `Your cities finished: ${each.join(', ')}.`;
    }),
    ...together(source, 'Intelligence', ROUTINE, forts, () => `Forts were enlarged at ${places(forts)}.`),
    ...together(
      source,
      'Intelligence',
      ROUTINE,
      rails,
      () => `The railroad was cut or mended at ${places(rails)}.`,
    ),
  ];
  const idle = inOrder(awaitingOrders(view)).filter(
    (force) => !lines.some(({ piece, weight }) => piece === force.id && weight >= NOTABLE),
  );
  if (idle.length === 0) return lines;
  const text = `With no orders: ${fewOf(idle.map((force) => `${forceName(force)} at ${names.area(force.area)}`))}.`;
  return [
    ...lines,
    {
      kind: 'Forces',
      // After the first turn the map and the Seal button say it.
      weight: source.last === 0 ? NOTABLE : NOTABLE - 1,
      side,
      text,
      areas: unique(idle.map(({ area }) => area)),
      piece: idle[0]?.id,
    },
  ];
}
