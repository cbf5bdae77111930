// Steps that join a leader on a die. Like replacements, they are hidden from the enemy.
import * as v from 'valibot';
import type { Dice } from '../../../../engine/dice';
import { at } from '../../../../engine/lists';
import { Id, Name, whole } from '../../../../engine/map-file';
import { Turn } from '../../../../engine/schema';
import type { Side } from '../../../../engine/side';
import { NATION } from '../../../../engine/words';
import { type Allocation, allocation, type Army, inSupply, leavesNoChoice } from '../allocations';
import { MOST_SP } from '../campaign';
import { tooLate } from '../checks';
import { allocationRefusal } from '../choices';
import { type Game, tell } from '../game';
import type { BlockId, LeaderId, Scenario } from '../scenario';
import { type Placed, specialRule } from '../special-rule';
import { isInfantry, type State } from '../state';
import { armyOf, lastUpkeep, upkeepAfter } from '../upkeep';
import type { View } from '../view';
import { namesOf } from '../words';

const Entry = v.strictObject({
  rule: v.literal('reinforcement-roll'),
  title: Name,
  leader: Id,
  steps: whole(1, 12),
  needs: whole(2, 6),
  certainOn: v.optional(Turn),
});

/** Steps that join a leader's infantry once, on a die. */
export interface Reinforcement extends Placed {
  title: string;
  side: Side;
  leader: LeaderId;
  steps: number;
  needs: number;
  certainOn: number | null;
}

declare module '../special-parts' {
  interface SpecialFields {
    reinforcements: Reinforcement[];
  }
  interface SpecialActions {
    reinforce: { steps: readonly BlockId[] };
  }
  interface SpecialEvents {
    'reinforcement-rolled': { index: number; die: number | null; came: boolean };
    reinforced: { index: number; steps: readonly BlockId[] };
  }
}

export const reinforcementsRule = specialRule({
  entries: [Entry],
  blank: () => ({ reinforcements: [] }),
  prepare(entry, fields, find) {
    const leader = find.leader(entry.leader, 'leader');
    const side = find.sideOfLeader(leader);
    fields.reinforcements.push({ ...entry, leader, side, certainOn: entry.certainOn ?? null });
  },
  check(scenario, report) {
    for (const { place, certainOn } of scenario.reinforcements) {
      if (certainOn !== null && certainOn > scenario.campaign.turns)
        report(`${place}.certainOn`, tooLate(scenario));
    }
  },
  topic: 'reinforcements',
  describe: (scenario) =>
    scenario.reinforcements.map(
      (rule) =>
        `The ${NATION[rule.side]} rolls in secret each turn for ${rule.title}, which comes once, on ${needsWords(rule)}. ` +
        `It adds ${rule.steps} SP to supplied infantry with ${namesOf(scenario).leader(rule.leader)}.`,
    ),
  hooks: {
    start({ scenario, state }) {
      state.owed = scenario.reinforcements.map(() => null);
    },
    imagineState: guessReinforcements,
    question: {
      step: 'reinforcements',
      begin(game) {
        rollReinforcements(game);
        return placeReinforcements(game);
      },
      answer: 'reinforce',
      allocation: reinforcementDue,
    },
  },
  actions: {
    reinforce: {
      step: 'reinforcements',
      refusal: allocationRefusal,
      apply(game, { steps }) {
        reinforce(game, steps);
        if (!placeReinforcements(game)) upkeepAfter(game, 'reinforcements');
      },
    },
  },
  events: {
    'reinforcement-rolled': {
      secret: true,
      words(scenario, { index, came }) {
        const rule = at(scenario.reinforcements, index);
        return came
          ? `${rule.title} has come, with ${rule.steps} SP for supplied infantry with ${namesOf(scenario).leader(rule.leader)}.`
          : `${rule.title} has not come. It comes on ${needsWords(rule)}.`;
      },
    },
    reinforced: {
      secret: true,
      words: (scenario, { index, steps }) =>
        `${at(scenario.reinforcements, index).title}: ${namesOf(scenario).steps(steps, 1)}.`,
    },
  },
});

/** There is no die once they are certain. */
export function rollToCome({ needs, certainOn }: Reinforcement, turn: number, dice: Dice) {
  const die = certainOn !== null && turn >= certainOn ? null : dice.roll();
  return { die, came: die === null || die >= needs };
}

function rollReinforcements(game: Game): void {
  const { scenario, state, dice } = game;
  scenario.reinforcements.forEach((rule, index) => {
    const { side, leader, steps } = rule;
    if (side !== state.active || state.owed[index] !== null || state.leaders[leader] === null) return;
    const { die, came } = rollToCome(rule, state.turn, dice);
    if (came) state.owed = state.owed.with(index, steps);
    tell(game, { type: 'reinforcement-rolled', side, index, die, came });
  });
}

/** The first steps that supplied infantry with their leader has room for. The rest wait for a later turn. */
export function reinforcementDue(scenario: Scenario, army: Army): (Allocation & { index: number }) | null {
  for (const [index, { side, leader }] of scenario.reinforcements.entries()) {
    const owed = army.owed[index];
    if (side !== army.active || !owed) continue;
    const camp = army.own.find(({ id }) => id === army.leaders[leader])?.area;
    const present = army.own.filter(
      (block) => isInfantry(block) && block.area === camp && block.sp < MOST_SP,
    );
    const takers = inSupply(scenario, army, present);
    if (takers.length === 0) continue;
    const strength = new Map(takers.map(({ id, sp }) => [id, sp]));
    const pool = takers.map(({ id, sp }) => ({ id, least: 0, most: MOST_SP - sp }));
    // Suggests each step for the block that is nearest to another die.
    return { index, ...allocation(pool, owed, (id, given) => ((strength.get(id) ?? 0) + given + 2) % 3) };
  }
  return null;
}

/** Places the steps that leave no choice, and returns whether any that do are due. */
function placeReinforcements(game: Game): boolean {
  const due = game.state.owed.some(Boolean) && reinforcementDue(game.scenario, armyOf(game.state));
  if (!due) return false;
  if (!leavesNoChoice(due)) return true;
  reinforce(game, due.suggested);
  return placeReinforcements(game);
}

function reinforce(game: Game, steps: readonly BlockId[]): void {
  const { scenario, state } = game;
  const due = reinforcementDue(scenario, armyOf(state));
  if (!due) throw new Error('No reinforcements are due.');
  const { index } = due;
  for (const id of steps) at(state.blocks, id).sp += 1;
  state.owed = state.owed.with(index, (state.owed[index] ?? 0) - steps.length);
  tell(game, { type: 'reinforced', side: state.active, index, steps });
}

/** Makes the enemy's past rolls afresh. Steps that came join his leader's block, unless it has been seen since. */
function guessReinforcements(scenario: Scenario, view: View, state: State, dice: Dice): void {
  scenario.reinforcements.forEach((rule, index) => {
    if (rule.side === view.viewer) return;
    const last = lastUpkeep(scenario, view, rule.side);
    let turn = 1;
    while (turn <= last && !rollToCome(rule, turn, dice).came) turn++;
    if (turn > last) return;
    state.owed = state.owed.with(index, 0);
    const mount = state.blocks.find(({ id }) => id === state.leaders[rule.leader]);
    if (!mount || mount.faceUp || (view.sightings[mount.id]?.turn ?? 0) >= turn) return;
    mount.sp = Math.min(mount.sp + rule.steps, MOST_SP);
  });
}

function needsWords({ needs, certainOn }: Reinforcement): string {
  return `a ${needs}${needs < 6 ? ' or more' : ''}${certainOn === null ? '' : `, or on turn ${certainOn}`}`;
}
