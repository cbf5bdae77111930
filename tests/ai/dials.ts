// The least game that needs a planner. The Union sets three dials one at a time, and then stops or bets on a die.
// Each dial at 1 scores a point, which is all that the rules of thumb know. The first two at 2 together score five.
import type { Tactics } from '../../src/ai/tactics';

export interface Position {
  dials: number[];
  bet: number | null;
  /** What the Union needs. */
  par: number;
  /** Whether the enemy has yet to reply, which takes 3 points if the last dial is at 1. */
  open?: boolean;
  lost?: number;
  viewer?: 'union';
}

type Action = { dial: number } | { bet: boolean };

export const pointsOf = ({ dials, bet, lost = 0 }: Position) =>
  -lost + dials.filter((dial) => dial === 1).length + (dials[0] === 2 && dials[1] === 2 ? 5 : 0) + (bet ?? 0);

const answersTo = ({ dials }: Position) =>
  dials.length < 3
    ? [1, 2, 0].map((dial) => ({ actions: [{ dial }], gain: Number(dial === 1) }))
    : [false, true].map((bet) => ({ actions: [{ bet }], gain: 0 }));

export const tactics = {
  rules: {
    imagine: (_, view: Position) => view,
    view: (_, state: Position) => ({ ...state, viewer: 'union' }),
    waiting: ({ bet, open }: Position) =>
      bet === null || open ? [{ side: bet === null ? 'union' : 'confederate', secret: false }] : [],
    questionKey: () => 'orders',
    refusal: (_, { dials }: Position, action: Action) =>
      'dial' in action === dials.length < 3 ? null : 'not-now',
    reveals: () => false,
    /** A bet wins 3 on a five or six, and otherwise loses 2. */
    apply: (_, state: Position, action: Action, dice) => ({
      state:
        state.bet !== null
          ? { ...state, open: false, lost: state.dials[2] === 1 ? 3 : 0 }
          : 'dial' in action
            ? { ...state, dials: [...state.dials, action.dial] }
            : { ...state, bet: action.bet ? (dice.roll() >= 5 ? 3 : -2) : 0 },
      events: [],
    }),
  },
  candidates: (_, view: Position) => answersTo(view),
  quick: (_, view: Position) => answersTo(view)[0].actions[0],
  features: (_, state: Position) => ({ lead: pointsOf(state) - state.par + 0.5, parts: [], doubt: 3 }),
  moveNumber: ({ bet }: Position) => Number(bet !== null),
} as unknown as Tactics<never>;

/** The same game, with all three dials drafted at once. */
export const drafting = {
  ...tactics,
  drafts(_, view: Position, dice) {
    const draftOf = (dials: number[]) => ({
      key: dials.join(),
      family: dials.join(),
      gain: 0,
      actions: () => [...dials.map((dial) => ({ dial })), { bet: false }],
      features: () => tactics.features(null as never, { ...view, dials } as never),
      vary: () => draftOf(dials.with(dice.draw(3), dice.draw(3))),
    });
    return view.bet === null ? [draftOf([1, 1, 1])] : [];
  },
} as unknown as Tactics<never>;
