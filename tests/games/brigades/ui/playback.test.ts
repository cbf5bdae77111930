import { describe, expect, test } from 'vitest';
import { sum, unique } from '../../../../src/engine/lists';
import { turnEnds } from '../../../../src/engine/replay';
import { footholdsOf } from '../../../../src/games/brigades/rules/victory';
import { GRAVE, headlinesOf, placesOf, weightOf } from '../../../../src/games/brigades/ui/narrate';
import { bandsOf, TABLES } from '../../../../src/games/brigades/ui/playback/bands';
import { beatsOf } from '../../../../src/games/brigades/ui/playback/beats';
import { CHARGE_NAMES } from '../../../../src/games/brigades/ui/playback/drawing';
import { halvesIn, rewound, splitFrames } from '../../../../src/games/brigades/ui/playback/rewind';
import { fought } from './fought';

const GAMES = [fought('meade-1862', 1), fought('meade-1862', 2), fought('fredericksburg-1862', 3)];
const SCENES = GAMES.flatMap(({ scenario, log }) =>
  halvesIn(log).map(({ events }) => ({ scenario, events, beats: beatsOf(scenario, events) })),
);

/** All that the map and the score read. */
const looksOf = ({ turn, side, result, units, keys }) => ({
  turn,
  side,
  result,
  units: units.map((unit) => ({ ...unit, order: null, due: null })),
  keys: keys.map(({ holder, footholds }) => ({ holder, footholds })),
});

describe('rewinding', () => {
  test('gives the position before each half turn, from the end of the game', () => {
    for (const { views, log } of GAMES)
      halvesIn(log).forEach(({ start }, nth) =>
        expect(looksOf(rewound(views.at(-1)!, log.slice(start)))).toEqual(looksOf(views[nth])),
      );
  });

  test('gives the moment after each event: a unit where its path ends, and a key with its taker', () => {
    const { views, log } = GAMES[0];
    log.forEach((event, index) => {
      const view = rewound(views.at(-1)!, log.slice(index + 1));
      if (event.type === 'goes-back') expect(view.units[event.unit].area).toBe(event.path.at(-1));
      if (event.type === 'key') expect(view.keys[event.sector].holder).toBe(event.side);
      if (event.type === 'foothold') expect(footholdsOf(view)).toBe(event.total);
    });
    expect(log.map(({ type }) => type)).toEqual(expect.arrayContaining(['goes-back', 'key', 'foothold']));
  });

  test('gives a fallen leader back his command', () => {
    const { views } = GAMES[0];
    const after = { ...views[1], corps: views[1].corps.with(0, { ...views[1].corps[0], returns: 3 }) };
    const fall = { type: 'leader-hit', leader: { corps: 0 }, falls: true, was: [] } as never;
    expect(rewound(after, [fall]).corps[0].returns).toBe(0);
  });

  test('splits a replay into half turns, though one action played them all', () => {
    const { views, log } = GAMES[0];
    const last = views.at(-1);
    const frames = splitFrames([
      { views: { union: last, confederate: last }, events: { both: log } },
    ] as never);
    expect(frames.map((frame) => looksOf(frame.views.union))).toEqual(views.map(looksOf));
    expect(frames.flatMap(({ events }) => events.both)).toEqual(log);
    expect(turnEnds(frames)).toHaveLength(7);
  });
});

describe('the beats of a scene', () => {
  test('run forwards, and show nothing before the map has come to it', () => {
    for (const { events, beats } of SCENES)
      beats.forEach((beat, nth) => {
        expect(beat.done).toBeGreaterThanOrEqual(beats[nth - 1]?.done ?? 0);
        for (const event of beat.events) expect(events.indexOf(event) < beat.done).toBe(!beat.ahead);
      });
  });

  test('have the moves together, each charge twice, and all that was grave', () => {
    for (const { events, beats } of SCENES) {
      const moves = beats.filter(({ ahead, title }) => !ahead && title === 'Manoeuvre');
      expect(unique(moves.map(({ done }) => done)).length).toBeLessThanOrEqual(1);
      for (const event of events.filter((each) => weightOf(each) >= GRAVE && each.type !== 'result'))
        expect(beats.filter((beat) => beat.events.includes(event))).toHaveLength(
          event.type === 'charge' ? 2 : 1,
        );
    }
  });

  test('look at the moves of one sector at a time, and of each only once', () => {
    const looks = SCENES.map(({ scenario, beats }) =>
      beats
        .filter(({ ahead, title }) => !ahead && title === 'Manoeuvre')
        .map(({ events }) => unique(events.map((event) => scenario.sectorOf[placesOf(scenario, event)[0]]))),
    );
    expect(looks.some(({ length }) => length > 1)).toBe(true);
    for (const sectors of looks) expect(unique(sectors.flat())).toHaveLength(sectors.length);
  });

  test('count a foothold only when its beat comes', () => {
    const earned = SCENES.filter(({ events }) => events.some(({ type }) => type === 'foothold'));
    expect(earned.length).toBeGreaterThan(0);
    for (const { events, beats } of earned) {
      const index = events.findIndex(({ type }) => type === 'foothold');
      expect(beats.find(({ done }) => done > index)!.title).toBe('Foothold');
    }
  });

  test('are none when the rolls did nothing', () => {
    for (const { scenario, events } of SCENES)
      expect(
        beatsOf(
          scenario,
          events.filter((event) => weightOf(event) === 0),
        ),
      ).toEqual([]);
  });

  test('take about ten seconds, even when the whole field rushes', () => {
    const lengths = SCENES.map(({ beats }) => sum(beats, ({ ms }) => ms)).sort((a, b) => a - b);
    expect(lengths[lengths.length >> 1]).toBeLessThanOrEqual(11_000);
    expect(lengths.at(-1)).toBeLessThan(20_000);
  });
});

test('the headlines say nothing twice, and give only the latest count of footholds', () => {
  const { scenario, log } = GAMES[0];
  const foothold = log.find(({ type }) => type === 'foothold')!;
  const fire = log.find((event) => event.type === 'fire' && event.lost > 0)!;
  const halves = [1, 2].map((total) => ({ events: [fire, { ...foothold, total }] }));
  expect(headlinesOf(scenario, halves).map(({ text }) => text)).toEqual([
    expect.stringContaining('it has 2'),
    expect.stringContaining('fire at'),
  ]);
});

test('the band that a roll is shown to reach is the result that the rules gave', () => {
  const reached = (table, total) => {
    const bands = bandsOf(table, total).filter((band) => band.reached);
    expect(bands).toHaveLength(1);
    return bands[0].cells.join(' | ');
  };
  for (const { scenario, log } of GAMES)
    for (const event of log) {
      if (event.type === 'leader-hit')
        expect(reached(TABLES.leader, event.die) === 'Falls').toBe(event.falls);
      if (event.type === 'manoeuvre' && event.result !== 'stays')
        expect(reached(TABLES.manoeuvre, event.roll.total).toLowerCase()).toContain(
          event.result.replace('-', ' '),
        );
      if (event.type === 'fire' && scenario.units[event.unit].arm !== 'guns')
        expect(reached(TABLES.brigade, event.roll.total).toLowerCase()).toContain(
          event.result.replace('losses', 'loses'),
        );
      const round = event.type === 'charge' && event.rounds.at(-1);
      const difference = round ? round.chargers.total - round.defenders.total : 0;
      if (difference !== 0) expect(reached(TABLES.charge, difference)).toBe(CHARGE_NAMES[event.result]);
    }
  expect(bandsOf(TABLES.brigade, 0).map(({ totals }) => totals)).toEqual([
    '8 or less',
    '9 to 11',
    '12 to 14',
    '15 to 16',
    '17 or more',
  ]);
});
