import { expect, test } from 'vitest';
import { NATION } from '../../../src/engine/words';
import { fieldOf } from '../../../src/games/brigades/rules/field';
import { footholdsOf, verdictOf } from '../../../src/games/brigades/rules/victory';
import { reasonFor } from '../../../src/ui/kit/result-words';
import { needsWords, standingWords } from '../../../src/ui/kit/score';
import { fought } from '../../games/brigades/ui/fought';
import { scoreIn, WORDED } from './scored';

test.each(WORDED)('in %s the words agree with the verdict of ending now', (id) => {
  for (const seed of [4, 5]) {
    const { scenario, views } = fought(id, seed);
    for (const view of views.slice(0, -1)) {
      const score = scoreIn(scenario, view);
      const { winner } = verdictOf(fieldOf(scenario, view));
      const { side, words } = standingWords(score, null);
      expect([side, words.startsWith('needs')]).toEqual(['union', winner !== 'union']);
      expect(needsWords(score, winner)).toMatch(/would win|has beaten history|wins if it keeps/);
      if (winner !== 'union')
        expect(words).toContain(`${scenario.campaign.footholds - footholdsOf(view)} foothold`);
    }
    const last = views.at(-1)!;
    const score = scoreIn(scenario, last);
    expect(standingWords(score, last.result)).toEqual({ side: last.result!.winner, words: 'has won' });
    expect(reasonFor(last.result!, score).split(/\. (?=The)/)).toHaveLength(2);
    expect(reasonFor({ winner: 'union', level: 'decisive', resigned: true }, score)).toContain(
      `The ${NATION.confederate} resigned.`,
    );
  }
});

test('each way of standing has its words', () => {
  const { scenario, views } = fought('meade-1862', 1);
  const told = (holder, footholds) => {
    const needing = { ...scenario, campaign: { ...scenario.campaign, footholds: 2 } };
    const view = { ...views[0], keys: [{ ...views[0].keys[0], holder, footholds }] };
    const score = scoreIn(needing, view);
    return [standingWords(score, null).words, reasonFor(verdictOf(fieldOf(needing, view)), score)];
  };
  expect(told('confederate', 0)).toEqual([
    'needs 2 footholds',
    'The Union earned no foothold, and needed 2 to beat history. The Confederacy led by 1 victory condition to none.',
  ]);
  expect(told('confederate', 2)[0]).toBe('beats history');
  expect(told('union', 1)).toEqual([
    'ahead outright',
    'The Union won outright, by 1 victory condition to none. The Union earned 1 foothold, at Military Road, and needed 2 to beat history.',
  ]);
});
