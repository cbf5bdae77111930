import { expect, test } from 'vitest';
import { commandWords, rulesInWords } from '../../../../src/games/blocks/ui/briefing-words';
import { GETTYSBURG, PETERSBURG, VALLEY } from '../rules/support/campaigns';
import { dueOn } from '../../../../src/games/blocks/rules/words';

test('the briefing gives every special rule of 1863, with its figures', () => {
  const { scenario } = GETTYSBURG.referee;
  expect(rulesInWords(scenario).slice(1)).toEqual([
    'Neither side may entrench.',
    'Falmouth’s corps may not attack until Confederate infantry attacks, enters the Valley or crosses the Potomac.',
    'Falmouth’s corps may not attack Richmond or Petersburg while Confederate infantry is north of the Potomac.',
    'As each of his battles starts, Hooker rolls for extra dice: +1 on a 1 or 2; +2 on a 3; nothing on a 4 or 5; −2 on a 6.',
    'Meade adds 1 die in defence.',
    expect.stringMatching(/Lee may send .* on a die of 3 or less/),
    expect.stringMatching(/up to 4\. On 7 or more Meade \(rated 7\) relieves Hooker/),
    expect.stringMatching(/Lee .* 2 VP more for every 3 SP of Union infantry/),
    expect.stringMatching(/4 VP to call Beauregard.*8 SP.*Richmond or Petersburg/),
  ]);
  expect(commandWords(scenario, 'confederate')).toMatch(/9 or less.*South of the Potomac/);
});

test('the briefings of 1864 give the bridge and Kershaw', () => {
  expect(rulesInWords(PETERSBURG.referee.scenario)).toContain(
    'Bermuda Hundred and Malvern Hill are joined by a bridge over the James.',
  );
  expect(rulesInWords(VALLEY.referee.scenario).at(-1)).toMatch(/Kershaw.*on a 6, or on turn 10.*3 SP.*Early/);
});

test('nothing is promised for a turn that will never be played', () => {
  const { scenario } = VALLEY.referee;
  expect([10, 11].map((turn) => dueOn(scenario, turn))).toEqual(['on turn 10', 'after the campaign ends']);
});
