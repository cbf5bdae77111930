import { describe, expect, test } from 'vitest';
import { hasThresholds, type Result, resultOf, shortfallOf } from '../../../src/engine/result';
import { enemyOf } from '../../../src/engine/side';
import { halves } from '../../../src/engine/words';
import { gameOf } from '../../../src/games/blocks/rules/game';
import { copyState } from '../../../src/games/blocks/rules/state';
import { ledger } from '../../../src/games/blocks/rules/victory';
import * as marches from '../../../src/games/daily-marches/rules/victory';
import * as departments from '../../../src/games/departments/rules/points';
import { checkVictory, revertCities, scoreOf } from '../../../src/games/field-armies/rules/victory';
import { needsWords, parMeaning, type Score, standingWords, inVp } from '../../../src/ui/kit/score';
import { diceFrom, VIEWERS } from '../../games/random-games';
import { ON_A_SCALE, playedOut, scoreIn } from './scored';

/** Has the rules themselves end the game on the true state, with all its secrets. */
function endedNow(scenario, state): { result: Result; lead: number } {
  if (scenario.campaign.ruleset === 'daily-marches') {
    const lead = marches.scoreOf(scenario, state);
    return { result: marches.resultOf(scenario, lead), lead };
  }
  if (scenario.campaign.ruleset === 'departments') {
    const lead = departments.leadOf(state.board);
    return { result: resultOf(lead, departments.scaleOf(scenario, state.board)), lead };
  }
  if ('board' in state) {
    const board = { ...state.board };
    const game = { ...state, scenario: { ...scenario, lastTurn: board.turn }, board, events: [] };
    revertCities(game);
    for (const rule of scenario.special) rule.turnEnds?.(game);
    checkVictory(game);
    return { result: board.result, lead: scoreOf(scenario, board) };
  }
  const game = gameOf(scenario, copyState(state), diceFrom(1));
  for (const hook of scenario.hooks.finalScoring) hook(game);
  const { totals, forecast } = ledger(game.scenario, game.state);
  return { result: forecast, lead: totals.union - totals.confederate };
}

test.each(ON_A_SCALE)('in %s the top bar agrees with the result of ending now, whoever looks', (id) => {
  const hidesPoints = id === 'early-1864';
  let doubts = 0;
  for (let seed = 1; seed <= (hidesPoints ? 8 : 2); seed++) {
    const { referee, scenario, positions, log } = playedOut(id, seed);
    const stride = Math.ceil(positions.length / 60);
    for (const position of positions.slice(0, -1).filter((_, nth) => nth % stride === 0)) {
      const { result, lead } = endedNow(scenario, position.state);
      for (const viewer of VIEWERS) {
        const score = scoreIn(scenario, referee.view(position, viewer));
        const { leads, scale, step } = score;
        const { side, words } = standingWords(score, null);
        if (leads[0] < leads[1]) {
          doubts++;
          expect(viewer).not.toBe('confederate');
          expect(leads[0] <= lead && lead <= leads[1]).toBe(true);
          expect([result.winner, undefined]).toContain(side);
          continue;
        }
        // Where there is one score the bar names its keeper, who is winning unless it needs more.
        const leader = words.startsWith('needs') ? enemyOf(side!) : side;
        expect([leader, leads[0]]).toEqual([result.winner, lead]);
        if (score.aboutToWin) continue;
        // What the loser is said to need is enough, and one step less is not.
        const loser = enemyOf(result.winner);
        const winnerWith = (more: number) =>
          resultOf(lead + (loser === (scale.side ?? 'union') ? more : -more), scale).winner;
        const needs = shortfallOf(loser, lead, scale, step);
        const margin = Math.abs(lead - (hasThresholds(scale) ? scale.levels[2] : scale.par));
        const forms = hasThresholds(scale)
          ? ['just enough', leader === scale.side ? `${margin} to spare` : `needs ${margin} VP`]
          : ['wins a tie', `ahead by ${halves(margin)}`];
        expect(words).toBe(forms[Math.sign(margin)]);
        expect([winnerWith(needs - step), winnerWith(needs), Math.abs(lead % step)]).toEqual([
          leader,
          loser,
          0,
        ]);
      }
    }
    const last = referee.view(positions.at(-1)!, 'table');
    expect(standingWords(scoreIn(scenario, last, log), last.result).side).toBe(last.result.winner);
  }
  expect(doubts > 0).toBe(hidesPoints);
});

describe('the words', () => {
  const at = (least: number, most = least, par = 8) =>
    ({
      leads: [least, most],
      step: 0.5,
      unit: inVp,
      scale: { par, substantive: 5, decisive: 10 },
    }) as unknown as Score;

  test.each([
    [at(11), 'union', 'ahead by 3'],
    [at(7.5), 'confederate', 'ahead by ½'],
    [at(8), 'confederate', 'wins a tie'],
    [at(9, 13), 'union', 'ahead by 1+'],
    [at(8, 12), undefined, 'to call'],
    [{ ...at(20), aboutToWin: 'confederate' }, 'confederate', 'about to win'],
  ])('the top bar, case %#', (score, side, words) => {
    expect(standingWords(score as Score, null)).toEqual({ side, words });
  });

  test('each side is told what it needs', () => {
    expect(needsWords(at(12), 'confederate')).toBe('The Confederacy needs 4 more to win.');
    expect(needsWords(at(8), 'union')).toBe('The Union needs ½ more to win.');
    expect(needsWords(at(12), 'union')).toBe(
      'The Union would win now. With 1 more, its victory is substantive.',
    );
    expect(needsWords(at(9, 13), 'confederate')).toBe('The Confederacy needs 1 to 5 more to win.');
    expect(needsWords(at(6, 10), 'confederate')).toBe('The Confederacy may need up to 2 more to win.');
  });

  test('where one side keeps the score, each is told how far it is from the next threshold', () => {
    const scale = { side: 'confederate', levels: [-2, 2, 6, 10, 15] };
    const kept = (score: number) => ({ ...at(score), step: 1, scale }) as Score;
    expect([5, 6, 9].map((score) => standingWords(kept(score), null))).toEqual([
      { side: 'confederate', words: 'needs 1 VP' },
      { side: 'confederate', words: 'just enough' },
      { side: 'confederate', words: '3 to spare' },
    ]);
    expect(needsWords(kept(4), 'confederate')).toBe('The Confederacy needs 2 more to win.');
    expect(needsWords(kept(4), 'union')).toContain('With 3 more, its victory is substantive.');
    expect(needsWords(kept(10), 'confederate')).toContain('With 5 more, its victory is decisive.');
    expect(needsWords(kept(-3), 'union')).toBe('The Union needs only to keep its lead.');
    expect(parMeaning(kept(0))).toContain('The Confederacy wins by ending with 6 VP or more');
  });

  test('par is explained for the side that bears it', () => {
    expect(parMeaning(at(0))).toContain(
      'the Union wins only if it outscores the Confederacy by more than 8 VP',
    );
    expect(parMeaning(at(0, 0, -13))).toContain(
      'the Confederacy wins only if it outscores the Union by 13 VP or more',
    );
  });
});
