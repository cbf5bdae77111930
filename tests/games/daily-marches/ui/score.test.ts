import { describe, expect, test } from 'vitest';
import { findCampaign } from '../../../../src/campaign/catalogue';
import { hexNumbered } from '../../../../src/engine/hexes';
import type { MarchTypes } from '../../../../src/games/daily-marches/rules';
import { openingState } from '../../../../src/games/daily-marches/rules/apply';
import { subject } from '../../../../src/games/daily-marches/rules/picture-subject';
import type { Unit, View } from '../../../../src/games/daily-marches/rules/state';
import { resultOf } from '../../../../src/games/daily-marches/rules/victory';
import { rulesInWords } from '../../../../src/games/daily-marches/ui/Briefing';
import { planSummary } from '../../../../src/games/daily-marches/ui/plan-summary';
import { scoreOf } from '../../../../src/games/daily-marches/ui/score';
import { refereeFor } from '../../../../src/games/registry';
import { goalRows } from '../../../../src/ui/kit/goal-rows';
import { whyLine } from '../../../../src/ui/kit/reasons';
import { standingWords } from '../../../../src/ui/kit/score';
import { reasonFor } from '../../../../src/ui/kit/result-words';

/** A campaign at some par, with some units moved or changed. */
function position(
  id: string,
  units: Record<string, [string, Partial<Unit>?]> = {},
  changes: Partial<View> = {},
  par = 0,
) {
  const setup = structuredClone(findCampaign(id)!);
  setup.campaign.victory.par = par;
  const { scenario } = refereeFor<MarchTypes>(setup);
  const hex = (number: string) => hexNumbered(scenario.hexes, number);
  const unit = (name: string) => scenario.units.findIndex((each) => each.id === name);
  const view: View = { ...openingState(scenario), viewer: 'table', step: 'initiative', ...changes };
  for (const [name, [number, state]] of Object.entries(units))
    view.units = view.units.with(unit(name), { ...view.units[unit(name)], hex: hex(number), ...state });
  const score = scoreOf(scenario, view, []);
  return {
    scenario,
    view,
    score,
    hex,
    unit,
    why: () => reasonFor(resultOf(scenario, score.leads[0]), score),
  };
}

describe('the score', () => {
  const { scenario, score, why } = position(
    'monocacy-1864',
    {
      rodes: ['4421', { fatigue: 2 }],
      gordon: ['4421', { fatigue: 4 }],
      ...Object.fromEntries(['11th-maryland', 'tyler', 'mcclennan', 'staunton'].map((id) => [id, ['5112']])),
    },
    { losses: { union: 3, confederate: 1 } },
  );

  test('is one figure, made of what one side scored and the other took away', () => {
    const { confederate, union } = score.ledgers;
    expect(score.leads).toEqual([7, 7]);
    expect([confederate.total, ...confederate.rows.map(({ value }) => value)]).toEqual([
      '+14 VP',
      '+8',
      '+6',
    ]);
    expect([union.total, ...union.rows.map(({ value }) => value)]).toEqual(['−7 VP', '−4', '−3']);
  });

  test('is told by the winner’s deeds, and what was needed', () => {
    expect(why()).toBe(
      'The Confederacy scored 8 VP for its divisions over the river and as far south as the Junction, and 6 VP for destroying 3 enemy manpower. It needed 6 VP to win, and ended with 7: 14 scored and 7 taken away.',
    );
    expect(position('staunton-1864', {}, { losses: { union: 2, confederate: 0 } }).why()).toBe(
      'The Confederacy kept Staunton (14 VP) from the Union, and took away 4 VP for destroying 2 enemy manpower. The Union needed 15 VP to win, and ended with −4.',
    );
  });

  test('adds up with a par, in the top bar, on its page and in the result', () => {
    const { score, why } = position('staunton-1864', {}, { losses: { union: 2, confederate: 2 } }, -3);
    expect(score.leads[0]).toBe(-1);
    expect(standingWords(score, null)).toEqual({ side: 'union', words: 'needs 16 VP' });
    const rows = [
      score.ledgers.union.total,
      score.ledgers.confederate.total,
      ...score.summary!.map(({ value }) => value),
    ];
    expect(rows).toEqual(['+6 VP', '−4 VP', '−3', '−1 VP']);
    expect(why()).toMatch(
      /needed 15 VP to win, and ended with −1: a start of −3, 6 scored and 4 taken away\.$/,
    );
  });

  test('says what a fresh division is worth', () => {
    expect(score.ledgers.confederate.rows[0].notes).toEqual([
      '10 VP each, less 2 VP for each point of fatigue',
    ]);
  });

  test('offers to drive the enemy from where he scores', () => {
    expect(goalRows(scenario.map, score, 'confederate')).toContainEqual(
      expect.objectContaining({
        label: expect.stringContaining('Drive the enemy from'),
        pay: '+4 VP at most',
      }),
    );
  });

  test('prices a place with all that hangs on it, and leaves it out once nobody can get there', () => {
    const pays = ({ scenario, score }) =>
      goalRows(scenario.map, score, 'union').map(({ label, pay }) => `${label} ${pay}`);
    const opening = position('rappahannock-1862');
    expect(pays(opening).join()).toMatch(/Take Marye’s Heights enemy −25 VP/);
    const units = opening.view.units.map((unit) => ({ ...unit, fatigue: 4 }));
    expect(pays(position('rappahannock-1862', {}, { turn: 2, units }))).toEqual([
      'Each enemy manpower destroyed enemy −1 VP',
    ]);
  });
});

describe('a suggestion', () => {
  test('for an activation sketches its march, and says what that gains', () => {
    const { scenario, view, hex, unit } = position('staunton-1864', { moor: ['2628'] }, { active: 'union' });
    const { reasons, gist, drawn } = planSummary({ scenario, view }, [
      { type: 'march', unit: unit('moor') },
      { type: 'move', unit: unit('moor'), path: ['2628', '2629'].map(hex) },
    ]);
    expect(whyLine(reasons, true)).toBe('Takes Staunton. Worth 14 VP as things stand.');
    expect(gist).toBe('The plan: on an average roll, march Moor to Staunton.');
    expect(drawn.flatMap(({ scene }) => scene.arrows)).toHaveLength(1);
  });

  test('names the place that a march closes on, and does not hide a forced march', () => {
    const { scenario, view, hex, unit } = position('monocacy-1864', {}, { active: 'confederate' });
    const gordon = unit('gordon');
    const { reasons, gist } = planSummary({ scenario, view }, [
      { type: 'march', unit: gordon },
      { type: 'force', unit: gordon },
      { type: 'move', unit: gordon, path: ['3714', '3814', '3915'].map(hex) },
    ]);
    expect(whyLine(reasons, true)).toMatch(/^Closes on [A-Z].*at the cost of disorder\.$/);
    expect(gist).toBe('The plan: on an average roll, force the march of Gordon to hex 3915.');
  });

  test('for an attack gives its chance, once the roll is made', () => {
    const { scenario, view, hex, unit } = position(
      'monocacy-1864',
      { gordon: ['4317'] },
      { active: 'confederate' },
    );
    const marcher = {
      unit: unit('gordon'),
      points: 4,
      moved: false,
      forced: false,
      halted: false,
      mayAttack: true,
    };
    const march = { leader: null, cautious: false, marchers: [marcher], asked: [], meeting: null };
    const attack = {
      type: 'attack',
      unit: unit('gordon'),
      path: [hex('4317')],
      target: hex('4417'),
    } as const;
    const why = (seen: View) => whyLine(planSummary({ scenario, view: seen }, [attack]).reasons, true);
    // At +3 it needs a difference of −1 or better, which is 26 in 36.
    expect(why({ ...view, step: 'march', march })).toMatch(/^Fights for .*, at 72%\.$/);
    expect(why(view)).not.toContain('%');
  });
});

test('the briefing has the weather, the forts and each special rule', () => {
  const words = rulesInWords(position('fort-stevens-1864').scenario).map((each) =>
    each.split(' ').slice(0, 4).join(' '),
  );
  expect(words).toEqual(
    expect.arrayContaining(['Heat on days 1', 'Union forts must be', 'Reinforcements come on in']),
  );
});

test.each([
  ['monocacy-1864', 'confederate', /Thomas Farm|Urbana/],
  ['staunton-1864', 'union', /^Staunton/],
  ['fort-stevens-1864', 'confederate', /^Washington/],
  ['rappahannock-1862', 'union', /Heights/],
])('the picture of %s shows the %s thrust', (id, side, goal) => {
  const { scenario } = position(id);
  const thrust = subject.thrustOf(scenario);
  expect([thrust.side, scenario.map.areas[thrust.path.at(-1)!].name]).toEqual([
    side,
    expect.stringMatching(goal),
  ]);
});
