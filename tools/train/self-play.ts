// One game of the block general against himself, and what it says each position was really worth.
import { general as blockGeneral } from '../../src/games/blocks/ai';
import { muster } from '../../src/games/blocks/ai/army';
import { boardOf } from '../../src/games/blocks/ai/board';
import { dispatches } from '../../src/games/blocks/ai/dispatches';
import { AT_A_GLANCE } from '../../src/games/blocks/ai/doctrine';
import { readerWith } from '../../src/games/blocks/ai/lessons';
import { playedToTheScore } from '../../src/games/blocks/ai/nerve';
import { probeFor, searchOn } from '../../src/games/blocks/ai/orders';
import { playOut } from '../../src/ai/play-out';
import { planner } from '../../src/ai/players';
import { type Dice, drawFrom, SeededDice, seedFrom } from '../../src/engine/dice';
import { at } from '../../src/engine/lists';
import type { Referee } from '../../src/engine/referee';
import { bySide, type Side } from '../../src/engine/side';
import type { BlockTypes } from '../../src/games/blocks/rules';
import type { Action } from '../../src/games/blocks/rules/actions';
import type { Scenario } from '../../src/games/blocks/rules/scenario';
import type { View } from '../../src/games/blocks/rules/view';
import { type Accounts, accountsOf, type Reading, worthOf } from './position-value';

/** How much of what later moves show is laid to the position before. */
const HINDSIGHT = 0.85;
/** One plan in this many is changed at random, so that he also learns the worth of what he would not choose. */
const WHIM = 4;

/** Other generals play the first few turns, so that he meets positions that he would not get himself into. */
const OPENERS = ['easy', 'raid', 'rush'] as const;
const OPENING_TURNS = 3;

const PUPIL = {
  ...AT_A_GLANCE,
  budget: 1000,
  oversights: 0,
  rashness: 0.2,
  read: readerWith({ hope: 0.3, fear: 0.3 }),
};

/** One account of a position just after a side's turn: the lessons that it calls on, and what they should have come to. */
export interface Exercise {
  readings: readonly Reading[];
  answer: number;
  /** The campaign's measure of a large error, in VP. */
  scale: number;
}

interface Ply {
  /** What the mover expected of his best plan. It is a mean over the dice, so luck teaches nothing. */
  expected: Accounts;
  after?: Accounts;
}

export function selfPlay(referee: Referee<BlockTypes>, seed: number): Exercise[] {
  const { scenario } = referee;
  const dice = new SeededDice(seedFrom(-seed));
  const plies: Ply[] = [];
  const opening = dice.draw(2) * (1 + dice.draw(OPENING_TURNS));
  const styles = bySide(() => drawFrom(dice, OPENERS));
  const think = (view: View) => {
    if (view.turn <= opening) return blockGeneral(scenario, view, styles[view.active], dice);
    const ply = plies.at(-1);
    const fresh = view.step === 'orders' && (!ply || ply.after);
    if (!fresh || probeFor(scenario, view)) return blockGeneral(scenario, view, 'normal', dice);
    const { actions, expected } = experiment(scenario, view, dice);
    plies.push({ expected });
    return actions;
  };
  const player = planner(referee, think);
  playOut(
    referee,
    seed,
    ({ view: { active, turn } }, _, { moment }) => {
      const ply = plies.at(-1);
      if (!ply || ply.after || moment.view.active === active || moment.view.result) return;
      const view = asOfTurn(referee.view(moment.position, active), active, turn);
      ply.after = accountsOf(boardOf(scenario, view, active, PUPIL, dice), view);
    },
    { union: player, confederate: player },
  );
  return exercisesOf(plies, scenario.campaign.victory.substantive);
}

function experiment(scenario: Scenario, view: View, dice: Dice): { actions: Action[]; expected: Accounts } {
  const board = boardOf(scenario, view, view.active, PUPIL, dice);
  const { search, found, openings } = searchOn(playedToTheScore(board, view), view);
  search.layOut(found);
  const expected = accountsOf(board, view);
  let chosen = found;
  if (openings.length > 0 && dice.draw(WHIM) === 0) {
    const whim = at(openings, dice.draw(1 + dice.draw(openings.length)));
    chosen = search.attempt(found, whim) ?? search.attempt(search.idle, whim) ?? found;
  }
  search.layOut(chosen);
  muster(board.waiter);
  return { actions: dispatches(board, chosen.scheme), expected };
}

/** The rules have run on to the enemy's upkeep. This is the view as it was before the turn was scored. */
function asOfTurn(view: View, active: Side, turn: number): View {
  const awards = view.awards.filter(
    (award) => award.turn !== turn || (award.source !== 'bounty' && award.source !== 'objective'),
  );
  return { ...view, active, turn, awards };
}

/** Works back from the end. A position was misjudged by as much as the enemy's best answer made of it. */
function exercisesOf(plies: readonly Ply[], scale: number): Exercise[] {
  const exercises: Exercise[] = [];
  const errors = new Map<string, number>();
  for (let place = plies.length - 2; place >= 0; place--) {
    for (const [name, { vp, readings }] of at(plies, place).after ?? []) {
      const answered = at(plies, place + 1).expected.get(name)?.vp ?? 0;
      const error = -answered - vp - HINDSIGHT * (errors.get(name) ?? 0);
      errors.set(name, error);
      if (readings.length > 0) exercises.push({ readings, answer: worthOf(readings) + error, scale });
    }
  }
  return exercises;
}
