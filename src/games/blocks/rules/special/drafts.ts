// Steps drawn from garrisons into infantry, each turn.
import * as v from 'valibot';
import { at } from '../../../../engine/lists';
import { whole } from '../../../../engine/map-file';
import { Side } from '../../../../engine/schema';
import { type BySide, bySide, SIDES } from '../../../../engine/side';
import { NATION } from '../../../../engine/words';
import type { ActionOf } from '../actions';
import { type Army, inSupply } from '../allocations';
import { MOST_SP } from '../campaign';
import { repeats } from '../checks';
import { listed, offered } from '../choices';
import { type Game, tell } from '../game';
import type { BlockId, Scenario } from '../scenario';
import { specialRule } from '../special-rule';
import { isInfantry } from '../state';
import { armyOf, upkeepAfter } from '../upkeep';
import type { View } from '../view';

const Entry = v.strictObject({ rule: v.literal('garrison-drafts'), side: Side, steps: whole(1, 12) });

declare module '../special-parts' {
  interface SpecialFields {
    /** Steps a turn that may be drawn from garrisons. */
    drafts: BySide<number>;
  }
  interface SpecialActions {
    draft: { garrison: BlockId; block: BlockId };
    'end-drafts': object;
  }
}

export const draftsRule = specialRule({
  entries: [Entry],
  blank: () => ({ drafts: bySide(() => 0) }),
  prepare({ side, steps }, fields) {
    fields.drafts[side] = steps;
  },
  check(_, report, entries) {
    const given = repeats();
    for (const { place, side } of entries) {
      if (given(side)) report(place, 'this side already has garrison drafts');
    }
  },
  topic: 'strength',
  describe: ({ drafts }) =>
    SIDES.filter((side) => drafts[side] > 0).map(
      (side) =>
        `Each turn the ${NATION[side]} may draft ${drafts[side]} SP from its garrisons into its infantry.`,
    ),
  hooks: {
    question: {
      step: 'drafts',
      begin({ scenario, state }) {
        state.command.drafts = scenario.drafts[state.active];
        return state.command.drafts > 0 && draftActions(scenario, armyOf(state)).length > 0;
      },
      choices: (scenario, view) => listed([...draftsOffered(scenario, view), { type: 'end-drafts' }]),
    },
  },
  actions: {
    draft: {
      step: 'drafts',
      refusal: (scenario, view, { garrison, block }) =>
        offered(
          draftsOffered(scenario, view).some((each) => each.garrison === garrison && each.block === block),
        ),
      apply: draft,
    },
    'end-drafts': { step: 'drafts', refusal: () => null, apply: (game) => upkeepAfter(game, 'drafts') },
  },
});

export function draftActions(scenario: Scenario, army: Army): ActionOf<'draft'>[] {
  const actions: ActionOf<'draft'>[] = [];
  if (!army.own.some(canSpare)) return actions;
  const supplied = inSupply(
    scenario,
    army,
    army.own.filter((block) => isInfantry(block) || canSpare(block)),
  );
  const takers = supplied.filter((block) => isInfantry(block) && block.sp < MOST_SP);
  for (const garrison of supplied.filter(canSpare))
    for (const block of takers) actions.push({ type: 'draft', garrison: garrison.id, block: block.id });
  return actions;
}

const canSpare = ({ kind, sp }: Army['own'][number]) => kind === 'garrison' && sp > 1;

const draftsOffered = (scenario: Scenario, view: View) =>
  view.command?.drafts ? draftActions(scenario, view) : [];

/** The player ends his drafts himself, even after the last, because the CAP roll would end his undo. */
function draft(game: Game, { garrison, block }: ActionOf<'draft'>): void {
  const { state } = game;
  at(state.blocks, garrison).sp -= 1;
  at(state.blocks, block).sp += 1;
  state.command.drafts -= 1;
  tell(game, { type: 'drafted', side: state.active, garrison, block });
}
