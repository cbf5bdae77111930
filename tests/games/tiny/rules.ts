// The Ford: the least game that has three seats and simultaneous orders.
//
// Each turn every seat drafts how many men to send to the ford, and submits. The side with more men and the
// better die takes the turn, and the first seat of the other side then says, on the table, whether it fights on.
// Each seat's password is known to it alone and is in all its secrets, so that a test can search for a leak.
import type { Asked } from '../../../src/engine/decision';
import { type Dice, drawFrom } from '../../../src/engine/dice';
import { sum } from '../../../src/engine/lists';
import type { GameMap } from '../../../src/engine/map';
import type { Result } from '../../../src/engine/result';
import { CampaignHead, type Ruleset } from '../../../src/engine/ruleset';
import {
  bySeat,
  type BySeat,
  namedSeats,
  ownedBy,
  type Seat,
  seatOf,
  type SeatOrTable,
  sideOf,
} from '../../../src/engine/seat';
import { bySide, type BySide, enemyOf, type Side } from '../../../src/engine/side';

const NAMED = namedSeats({
  union: ['Army of the Potomac', 'Army of the James'],
  confederate: ['Army of Northern Virginia'],
});
export const SEATS = NAMED.map(({ id }) => id);
export const TURNS = 3;
const MEN = [0, 1, 2];

export const passwordOf = (seat: Seat) => `<password of ${seat}>`;

interface Draft {
  password: string;
  men: number;
}

interface Public {
  turn: number;
  result: Result | null;
  drafting: Seat[];
  /** It lost the ford, and is asked whether it fights on. */
  beaten: Side | null;
  fords: BySide<number>;
}

type State = Public & { drafts: BySeat<Draft> };
type View = Public & { viewer: SeatOrTable; drafts: Partial<BySeat<Draft>> };
type Action = { type: 'draft'; men: number } | { type: 'submit' } | { type: 'fight-on' };
type Event = { side: Side | null; seat?: Seat } & (
  { type: 'drafted' | 'marched'; draft: Draft } | { type: 'submitted' | 'ford-taken' | 'fought-on' | 'ended' }
);

export interface TinyTypes {
  campaign: CampaignHead;
  scenario: { map: GameMap; seats: typeof NAMED };
  state: State;
  view: View;
  action: Action;
  event: Event;
  refusal: 'not-asked' | 'not-offered';
}

const blankDrafts = () => bySeat(SEATS, (seat) => ({ password: passwordOf(seat), men: 0 }));

function resolve(state: State, dice: Dice) {
  const sent = (side: Side) => sum(SEATS, (seat) => (sideOf(seat) === side ? state.drafts[seat]!.men : 0));
  const side = sent('union') + dice.roll() > 2 * sent('confederate') + dice.roll() ? 'union' : 'confederate';
  const events: Event[] = SEATS.map((seat) => ({
    type: 'marched',
    ...ownedBy(seat),
    draft: state.drafts[seat]!,
  }));
  const fords = { ...state.fords, [side]: state.fords[side] + 1 };
  return {
    state: { ...state, fords, beaten: enemyOf(side), drafts: blankDrafts() },
    events: [...events, { type: 'ford-taken', side } as const],
  };
}

const end = (state: State, result: Result) => ({
  state: { ...state, result },
  events: [{ type: 'ended', side: null } as const],
});

function apply(state: State, action: Action, dice: Dice, seat: Seat): { state: State; events: Event[] } {
  switch (action.type) {
    case 'draft': {
      const draft = { password: passwordOf(seat), men: action.men };
      return {
        state: { ...state, drafts: { ...state.drafts, [seat]: draft } },
        events: [{ type: 'drafted', ...ownedBy(seat), draft }],
      };
    }
    case 'submit': {
      const submitted = { ...state, drafting: state.drafting.filter((each) => each !== seat) };
      const after =
        submitted.drafting.length > 0 ? { state: submitted, events: [] } : resolve(submitted, dice);
      return { state: after.state, events: [{ type: 'submitted', ...ownedBy(seat) }, ...after.events] };
    }
    case 'fight-on': {
      const { turn, fords } = state;
      if (turn === TURNS)
        return end(state, {
          winner: fords.union > fords.confederate ? 'union' : 'confederate',
          level: 'marginal',
        });
      return {
        state: { ...state, turn: turn + 1, beaten: null, drafting: SEATS },
        events: [{ type: 'fought-on', ...ownedBy(seat) }],
      };
    }
  }
}

/** With no secrets, the seats give their orders in turn on the table. */
export function tinyRules({ secret }: { secret: boolean }): Ruleset<TinyTypes> {
  function waiting({ result, beaten, drafting }: Public): Asked[] {
    if (result) return [];
    if (beaten) return [{ side: beaten, secret: false }];
    return (secret ? drafting : drafting.slice(0, 1)).map((seat) => ({ ...ownedBy(seat), secret }));
  }
  const askedIn = (view: View) =>
    waiting(view).find((asked) => !asked.secret || seatOf(asked) === view.viewer);
  const offeredIn = (view: View): Action[] =>
    view.beaten
      ? [{ type: 'fight-on' }]
      : [...MEN.map((men) => ({ type: 'draft', men }) as const), { type: 'submit' }];

  return {
    schema: CampaignHead,
    prepare: (_, map) => ({ map, seats: NAMED }),
    calendar: () => ({ year: 1864, firstTurn: 1, lastTurn: TURNS }),
    strength: () => bySide(() => 4),
    start: () => ({
      state: {
        turn: 1,
        result: null,
        drafting: SEATS,
        beaten: null,
        fords: bySide(() => 0),
        drafts: blankDrafts(),
      },
      events: [],
    }),
    view: (_, { drafts, ...open }, viewer) => ({
      ...open,
      viewer,
      drafts: !secret ? drafts : viewer === 'table' ? {} : { [viewer]: drafts[viewer] },
    }),
    waiting,
    decision(_, view) {
      const asked = askedIn(view);
      if (asked) return { ...asked, choices: offeredIn(view).map((action) => ({ kind: 'action', action })) };
      return view.result ? null : { ...waiting(view)[0], choices: [] };
    },
    refusal(_, view, action) {
      if (!askedIn(view)) return 'not-asked';
      return offeredIn(view).some((each) => JSON.stringify(each) === JSON.stringify(action))
        ? null
        : 'not-offered';
    },
    apply: (_, state, action, dice, seat) => apply(state, action, dice, seat),
    end: (_, state, result) => end(state, result),
    questionKey: ({ turn, beaten }) => `turn ${turn}, ${beaten ? 'beaten' : 'orders'}`,
    midBattle: () => false,
    tally: () => ({ objectives: [], losses: bySide(() => 0) }),
    imagine: (_, { turn, result, drafting, beaten, fords, drafts }, dice) => ({
      turn,
      result,
      drafting,
      beaten,
      fords,
      drafts: {
        ...bySeat(SEATS, (seat) => ({ password: passwordOf(seat), men: drawFrom(dice, MEN) })),
        ...drafts,
      },
    }),
    witness: (event, viewer) =>
      secret && 'draft' in event && (event.seat ?? event.side) !== viewer ? null : event,
    reveals: ({ type }) => type === 'ford-taken',
    opensBattle: ({ type }) => type === 'ford-taken',
    ...(!secret && { secretive: () => [] }),
    hints: {
      consult: () => null,
      forcedAnswer: ({ beaten }) => (beaten ? { type: 'fight-on' } : null),
      pauseFor: ({ type }) => (type === 'ford-taken' ? 'move' : null),
      mustSee: (event, seat) => secret && event.type === 'marched' && (event.seat ?? event.side) === seat,
    },
  };
}
