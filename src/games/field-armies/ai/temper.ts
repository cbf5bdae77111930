import type { Style } from '../../../ai/general';

/** What sets one general apart from another. None has better dice, or sees more. */
export interface Temper {
  /** How many imagined worlds go into his estimate of the enemy's armies. */
  worlds: number;
  /** How much he heeds what the enemy could do next, and his own supply. */
  caution: number;
  thrift: number;
  /** What he adds to his own battle value in his hopes. */
  optimism: number;
  /** By how many VP he may underrate a good order. */
  doubt: number;
  /** The worst edge in battle value at which he attacks, unless the war hangs on it. */
  daring: number;
  /** The most RP that he will think of spending on one move. */
  range: number;
  /** How many attacks, and how many other moves, he weighs for each army. */
  breadth: number;
  /** Whether he sends out pickets, landing parties and commanders. */
  detaches: boolean;
  /** Whether he sees the attack that two armies could make once they have joined. */
  joins: boolean;
  /** Whether he sees, as the end nears, that cities count for more than a well-built army. */
  timing: boolean;
  /** Whether he bids for the last move when the score is about to be counted, and holds back an order until the enemy cannot answer it. */
  patient: boolean;
  /** He bids no higher than this many markers. */
  topBid: number;
  /** Whether he weighs an order by what his armies could do after it, and plays for par at the end. */
  farSighted: boolean;
  /** The least VP for which he remembers to leave a garrison. */
  garrisonsFor: number;
}

const HARD: Temper = {
  worlds: 8,
  caution: 0.85,
  thrift: 1,
  optimism: 0,
  doubt: 0,
  daring: -1,
  range: 6,
  breadth: 10,
  detaches: true,
  joins: true,
  timing: true,
  patient: true,
  topBid: 9,
  farSighted: true,
  garrisonsFor: 0,
};
/** He moves as soon as he may, and thinks of one army at a time. */
const HASTY: Temper = {
  ...HARD,
  worlds: 2,
  caution: 1,
  range: 4,
  breadth: 2,
  patient: false,
  farSighted: false,
  doubt: 16,
};
const EASY: Temper = {
  ...HASTY,
  caution: 0.15,
  thrift: 0.2,
  optimism: 3,
  daring: -7.5,
  detaches: false,
  joins: false,
  timing: false,
  garrisonsFor: 5,
};

export const TEMPERS: Record<Style, Temper> = {
  easy: EASY,
  normal: { ...HASTY, patient: true, topBid: 6 },
  hard: HARD,
  'sit-still': HASTY,
  rush: HASTY,
  'great-stack': HASTY,
  raid: HASTY,
  'hold-objectives': HASTY,
  'take-empty': HASTY,
  'split-up': HASTY,
};
