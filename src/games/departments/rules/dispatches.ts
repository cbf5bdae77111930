// A department's return and messages are written as it seals, and read by its team-mates a turn or two later.
import { at } from '../../../engine/lists';
import { forcesOf, menOf } from './forces';
import { correspondentsOf } from './scenario';
import { tell, type Umpire } from './umpire';

const RETURN_STEP = 5000;
const PROMISE_TURNS = 6;

export function sendDispatches({ scenario, state }: Umpire): void {
  for (const department of state.departments) {
    const { id: from, message, answers } = department;
    const men = new Map<number, number>();
    for (const force of forcesOf(state, from))
      if (force.away === 0) men.set(force.area, (men.get(force.area) ?? 0) + menOf(force));
    const forces = [...men].map(([area, all]) => ({
      area,
      men: RETURN_STEP * Math.round(all / RETURN_STEP),
    }));
    for (const to of correspondentsOf(scenario, from)) {
      const arrives = state.turn + (at(state.departments, to).headquarters === null ? 1 : 2);
      const answer = answers.find((each) => each.to === to) ?? null;
      state.post = [
        ...state.post,
        { to, dispatch: { from, written: state.turn, arrives, forces, message, answer } },
      ];
    }
    const promises = [
      ...department.promises.filter(({ turn }) => state.turn - turn < PROMISE_TURNS),
      ...answers.filter(({ agrees }) => agrees).map(({ message }) => ({ message, turn: state.turn })),
    ];
    Object.assign(department, { message: null, answers: [], promises, draft: [] });
  }
}

/** Of two that come together, the later is kept, with the message of the earlier if it has none. */
export function deliverDispatches(umpire: Umpire): void {
  const { state } = umpire;
  const next = state.turn + 1;
  for (const { to, dispatch } of state.post.filter((letter) => letter.dispatch.arrives <= next)) {
    const department = at(state.departments, to);
    const old = department.dispatches.find(({ from }) => from === dispatch.from);
    const message = dispatch.message ?? (old?.arrives === next ? old.message : null);
    department.dispatches = [
      ...department.dispatches.filter((each) => each !== old),
      { ...dispatch, message },
    ];
    tell(umpire, to, { type: 'dispatch', to, dispatch });
  }
  state.post = state.post.filter(({ dispatch }) => dispatch.arrives > next);
}
