import { at, sum } from '../../../../engine/lists';
import { enemyOf } from '../../../../engine/side';
import type { ActionOf, Refusal } from '../actions';
import { type Game, tell } from '../game';
import type { Scenario } from '../scenario';
import { countStacks, type Stacks } from '../state';
import { suppliedAreas } from '../supply';
import type { View } from '../view';
import { effectsOf } from './conditions';
import { almanacOf, type Dated, note } from './today';

export const PONTOON_CAP = 1;
/** The highest die that gets a bridge across under fire. */
export const UNDER_FIRE = 3;

export const pontoonsDue = ({ pontoons }: Scenario, facts: Dated) =>
  (pontoons?.turn ?? Infinity) + almanacOf(facts).delay;

export const pontoonsLeft = ({ pontoons }: Scenario, facts: Dated) =>
  (pontoons?.count ?? 0) - almanacOf(facts).bridged.length;

/** A die's turns, less one for each earlier delay. It can fall on the very day that they are due. */
export function delayPontoons(game: Game): void {
  const { scenario, state, dice } = game;
  if (!scenario.pontoons || pontoonsDue(scenario, state) < state.turn) return;
  const { rows, delay } = almanacOf(state);
  const earlier = sum(rows.slice(0, -1), (row) =>
    Number(effectsOf(scenario.table, row).some(({ effect }) => effect === 'pontoons-delayed')),
  );
  const die = dice.roll();
  note(game, { delay: delay + Math.max(0, die - earlier) });
  const turn = pontoonsDue(scenario, state);
  tell(game, { type: 'pontoons-delayed', side: scenario.pontoons.side, die, modifier: -earlier, turn });
}

/** Why the active side can lay no pontoon anywhere. */
export function pontoonRefusal(scenario: Scenario, view: View): Refusal | null {
  if (scenario.pontoons?.side !== view.active || pontoonsLeft(scenario, view) === 0) return 'no-pontoons';
  if (view.turn < pontoonsDue(scenario, view)) return 'pontoons-not-come';
  if (scenario.conditions.rain) return 'no-bridging-in-rain';
  return (view.command?.cap ?? 0) < PONTOON_CAP ? 'too-little-cap' : null;
}

/** One bank must be in supply. */
export function bridgesOffered(scenario: Scenario, view: View): ActionOf<'bridge'>[] {
  if (pontoonRefusal(scenario, view)) return [];
  const supplied = suppliedAreas(scenario, view, view.active);
  return scenario.crossings.flatMap(({ ends }, crossing) =>
    ends.some(supplied) && !almanacOf(view).bridged.includes(crossing) ? { type: 'bridge', crossing } : [],
  );
}

export function isUnderFire({ crossings, pontoons, conditions }: Scenario, stacks: Stacks, crossing: number) {
  if (!pontoons || conditions.fog) return false;
  return at(crossings, crossing).ends.some((bank) => stacks[enemyOf(pontoons.side)][bank]);
}

export function layPontoon(game: Game, index: number): void {
  const { scenario, state, dice } = game;
  state.command.cap -= PONTOON_CAP;
  const die = isUnderFire(scenario, countStacks(state), index) ? dice.roll() : null;
  const laid = die === null || die <= UNDER_FIRE;
  if (laid) note(game, { bridged: [...almanacOf(state).bridged, index] });
  tell(game, { type: 'bridged', side: state.active, index, die, laid });
}
