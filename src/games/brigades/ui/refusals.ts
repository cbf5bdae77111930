import type { Refusal } from '../rules/actions';

export const REFUSALS: Record<Refusal, string> = {
  'game-over': 'The battle is over.',
  'not-yours': 'Those are not your troops.',
  lost: 'None of them is left.',
  'no-such-area': 'That is not on the field.',
  'no-way-there': 'They have no way there: a river, or ground that they cannot cross, bars it.',
  'fixed-guns': 'These guns never move, and choose their own targets.',
  'guns-cannot-charge': 'Guns cannot charge. They fire unasked at the enemy that they see.',
  'guns-cannot-stand': 'Guns cannot stand in a ditch or a ravine.',
  'out-of-reach': 'A battery must keep within reach of its division’s leader.',
  'not-his-division': 'A corps leader rides only with his own divisions.',
  'not-on-the-field': 'He and that division must both be on the field.',
  'cannot-be-held': 'These troops cannot be held back.',
};
