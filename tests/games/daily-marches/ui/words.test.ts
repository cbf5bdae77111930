import { describe, expect, test } from 'vitest';
import { findCampaign } from '../../../../src/campaign/catalogue';
import { numberOf } from '../../../../src/engine/hexes';
import type { MarchTypes } from '../../../../src/games/daily-marches/rules';
import type { Event } from '../../../../src/games/daily-marches/rules/events';
import { battleIn, isBattle } from '../../../../src/games/daily-marches/ui/battle/record';
import { termWords } from '../../../../src/games/daily-marches/ui/battle/words';
import { describeAction } from '../../../../src/games/daily-marches/ui/describe-action';
import { namesOf } from '../../../../src/games/daily-marches/ui/names';
import { narrate } from '../../../../src/games/daily-marches/ui/narrate';
import { dwellOf } from '../../../../src/games/daily-marches/ui/pace';
import { newsLines, recapOf } from '../../../../src/games/daily-marches/ui/recap';
import { REFUSALS } from '../../../../src/games/daily-marches/ui/refusals';
import { refereeFor, type Setup } from '../../../../src/games/registry';
import { sample } from '../../../sample';
import { offeredBy, playsOf } from '../../random-games';
import { EARLY, field, fightsOf, hex, play, scenario, unit } from './battlefield';

const isSound = (text: string) =>
  /^[A-Z\d].*[^ ]\.$/.test(text) && !/undefined|null|NaN|false|\[object|-\d| {2}| [.,;:]|\.\./.test(text);
const texts = (lines: readonly { text: string }[]) => lines.map(({ text }) => text);

describe.each([
  ['monocacy-1864', 6],
  ['staunton-1864', 4],
  ['fort-stevens-1864', 2],
  ['rappahannock-1862', 1],
  ['lincoln-plan-1862', 1],
  ['pontoons-1862', 1],
])('random games of %s', (id, games) => {
  const referee = refereeFor(findCampaign(id) as Setup<MarchTypes>);
  const { scenario } = referee;
  const plays = [...playsOf(referee, 1), ...fightsOf(referee, sample(games, games * 5))];
  const log = plays.flatMap(({ after }) => after.reports.table);

  test('every event has a sentence, alone and in the log', () => {
    const told = log.filter(({ type }) => type !== 'searched').map((event) => narrate(scenario, [event]));
    expect(told.filter(({ length }) => length === 0)).toEqual([]);
    const lines = [...told.flat(), ...narrate(scenario, log)];
    expect(lines.filter(({ text, heading }) => !isSound(heading ? `${text}.` : text))).toEqual([]);
    const terms = log.flatMap((event) =>
      event.type === 'combat'
        ? event.odds.terms.map((term) => termWords(scenario, event.attack, event.odds, term))
        : [],
    );
    expect(terms.filter((words) => !isSound(`${words}.`))).toEqual([]);
  });

  test('every offered action has a sentence, and so has its refusal a moment later', () => {
    const faults = plays.flatMap(({ before, action, after }, nth) => {
      const view = referee.viewOfAsked(before);
      // Listing the routes is most of the cost.
      const listed = nth % 12 === 0 || !['initiative', 'march'].includes(view.step);
      const actions = [action, ...(listed ? offeredBy(before.decision) : [])];
      const refusal = referee.rules.refusal(scenario, after.moment.view, action);
      return [
        ...actions.map((each) => describeAction({ scenario, view }, each).words),
        ...(refusal ? [REFUSALS[refusal]] : []),
      ].filter((words) => !isSound(words));
    });
    expect(faults).toEqual([]);
  });

  test('the log has a line that opens each battle, and fewer lines than there were actions', () => {
    const opened: Event[] = [];
    const lines = narrate(scenario, log, (battle) => opened.push(battle));
    for (const { onOpen } of lines) onOpen?.();
    expect(opened.length).toBeGreaterThan(0);
    expect(opened).toEqual(log.filter(isBattle));
    expect(lines.length).toBeLessThan(plays.length);
  });
});

test('every refusal is a sentence', () => {
  expect(Object.values(REFUSALS).filter((words) => !isSound(words))).toEqual([]);
});

test('no word or mark tells where a hidden unit is', () => {
  const referee = refereeFor(findCampaign('staunton-1864') as Setup<MarchTypes>);
  const { scenario } = referee;
  const [{ after }] = playsOf(referee, 1);
  const { position } = after.moment;
  const { hidden, hiddenAt } = position.state;
  expect(hidden.length).toBeGreaterThan(0);
  const view = referee.view(position, 'table');
  const shows = hidden.map((unit) => describeAction({ scenario, view }, { type: 'show', unit }));
  expect(shows.map(({ scene }) => scene)).toEqual(hidden.map(() => ({})));
  const said = JSON.stringify([shows, narrate(scenario, after.reports.confederate)]);
  for (const hex of hiddenAt) {
    expect(said).not.toContain(numberOf(scenario.hexes, hex));
    expect(said).not.toContain(namesOf(scenario).area(hex));
  }
});

const [gordon, echols] = [unit('gordon'), unit('echols')];
const path = (...numbers: string[]) => numbers.map(hex);
const { area, place } = namesOf(scenario);

test('the events that random games seldom bring have sentences too', () => {
  const rare: Event[] = [
    { type: 'grand-assault', side: 'confederate', dice: [2], joined: [gordon, echols] },
    { type: 'grand-assault', side: 'confederate', dice: [6], joined: [] },
    { type: 'surrendered', side: 'confederate', units: [gordon], hex: hex('4318'), lost: 7 },
    { type: 'captured', side: 'union', turn: 1, hex: hex('4318') },
  ];
  expect(texts(narrate(scenario, rare))).toEqual([
    'Gordon and Echols joined in a grand assault.',
    'The grand assault failed, so the first attackers went in alone.',
    'Gordon had no way out, and 7 manpower surrendered.',
    'The Union took hex 4318.',
  ]);
});

test('a hex with no name is told by the nearest place', () => {
  expect(['4317', '4417'].map((number) => namesOf(scenario).site(hex(number)))).toEqual([
    'Frederick Junction',
    'Near Frederick Junction',
  ]);
  expect(area(hex('4318'))).toBe('hex 4318');
  expect(place(hex('4318'))).toMatch(/^4318, near [A-Z]/);
});

describe('a run of actions', () => {
  const { events: marched, state } = play(
    field({ gordon: ['4217', { fatigue: 2 }], echols: '4217', mcclennan: '4417' }),
    [{ type: 'lead', leader: EARLY, units: [gordon, echols] }, 3, 2],
    [{ type: 'move', unit: gordon, path: path('4217', '4317') }],
    [{ type: 'move', unit: echols, path: path('4217', '4317') }, 6, 1],
    [{ type: 'pass' }],
  );
  const { events: failed } = play(state, [
    { type: 'assault', leader: EARLY, units: [gordon, echols], target: hex('4417') },
    5,
  ]);
  const march = `Early rolled 5 movement points: Gordon and Echols marched to ${place(hex('4317'))}.`;
  const assault = `Early’s assault on ${area(hex('4417'))} never went in: he rolled 5, needing 4 or less. Gordon and Echols gained 1 fatigue for nothing.`;
  const log = [...marched, ...failed];

  test('is folded: the roll and its moves share a line, and only the last initiative is told', () => {
    expect(texts(narrate(scenario, log))).toEqual([
      march,
      assault,
      'The Confederacy won the initiative, on a tie at 1.',
    ]);
  });

  test('tells a harmless roll and a pass while they are the news', () => {
    expect(texts(narrate(scenario, marched.slice(0, 2)))).toEqual([
      'Early rolled 5 movement points for Gordon and Echols.',
      'Gordon held together on a long march.',
    ]);
    expect(texts(narrate(scenario, marched)).at(-1)).toBe('The Union passed.');
  });

  test('says so if a unit rolled and then went nowhere', () => {
    const { events } = play(state, [{ type: 'march', unit: echols }, 2], [{ type: 'halt' }]);
    expect(narrate(scenario, events)[0]).toMatchObject({
      text: 'Echols rolled 3 movement points. Echols made no march, but tired all the same.',
      faces: [2],
    });
  });

  test('says who tired for nothing when the rest were halted', () => {
    const { events } = play(
      field({ gordon: '4217', echols: '4217' }),
      [{ type: 'lead', leader: EARLY, units: [gordon, echols] }, 3],
      [{ type: 'move', unit: gordon, path: path('4217', '4317') }],
      [{ type: 'halt' }],
    );
    expect(texts(narrate(scenario, events))[0]).toMatch(
      /Gordon marched .*\. Echols made no march, but tired/,
    );
    expect(texts(narrate(scenario, events.slice(0, 2)))[0]).not.toContain('Echols');
  });

  test('has a sighting above the march that led to it', () => {
    const seen: Event = { type: 'revealed', side: 'union', unit: unit('mcclennan'), hex: hex('4417') };
    expect(texts(newsLines(scenario, state, [...marched, seen]))[0]).toMatch(/^McClennan came into view/);
  });

  test('does not lead with a unit that failed to stir', () => {
    const called = (done: boolean): Event => ({
      type: 'special',
      side: 'union',
      rule: 'slow-start',
      dice: [3],
      done,
    });
    const linesOf = (done: boolean) => texts(newsLines(scenario, state, [...marched, called(done)]));
    expect(linesOf(true)[0]).toMatch(/got on the road/);
    expect(linesOf(false).at(-1)).toMatch(/did not stir/);
    expect(linesOf(false).length).toBeGreaterThan(1);
  });

  test('opens a new day with its date, and who has not recovered', () => {
    const worn = { exhausted: true, disorganised: true };
    const board = { ...field({ gordon: ['4217', worn], echols: ['4217', { exhausted: true }] }), turn: 2 };
    const night: Event[] = [
      { type: 'passed', side: 'union', resting: false },
      { type: 'night', side: null, dug: [], recovered: [], exhausted: [gordon] },
    ];
    expect(texts(newsLines(scenario, board, night))).toEqual([
      'A new day: 10 July 1864',
      'In the night Gordon became exhausted.',
      'Still exhausted: Echols.',
      'Still disorganised: Gordon.',
    ]);
  });

  test('is recalled for a side that rested through it', () => {
    const rested: Event[] = [
      { type: 'passed', side: 'union', resting: true },
      ...log.filter(({ type }) => type !== 'passed'),
    ];
    expect(texts(recapOf(scenario, 'union', rested, rested.slice(-1)))).toEqual([
      assault,
      'Gordon and Echols marched earlier.',
    ]);
    expect(recapOf(scenario, 'union', rested, rested)).toEqual([]);
  });

  test('has what mattered first, if it is long', () => {
    const news = [...marched, ...marched, ...marched, ...log];
    expect(texts(newsLines(scenario, state, news, () => {})).slice(0, 3)).toEqual([
      assault,
      'All of it, in order',
      march,
    ]);
  });

  test('is shown for longer to the enemy than to whoever ordered it, and a battle waits to be read', () => {
    const dwell = (viewer: string, latest: Event[], shown = battleIn(log, null), watching = false) =>
      dwellOf(
        { screen: { latest, view: { viewer } } as never, watching },
        { shown, isLive: true },
        narrate(scenario, latest),
      );
    const moves = log.filter(({ type }) => type === 'moved');
    expect(dwell('union', moves)).toBeGreaterThan(dwell('confederate', moves)!);
    expect(dwell('union', failed, battleIn(log, failed[0]))).toBeNull();
    expect(dwell('union', failed, battleIn(log, failed[0]), true)).toBeGreaterThan(dwell('union', moves)!);
  });
});
