import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import type { AreaId } from '../../../../src/engine/map';
import { Id } from '../../../../src/engine/map-file';
import { Side, Vp } from '../../../../src/engine/schema';
import { NATION } from '../../../../src/engine/words';
import { apply, start } from '../../../../src/games/blocks/rules/apply';
import { campaignSchema } from '../../../../src/games/blocks/rules/campaign';
import { prepare } from '../../../../src/games/blocks/rules/prepare';
import { SPECIAL_RULES } from '../../../../src/games/blocks/rules/special';
import { specialRule } from '../../../../src/games/blocks/rules/special-rule';
import { award, ledger } from '../../../../src/games/blocks/rules/victory';
import { namesOf } from '../../../../src/games/blocks/rules/words';
import { awardWords } from '../../../../src/games/blocks/ui/award-words';
import { rulesInWords } from '../../../../src/games/blocks/ui/briefing-words';
import { withDice } from '../../scripted-dice';
import { example } from './support/example';

declare module '../../../../src/games/blocks/rules/special-parts' {
  interface SpecialFields {
    toll: { place: string; side: Side; area: AreaId; vp: number } | null;
  }
  interface SpecialAwards {
    toll: true;
  }
}

/** A side scores whenever one of its blocks passes through an area. */
const tollRule = specialRule({
  entries: [v.strictObject({ rule: v.literal('toll'), side: Side, area: Id, vp: Vp })],
  single: true,
  blank: () => ({ toll: null }),
  prepare(entry, fields, find) {
    fields.toll = { ...entry, area: find.area(entry.area, 'area') };
  },
  check({ toll, control }, report) {
    if (toll && control[toll.area] === toll.side) report(`${toll.place}.area`, 'this side holds it already');
  },
  describe(scenario) {
    const { toll } = scenario;
    return toll ? [`The ${NATION[toll.side]} takes a toll at ${namesOf(scenario).area(toll.area)}.`] : [];
  },
  hooks: {
    occupied(game, { side }, area) {
      const { toll } = game.scenario;
      if (toll?.side === side && toll.area === area)
        award(game, { side, vp: toll.vp, source: 'toll', index: 0 });
    },
  },
  awards: { toll: { name: () => 'Tolls' } },
});

describe('a special rule that is one object, added to the list', () => {
  const plain = example({ union: { camp: 'II 6' }, confederate: { rear: 'Hill 6' } });
  const list = [...SPECIAL_RULES, tollRule];
  const toll = { rule: 'toll', side: 'union', area: 'ford', vp: 2 };
  const file = (...rules: object[]) => ({ ...plain.scenario.campaign, rules });
  const read = (...rules: object[]) =>
    prepare(v.parse(campaignSchema(list), file(...rules)), plain.scenario.map, list);

  test('is read from a campaign, and only once it is listed', () => {
    expect(read(toll).toll).toMatchObject({ area: plain.area('ford'), vp: 2 });
    expect(read().toll).toBeNull();
    expect(v.is(campaignSchema(list), file({ ...toll, vp: 'two' }))).toBe(false);
    expect(v.is(campaignSchema(SPECIAL_RULES), file(toll))).toBe(false);
  });

  test('is checked', () => {
    expect(() => read({ ...toll, area: 'fort' })).toThrow(/rules\[0\]\.area: no area "fort"/);
    expect(() => read({ ...toll, area: 'camp' })).toThrow('rules[0].area: this side holds it already');
    expect(() => read(toll, toll)).toThrow('rules[1]: a campaign has only one "toll"');
  });

  test('is described in the briefing', () => {
    expect(rulesInWords(read(toll))).toEqual([...rulesInWords(read()), 'The Union takes a toll at ford.']);
  });

  test('takes effect, and is told in its own words', () => {
    const scenario = read(toll);
    const orders = [{ block: plain.id('II'), order: 'march' }] as const;
    const path = ['camp', 'ford', 'town'].map((name) => plain.area(name));
    const { state } = withDice([], (dice) =>
      apply(scenario, start(scenario, dice).state, { type: 'move', orders, path }, dice),
    );
    expect(ledger(scenario, state).totals).toEqual({ union: 2, confederate: 0 });
    expect(state.awards.map((each) => awardWords(scenario, each))).toEqual(['Tolls: 2 VP to the Union.']);
  });
});

test('no two special rules claim the same entry, action, event, award, field or question', () => {
  const claims = SPECIAL_RULES.flatMap(({ entries, actions, events, awards, blank, hooks }) => [
    ...entries.map((form) => `entry ${form.entries.rule.literal}`),
    ...Object.entries({ actions, events, awards, fields: blank?.() }).flatMap(([part, table]) =>
      Object.keys(table ?? {}).map((key) => `${part} ${key}`),
    ),
    ...(hooks?.question ? [`question ${hooks.question.step}`] : []),
  ]);
  expect(claims).toContain('actions bridge');
  expect(claims).toEqual([...new Set(claims)]);
});
