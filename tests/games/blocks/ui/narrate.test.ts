import { describe, expect, test } from 'vitest';
import { playOut } from '../../../../src/ai/play-out';
import type { Event } from '../../../../src/games/blocks/rules/events';
import { battlesIn, lossesIn } from '../../../../src/games/blocks/rules/battle-record';
import { notesOf } from '../../../../src/games/blocks/ui/battle/notes';
import { namesOf } from '../../../../src/games/blocks/ui/names';
import { narrate } from '../../../../src/games/blocks/ui/narrate';
import { halves, SIDE } from '../../../../src/ui/common/words';
import { CAMPAIGNS, EARLY } from '../rules/support/campaigns';

describe.each(CAMPAIGNS)('$id', ({ referee }) => {
  const games = Array.from({ length: 20 }, (_, seed) => {
    const logs = { union: [] as Event[], confederate: [] as Event[], table: [] as Event[] };
    const { last } = playOut(referee, seed, (_before, _action, { reports }) => {
      for (const viewer of ['union', 'confederate', 'table'] as const) logs[viewer].push(...reports[viewer]);
    });
    return { logs, last };
  });

  test('every viewer’s log reads as whole sentences', () => {
    const lines = games.flatMap(({ logs }) =>
      Object.values(logs).flatMap((log) => narrate(referee.scenario, log)),
    );
    expect(lines.length).toBeGreaterThan(1000);
    const broken = lines.filter(
      ({ text, heading }) => /undefined|null|NaN| {2}/.test(text) || !(heading || text.endsWith('.')),
    );
    expect(broken).toEqual([]);
  });

  test('no sentence is printed twice running, unless for fresh dice', () => {
    const repeats = games
      .flatMap(({ logs }) => Object.values(logs).map((log) => narrate(referee.scenario, log)))
      .flatMap((lines) =>
        lines.filter(({ text, faces }, nth) => !faces?.length && text === lines[nth - 1]?.text),
      );
    expect(repeats).toEqual([]);
  });

  test('no verb takes a block’s name for a singular, since “VMI cadets” is none', () => {
    const names = referee.scenario.units.map(({ name }) => name).join('|');
    const singular = new RegExp(`(${names}) ([^.:;]*, and )?(is|was|has|arrives|reports|waits|kept its)\\b`);
    const lines = games.flatMap(({ logs }) =>
      Object.values(logs).flatMap((log) => [
        ...narrate(referee.scenario, log),
        ...notesOf(namesOf(referee.scenario), log),
      ]),
    );
    expect(lines.filter(({ text }) => singular.test(text))).toEqual([]);
  });

  test('a turn in which nothing was seen says so, and one still under way does not', () => {
    const turns = games[0].logs.table.filter(({ type }) => type === 'turn-began').slice(0, 2);
    expect(narrate(referee.scenario, turns)).toMatchObject([
      { heading: true },
      { side: turns[0].side, text: `No ${SIDE[turns[0].side]} move was seen.` },
      { heading: true },
    ]);
  });

  test('the battle boards, with cavalry caught on a screen, add up to the losses that score', () => {
    for (const { logs, last } of games) {
      const battles = battlesIn(logs.table);
      const losses = { union: 0, confederate: 0 };
      for (const battle of battles) {
        losses.union += lossesIn(referee.scenario, battle).union;
        losses.confederate += lossesIn(referee.scenario, battle).confederate;
      }
      for (const event of logs.table) {
        if (event.type === 'surrendered' && !battles.some(({ events }) => events.includes(event)))
          losses[event.side] += event.sp;
      }
      expect(losses).toEqual(last.view.losses);
    }
  });
});

test('VP are written in halves', () => {
  expect([0, 0.5, 2, 7.5, -0.5, -6].map(halves)).toEqual(['0', '½', '2', '7½', '−½', '−6']);
});

test('all the blocks that one probe turns up share a line', () => {
  const { scenario } = CAMPAIGNS[0].referee;
  const [a, b] = scenario.units.filter(({ side, kind }) => side === 'confederate' && kind === 'infantry');
  const probed = ({ id, sp, area }: typeof a): Event => ({
    type: 'probed',
    side: 'union',
    area,
    found: id,
    sp,
    own: null,
  });
  expect(narrate(scenario, [a, b].map(probed)).map(({ text }) => text)).toEqual([
    `A Union probe found ${a.name} (8 SP) and ${b.name} (8 SP) at Winchester.`,
  ]);
});

test('a battle’s line names the blocks that were lost in it, and no others', () => {
  const { scenario } = CAMPAIGNS[0].referee;
  const [a, b] = scenario.units.filter(({ side, kind }) => side === 'confederate' && kind === 'infantry');
  const { area } = a;
  const combatants = [a, b].map(({ id, sp }) => ({ block: id, sp, entrenched: false, approach: null }));
  const [{ text }] = narrate(scenario, [
    { type: 'battle-opened', side: 'union', area, combatants, leaders: [] },
    { type: 'pursuit', side: 'union', faces: [6, 6], struck: [a.id, b.id] },
    { type: 'surrendered', side: 'confederate', block: a.id, sp: a.sp - 1 },
    { type: 'battle-ended', side: 'union', area, winner: 'union' },
  ] as Event[]);
  expect(text).toMatch(new RegExp(`the Confederacy 9. Surrendered: ${a.name}.$`));
  const [killed] = narrate(scenario, [
    { type: 'battle-opened', side: 'union', area, combatants, leaders: [] },
    { type: 'pursuit', side: 'union', faces: [], struck: new Array(b.sp).fill(b.id) },
    { type: 'battle-ended', side: 'union', area, winner: 'union' },
  ] as Event[]);
  expect(killed.text).toMatch(new RegExp(`the Confederacy 8. Destroyed: ${b.name}.$`));
});

test('corps that hold together out of supply share a line, wherever they are', () => {
  const { scenario } = CAMPAIGNS[0].referee;
  const [a, b] = scenario.units.filter(({ side, kind }) => side === 'union' && kind === 'infantry');
  const [here, there] = scenario.map.areas;
  const events = [a, b].map(({ id }, area) => ({
    type: 'unsupplied',
    side: 'union',
    block: id,
    area,
    die: 2,
    lostStep: false,
  }));
  expect(narrate(scenario, events as Event[]).map(({ text }) => text)).toEqual([
    `${a.name} and ${b.name}, out of supply at ${here.name} and ${there.name}, held together; a 6 would have cost 1 SP.`,
  ]);
});

test('dummies found together, and blocks that go hungry alike, share a line', () => {
  const { scenario } = EARLY.referee;
  const [one, other] = scenario.units.filter(
    ({ side, kind }) => side === 'confederate' && kind === 'infantry',
  );
  const side = 'confederate';
  const events = [
    ...[one, other].map(({ id }): Event => ({ type: 'dummy-found', side, area: 0, block: id })),
    ...[one, other].map(({ id }, nth): Event => ({
      type: 'foraged',
      side,
      block: id,
      die: 5 + nth,
      needed: 3,
      fed: false,
      left: 0,
      lostStep: true,
    })),
  ];
  expect(narrate(scenario, events)).toMatchObject([
    { text: `2 Confederate blocks at ${scenario.map.areas[0].name} were only dummies.` },
    { text: `${one.name} and ${other.name} found no food, and lost 1 SP each.`, faces: [5, 6] },
  ]);
});
