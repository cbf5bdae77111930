import { describe, expect, test } from 'vitest';
import { sum } from '../../../src/engine/lists';
import { type Result, resultOf } from '../../../src/engine/result';
import { enemyOf } from '../../../src/engine/side';
import { isControl } from '../../../src/games/daily-marches/rules/goals';
import { historyOf, reasonFor, type Story, together } from '../../../src/ui/kit/result-words';
import { inVp, type Score } from '../../../src/ui/kit/score';
import { ON_A_SCALE, playedOut, scoreIn } from './scored';

describe('what decided a game', () => {
  const scale = { par: 5, substantive: 5, decisive: 10 };
  const log = [
    { type: 'turn-began', side: null, turn: 2 },
    { type: 'captured', side: 'union', area: 1 },
    { type: 'turn-began', side: null, turn: 3 },
    { type: 'captured', side: 'confederate', area: 1 },
  ] as const;
  function told(lead: number, changes: Partial<Story> = {}, result: Result = resultOf(lead, scale)) {
    const story: Story = {
      history: historyOf(log, 4, (turn) => `on turn ${turn}`),
      gains: { union: [{ what: 'taking the mill', vp: 10 }], confederate: [{ what: 'raids', vp: 2 }] },
      misses: { union: [{ area: 0, name: 'the fort', vp: 7 }], confederate: [] },
      ...changes,
    };
    return reasonFor(result, {
      leads: [lead, lead],
      scale,
      step: 1,
      unit: inVp,
      story: () => story,
    } as unknown as Score);
  }

  test('the side that had to gain wins by its gains', () => {
    expect(told(8)).toBe(
      'The Union scored 10 VP for taking the mill. The Confederacy’s chief gain was 2 VP for raids, but it lost by 3, even with the start of 5 VP that it was given.',
    );
  });

  test('the other wins by what it kept or took back, and on a tie', () => {
    expect(told(5)).toBe(
      'The Confederacy kept the fort (7 VP) from the Union, and scored 2 VP for raids. ' +
        'The Union’s chief gain was 10 VP for taking the mill, but it only drew level with par, and a tie goes to the Confederacy.',
    );
    const misses = { union: [{ area: 1, name: 'the ford', vp: 4 }], confederate: [] };
    expect(told(0, { misses, gains: { union: [], confederate: [] } })).toBe(
      'The Confederacy got the ford (4 VP) back on turn 3. The Union made no lasting gain, and ended 6 short of the lead that it needed.',
    );
  });

  test('a sudden end and a resignation say how the points stood', () => {
    const result: Result = { winner: 'confederate', level: 'decisive' };
    expect(told(8, { ending: 'the capital fell' }, result)).toBe(
      'The capital fell. That undid the Union’s lead of 3 on points.',
    );
    expect(told(8, {}, { ...result, resigned: true })).toBe(
      'The Union resigned. It was ahead by 3 on turn 4, having scored 10 VP for taking the mill.',
    );
    expect(told(1, {}, { ...result, resigned: true })).toBe(
      'The Union resigned. It was behind by 4 on turn 4, and the Confederacy had scored 2 VP for raids.',
    );
  });

  test('many places are told by the greatest', () => {
    const places = (...turns: number[]) =>
      turns.map((turn, nth) => ({ place: 'ABCD'[nth], when: ` on turn ${turn}`, vp: 4 - nth }));
    expect(together('taking', places(1, 1))).toEqual({ what: 'taking A and B on turn 1', vp: 7 });
    expect(together('taking', places(1, 2, 3, 4)).what).toBe(
      'taking A on turn 1, B on turn 2 and 2 other places',
    );
  });
});

test.each(ON_A_SCALE)(
  'a game of %s is told in two whole sentences, from gains that add up to its ledger',
  (id) => {
    for (const seed of [4, 5]) {
      const { referee, scenario, positions, log } = playedOut(id, seed);
      const view = referee.view(positions.at(-1)!, 'table');
      const score = scoreIn(scenario, view, log);
      const words = reasonFor(view.result, score);
      expect(words.split(/\. (?=The|That|It)/)).toHaveLength(2);
      const { side: keeper, par } = scenario.campaign.victory;
      expect(words).toMatch(
        keeper
          ? /needed \d+ VP to win, and ended with −?\d+(: .+)?\.$/
          : /on turns? \d|in (\w+ ){1,2}186\d|for Kentucky|kept|hold its ground/,
      );
      expect(words).not.toMatch(/undefined|NaN| {2}| [,.]|\(\d+ of them at \)/);
      if (scenario.campaign.ruleset === 'field-armies') continue;
      const total = (side) => score.story().gains[side].reduce((all, { vp }) => all + vp, 0);
      const start = (side) => view.board?.points[side].start ?? 0;
      if (!keeper)
        expect(start('union') + total('union') - start('confederate') - total('confederate')).toBe(
          score.leads[0],
        );
      else {
        // The other side's gains count the places that the keeper began with and lost.
        const holds = scenario.scoring.filter((line) => isControl(line) && line.vp > 0);
        const lost = holds.filter(
          (line) => scenario.campaign.control === keeper && !line.count(scenario, view),
        );
        expect(par + total(keeper) - total(enemyOf(keeper)) + sum(lost, ({ vp }) => vp)).toBeCloseTo(
          score.leads[0],
        );
      }
    }
  },
);
