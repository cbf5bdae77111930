import type { Choice, Decision } from './decision';
import { sum } from './lists';

/** Null for a pick that can be made in more ways than one. */
function answersIn<Action>(choice: Choice<Action>): Action[] | null {
  if (choice.kind === 'action') return [choice.action];
  if (choice.kind === 'menu') return choice.actions();
  const { pool, least, most, suggested } = choice;
  const fixed =
    least === sum(pool, (entry) => entry.most) ||
    most === sum(pool, (entry) => entry.least) ||
    (pool.length === 1 && least === most);
  return fixed ? [choice.action(suggested)] : null;
}

export function onlyAnswer<Action>({ choices }: Decision<Action>): Action | null {
  const found: Action[] = [];
  for (const choice of choices) {
    const answers = answersIn(choice);
    if (!answers || found.push(...answers) > 1) return null;
  }
  return found[0] ?? null;
}
