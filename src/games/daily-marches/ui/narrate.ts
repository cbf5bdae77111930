import { at, lastOf, unique } from '../../../engine/lists';
import { enemyOf } from '../../../engine/side';
import { count, listOf, NATION, resultName, SIDE } from '../../../ui/common/words';
import { present } from '../../../ui/kit/Controls';
import type { Line } from '../../../ui/kit/EventList';
import { type EventSentences, heading, type Likeness, linesOf, rolled } from '../../../ui/kit/narration';
import type { Event, EventOf } from '../rules/events';
import type { Scenario } from '../rules/scenario';
import { hooksOf } from '../rules/special-rule';
import type { RetreatKind, UnitId } from '../rules/state';
import { assaultSentence, combatSentence } from './battle/words';
import { dateOf, type Names, namesOf, WEATHER_NAMES, WORKS_NAMES } from './names';

type Open = (battle: Event) => void;
/** `idle` are the units that had done nothing when the action ended. */
type March = { moves: EventOf<'moved'>[]; idle: readonly UnitId[] };
type Marches = Map<Event, March>;

/** What may come between an activation and the moves that share its line. */
const ON_THE_MARCH: readonly Event['type'][] = [
  'moved',
  'extended-march',
  'forced-march',
  'searched',
  'captured',
];

function marchesIn(events: readonly Event[]): Marches {
  const all: Marches = new Map();
  let [march, unbroken]: [March | null, boolean] = [null, false];
  let waiting: readonly UnitId[] = [];
  for (const event of events) {
    if (event.type === 'activated') {
      all.set(event, (march = { moves: [], idle: [] }));
      [waiting, unbroken] = [event.units, true];
    } else if (!ON_THE_MARCH.includes(event.type)) unbroken = false;
    if (event.type === 'moved' && unbroken) march?.moves.push(event);
    if (event.type === 'moved' || event.type === 'destroyed')
      waiting = waiting.filter((unit) => unit !== event.unit);
    if (event.type === 'combat') waiting = waiting.filter((unit) => !event.attack.attackers.includes(unit));
    if (march && ['initiative', 'night', 'ended'].includes(event.type)) [march.idle, march] = [waiting, null];
  }
  return all;
}

const isHarmless = ({ disorganised, lost }: EventOf<'extended-march'>) => !disorganised && lost === 0;

/** What is worth telling as it happens, but not once play has gone on from it. */
function isOvertaken(event: Event, index: number, events: readonly Event[]): boolean {
  const next = events[index + 1]?.type;
  switch (event.type) {
    case 'initiative':
      return !!next;
    case 'passed':
      return !event.resting && !!next && !['passed', 'bridged', 'night', 'ended'].includes(next);
    case 'extended-march':
      return isHarmless(event) && events.findLastIndex(({ type }) => type === 'moved') > index;
    case 'assault':
      return event.attackers.length === event.units.length && (next === 'combat' || next === 'grand-assault');
    case 'stood':
      return event.kind === 'voluntary' && events.slice(0, index).some(({ type }) => type === 'combat');
    default:
      return event.type === 'searched';
  }
}

/** An activation, its roll and its moves take one line. A battle's line opens its card. */
export function narrate(scenario: Scenario, log: readonly Event[], open?: Open): Line[] {
  const marches = marchesIn(log);
  const folded = new Set<Event>([...marches.values()].flatMap(({ moves }) => moves));
  const events = log.filter((event, index) => !folded.has(event) && !isOvertaken(event, index, log));
  return linesOf(events, { describeEvent: sentences(scenario, marches, open), likeness: LIKENESS });
}

const LIKENESS: Likeness<Event> = {
  moved: () => [],
  dug: ({ works }) => [works],
  revealed: ({ hex }) => [hex],
  destroyed: () => [],
  captured: () => [],
  transferred: ({ unit }) => [unit],
  'extended-march': ({ disorganised, lost }) => [disorganised, lost],
};

const unitsIn = (run: readonly { unit: UnitId }[]) => unique(run.map(({ unit }) => unit));
const were = ({ length }: readonly unknown[]) => (length > 1 ? 'were' : 'was');
const points = (number: number) => count(number, 'movement point');

/** "Gordon and Echols marched to Urbana; Rodes to hex 4318", with `who` for the names if they have just been given. */
function marchWords(names: Names, moves: readonly EventOf<'moved'>[], who = names.units): string {
  const ends = unitsIn(moves).map((unit) => {
    const own = moves.filter((move) => move.unit === unit);
    const { path, refused } = lastOf(own);
    const more = [
      refused && 'refusing flanks',
      own.some((move) => move.disorganised) && 'falling into disorder',
    ];
    const end = { hex: lastOf(path), went: own.some((move) => move.path.length > 1), more: present(more) };
    return { ...end, unit, key: JSON.stringify(end) };
  });
  const groups = unique(ends.map(({ key }) => key)).map((key) => ends.filter((end) => end.key === key));
  const clauses = groups.map((group, nth) => {
    const { hex, went, more } = at(group, 0);
    const verb = !went ? 'stayed at' : groups[nth - 1]?.[0]?.went ? 'to' : 'marched to';
    const where = groups.length > 1 ? names.area(hex) : names.place(hex);
    return `${who(unitsIn(group))} ${[`${verb} ${where}`, ...more].join(', ')}`;
  });
  return clauses.join('; ');
}

function activationWords(names: Names, event: EventOf<'activated'>, march?: March) {
  const { moves = [], idle = [] } = march ?? {};
  const { leader, units } = event;
  const roll = `${leader === null ? names.units(units) : names.leader(leader)} rolled ${points(event.points)}`;
  const tired = idle.length > 0 ? `. ${names.units(idle)} made no march, but tired all the same` : '';
  if (moves.length === 0)
    return `${roll}${leader === null || tired ? '' : ` for ${names.units(units)}`}${tired}`;
  return leader === null
    ? `${roll} ${marchWords(names, moves, () => 'and')}`
    : `${roll}: ${marchWords(names, moves)}${tired}`;
}

const FELL_BACK: Record<RetreatKind, string> = {
  retreat: 'retreated',
  rout: 'fled',
  cavalry: 'retired',
  voluntary: 'chose to fall back',
};

function sentences(scenario: Scenario, marches: Marches, open?: Open): EventSentences<Event> {
  const names = namesOf(scenario);
  const opens = (event: Event) => open && (() => open(event));
  const between = (ends: readonly number[]) => `between ${listOf(ends.map(names.area))}`;
  const { some } = names;
  return {
    deployed: ({ side }) => `The ${NATION[side]} placed its hidden units.`,
    revealed: ({ hex }, run) => `${names.units(unitsIn(run))} came into view at ${names.place(hex)}.`,
    // The map shows what has been searched.
    searched: null,
    dawn: ({ turn, weather }) => [
      { side: null, ...heading(`Day ${turn} · ${dateOf(scenario, turn)}`) },
      ...(weather.length > 0
        ? [{ side: null, text: `The day brings ${listOf(weather.map((kind) => WEATHER_NAMES[kind]))}.` }]
        : []),
    ],
    initiative({ side, dice }) {
      if (!dice) return { text: `The ${NATION[side]} has the initiative.`, routine: true };
      const [own, other] = [dice[side], dice[enemyOf(side)]];
      const how = own === other ? `on a tie at ${own}` : `${own} to ${other}`;
      return { text: `The ${NATION[side]} won the initiative, ${how}.`, routine: true };
    },
    passed: ({ side, resting }) =>
      `The ${NATION[side]} ${resting ? 'rests until it is disturbed' : 'passed'}.`,
    transferred: ({ unit }, run) => ({
      text: `${listOf(run.map(({ leader }) => names.leader(leader)))} joined ${names.unit(unit)}.`,
      routine: true,
    }),
    activated: (event) => rolled(`${activationWords(names, event, marches.get(event))}.`, ...event.dice),
    'extended-march'(event, run) {
      const harm = present([
        event.disorganised && `${were(run)} disorganised`,
        event.lost > 0 && `lost ${event.lost} manpower${run.length > 1 ? ' each' : ''}`,
      ]);
      const text = `${names.units(unitsIn(run))} ${listOf(harm) || 'held together'} on a long march.`;
      return { ...rolled(text, ...run.map(({ die }) => die)), routine: isHarmless(event) };
    },
    'forced-march': ({ unit, dice, points: gained, lost }) =>
      rolled(
        `${names.unit(unit)} was disorganised${lost > 0 ? ` and lost ${lost} manpower` : ''} on a forced march, for ${gained} more points.`,
        ...dice,
      ),
    moved: (_, run) => `${marchWords(names, run)}.`,
    dug: ({ works }, run) => `${names.units(unitsIn(run))} dug in, behind ${at(WORKS_NAMES, works)}.`,
    'told-to-lay': ({ unit, hex }) =>
      hex === null
        ? `${names.unit(unit)} will build no bridge tonight.`
        : `${names.unit(unit)} will build a bridge tonight to ${names.place(hex)}.`,
    bridged: ({ side, ends, mended }) =>
      `The ${NATION[side]} ${mended ? 'mended the bridge' : 'laid a pontoon'} ${between(ends)}.`,
    'bridge-destroyed': ({ side, ends }) => `The ${NATION[side]} destroyed the crossing ${between(ends)}.`,
    assault: (event) => ({
      text: assaultSentence(scenario, event),
      ...(event.attackers.length === 0 && open ? { onOpen: opens(event) } : { faces: [event.die] }),
    }),
    'grand-assault': ({ dice, joined }) =>
      rolled(
        joined.length > 0
          ? `${names.units(joined)} joined in a grand assault.`
          : 'The grand assault failed, so the first attackers went in alone.',
        ...dice,
      ),
    combat: (event) => ({ text: combatSentence(scenario, event), onOpen: opens(event) }),
    stood: ({ side, hex, kind }) =>
      `The ${SIDE[side]} ${kind === 'cavalry' ? 'cavalry' : 'defenders'} stood fast at ${names.place(hex)}.`,
    retreated: ({ units, path, kind, lost }) =>
      `${names.units(units)} ${FELL_BACK[kind]} to ${names.place(lastOf(path))}${lost > 0 ? `, losing ${lost} manpower on the way` : ''}.`,
    delayed: ({ unit, die, points: lost }) =>
      rolled(`The cavalry cost ${names.unit(unit)} ${lost > 0 ? points(lost) : 'no time'}.`, die),
    surrendered: ({ units, lost }) =>
      `${names.units(units)} had no way out, and ${lost} manpower surrendered.`,
    destroyed: (_, run) => `${names.units(unitsIn(run))} had no men left, and left the map.`,
    razed: ({ hex }) => `The fort at ${names.area(hex)} is now only a redoubt.`,
    advanced: ({ units, hex }) => `${names.units(units)} advanced into ${names.area(hex)}.`,
    captured: ({ side }, run) => `The ${NATION[side]} took ${listOf(run.map(({ hex }) => names.area(hex)))}.`,
    night({ dug, recovered, exhausted }) {
      const news = present([
        dug.length > 0 && `${some(dug)} dug in`,
        recovered.length > 0 && `${some(recovered)} got back in order`,
        exhausted.length > 0 && `${some(exhausted)} became exhausted`,
      ]);
      return news.length > 0 ? `In the night ${news.join('; ')}.` : 'Night fell, and the armies rested.';
    },
    special: (event) => hooksOf(scenario, event.rule)?.tell?.(scenario, event) ?? null,
    ended: ({ result }) => heading(resultName(result)),
  };
}
