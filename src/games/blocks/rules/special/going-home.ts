// Men whose enlistments run out on a set turn.
import * as v from 'valibot';
import { at, sum } from '../../../../engine/lists';
import { whole } from '../../../../engine/map-file';
import { Ids, Side, Turn } from '../../../../engine/schema';
import { SIDE } from '../../../../engine/words';
import { type Allocation, allocation, type Army, infantryOf, leavesNoChoice, spOf } from '../allocations';
import { repeats, tooLate } from '../checks';
import { allocationRefusal } from '../choices';
import { type Game, tell } from '../game';
import { loseStep } from '../pieces';
import type { BlockId, Scenario } from '../scenario';
import { type Placed, specialRule } from '../special-rule';
import { isInfantry } from '../state';
import { armyOf, upkeepAfter } from '../upkeep';
import { namesOf } from '../words';

const Entry = v.strictObject({
  rule: v.literal('going-home'),
  side: Side,
  turn: Turn,
  steps: whole(1, 99),
  exempt: Ids,
});

export interface GoingHome extends Placed {
  side: Side;
  turn: number;
  steps: number;
  exempt: readonly BlockId[];
}

declare module '../special-parts' {
  interface SpecialFields {
    goingHome: GoingHome[];
  }
  interface SpecialActions {
    'send-home': { steps: readonly BlockId[] };
  }
}

export const goingHomeRule = specialRule({
  entries: [Entry],
  blank: () => ({ goingHome: [] }),
  prepare(entry, fields, find) {
    fields.goingHome.push({ ...entry, exempt: entry.exempt.map((id) => find.block(id, 'exempt')) });
  },
  check(scenario, report) {
    const { campaign, units, goingHome } = scenario;
    const sentHome = repeats();
    for (const { place, side, turn, exempt } of goingHome) {
      if (turn > campaign.turns) report(`${place}.turn`, tooLate(scenario));
      if (sentHome(`${side} ${turn}`)) report(place, `this side already sends men home on turn ${turn}`);
      for (const id of exempt) {
        if (at(units, id).side !== side || !isInfantry(at(units, id))) {
          report(`${place}.exempt`, `"${at(campaign.setup, id).id}" is not this side’s infantry`);
        }
      }
    }
  },
  topic: 'strength',
  describe: (scenario) =>
    scenario.goingHome.map(({ side, turn, steps, exempt }) => {
      const spared = exempt.length > 0 ? `, none from ${namesOf(scenario).blocks(exempt)}` : '';
      return `On turn ${turn}, ${steps} SP of ${SIDE[side]} infantry go home${spared}.`;
    }),
  hooks: {
    question: {
      step: 'going-home',
      begin(game) {
        const rule = goingHomeNow(game.scenario, game.state);
        if (!rule) return false;
        const due = goingHomeAllocation(rule, armyOf(game.state));
        if (!leavesNoChoice(due)) return true;
        sendHome(game, due.suggested);
        return false;
      },
      answer: 'send-home',
      allocation(scenario, army) {
        const rule = goingHomeNow(scenario, army);
        return rule ? goingHomeAllocation(rule, army) : null;
      },
    },
  },
  actions: {
    'send-home': {
      step: 'going-home',
      refusal: allocationRefusal,
      apply(game, { steps }) {
        sendHome(game, steps);
        upkeepAfter(game, 'going-home');
      },
    },
  },
});

export function goingHomeNow(scenario: Scenario, { turn, active }: Pick<Army, 'turn' | 'active'>) {
  return scenario.goingHome.find((rule) => rule.turn === turn && rule.side === active);
}

/** No block is emptied while another can still pay. */
export function goingHomeAllocation({ steps, exempt }: GoingHome, army: Army): Allocation {
  const liable = infantryOf(army).filter((block) => !exempt.includes(block.id));
  const short = sum(liable, (block) => block.sp - 1) < steps;
  const pool = liable.map(({ id, sp }) => ({ id, least: short ? sp - 1 : 0, most: short ? sp : sp - 1 }));
  return allocation(pool, steps, (id, given) => spOf(liable, id) - given);
}

function sendHome(game: Game, steps: readonly BlockId[]): void {
  const { scenario, state } = game;
  // The enemy hears the published figure: a smaller one would tell how weak the army is.
  const published = goingHomeNow(scenario, state)?.steps ?? 0;
  tell(game, { type: 'went-home', side: state.active, steps: published, own: { steps } });
  for (const id of steps) loseStep(game, at(state.blocks, id));
}
