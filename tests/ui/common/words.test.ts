import { expect, test } from 'vitest';
import { parWords } from '../../../src/ui/common/words';

test.each([
  [13.5, 11, 'The Union needed to lead by more than 11, and led by 13½.'],
  [0, 0, 'The Union needed to lead, and drew level.'],
  [-13, -17, 'The Confederacy needed to lead by 17, and led by 13.'],
  [2, -17, 'The Confederacy needed to lead by 17, and trailed by 2.'],
])('a Union lead of %d against a par of %d', (lead, par, words) => {
  expect(parWords(lead, par)).toBe(words);
});
