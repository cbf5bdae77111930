// A wing on its way to the map. Both players follow its timetable.
import * as v from 'valibot';
import { at } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import { Id, Name, whole } from '../../../../engine/map-file';
import { Ids, someOf } from '../../../../engine/schema';
import { enemyOf, type Side } from '../../../../engine/side';
import { SIDE } from '../../../../engine/words';
import { offered } from '../choices';
import { type Game, tell, updateAlmanac } from '../game';
import type { BlockId, Scenario, Unit } from '../scenario';
import { type Placed, specialRule } from '../special-rule';
import { type Block, isInfantry } from '../state';
import { almanacOf, type HasAlmanac } from '../today';
import type { View } from '../view';
import { dueOn, namesOf } from '../words';

const Entry = v.strictObject({
  rule: v.literal('approach-march'),
  title: Name,
  blocks: someOf(Id),
  orAt: Ids,
  /** It may be rushed once enemy infantry has been in this region, which `where` puts into words. */
  region: Id,
  where: Name,
  steps: whole(0, 11),
});

/** Blocks that arrive together, on a turn that events and a rush can change. */
export interface ApproachMarch extends Placed {
  title: string;
  side: Side;
  blocks: readonly BlockId[];
  orAt: readonly AreaId[];
  watched: ReadonlySet<AreaId>;
  where: string;
  steps: number;
}

declare module '../special-parts' {
  interface SpecialFields {
    approachMarch: ApproachMarch | null;
  }
  interface SpecialActions {
    rush: object;
  }
  interface SpecialEvents {
    /** With a die, it was rushed. */
    'approach-changed': { die: number | null; turn: number };
  }
}

export const approachMarchRule = specialRule({
  entries: [Entry],
  single: true,
  blank: () => ({ approachMarch: null }),
  prepare(entry, fields, find) {
    const blocks = entry.blocks.map((id) => find.block(id, 'blocks'));
    const side = find.units[blocks[0] ?? -1]?.side ?? find.campaign.first;
    const orAt = entry.orAt.map((id) => find.area(id, 'orAt'));
    const watched = new Set(find.region(entry.region, 'region'));
    fields.approachMarch = { ...entry, side, blocks, orAt, watched };
  },
  check({ campaign, approachMarch }, report) {
    if (!approachMarch) return;
    const { place, side, blocks } = approachMarch;
    const wing = blocks.map((id) => at(campaign.setup, id));
    const { turn } = at(wing, 0);
    if (turn === undefined || wing.some((each) => each.turn !== turn || each.side !== side))
      report(`${place}.blocks`, 'they must be of one side, with the same "turn"');
    if (wing.some(({ kind }) => kind === 'garrison')) report(`${place}.blocks`, 'a garrison does not march');
  },
  describe(scenario) {
    const rule = scenario.approachMarch;
    if (!rule) return [];
    const { area } = at(scenario.units, at(rule.blocks, 0));
    return [
      `${rule.title} is due at ${namesOf(scenario).area(area)} on turn ${approachDue(scenario, {})}. ` +
        `Once ${SIDE[enemyOf(rule.side)]} infantry has been ${rule.where}, it may be rushed. ${rushWords(rule)}`,
    ];
  },
  hooks: {
    entered: openRush,
    orders: (scenario, view) => (mayRush(scenario, view) ? [{ type: 'rush' }] : []),
    arrivalAreas({ scenario, state }, block, usual) {
      const rule = scenario.approachMarch;
      if (!rule?.blocks.includes(block)) return usual;
      return state.turn >= approachDue(scenario, state) ? [at(scenario.units, block).area, ...rule.orAt] : [];
    },
  },
  actions: {
    rush: { step: 'orders', refusal: (scenario, view) => offered(mayRush(scenario, view)), apply: rush },
  },
  events: {
    'approach-changed': {
      secret: false,
      words(scenario, { die, turn }) {
        const [title, due] = [scenario.approachMarch?.title ?? '', `is due ${dueOn(scenario, turn)}.`];
        return die === null
          ? `${title} ${due}`
          : `${title} was rushed, and ${due}${stragglerWords(scenario)}`;
      },
    },
  },
});

/** The turns gained by each face of the die for a rush. */
const RUSH = [2, 2, 1, 1, 1, 0];

export function approachDue({ approachMarch, units }: Scenario, facts: HasAlmanac): number {
  return approachMarch ? at(units, at(approachMarch.blocks, 0)).turn - almanacOf(facts).sooner : Infinity;
}

export function bringForward(game: Game, by: number, die: number | null): void {
  const { scenario, state } = game;
  const rule = scenario.approachMarch;
  if (!rule || at(state.blocks, at(rule.blocks, 0)).status !== 'due') return;
  updateAlmanac(game, { sooner: almanacOf(state).sooner + by });
  // A rush comes after the upkeep, too late for this turn.
  const turn = Math.max(approachDue(scenario, state), state.turn + Number(die !== null));
  tell(game, { type: 'approach-changed', side: rule.side, die, turn });
}

function openRush(game: Game, block: Block, area: AreaId): void {
  const rule = game.scenario.approachMarch;
  if (!rule || rule.side === block.side || !isInfantry(block) || !rule.watched.has(area)) return;
  if (almanacOf(game.state).rush === 'not-yet') updateAlmanac(game, { rush: 'open' });
}

/** It is not offered when the wing is due next turn anyway. */
export function mayRush(scenario: Scenario, view: View): boolean {
  return (
    scenario.approachMarch?.side === view.active &&
    almanacOf(view).rush === 'open' &&
    approachDue(scenario, view) > view.turn + 1
  );
}

/** Whether the best die of a rush would bring the wing before the game ends. */
export function rushCanPay(scenario: Scenario, view: View): boolean {
  return Math.max(approachDue(scenario, view) - Math.max(...RUSH), view.turn + 1) <= scenario.campaign.turns;
}

function rush(game: Game): void {
  const { scenario, state, dice } = game;
  const die = dice.roll();
  updateAlmanac(game, { rush: 'ordered' });
  for (const id of scenario.approachMarch?.blocks ?? []) {
    at(state.blocks, id).sp = strengthOnArrival(scenario, state, id);
  }
  bringForward(game, at(RUSH, die - 1), die);
}

/** A rush leaves men by the road. */
export function strengthOnArrival({ approachMarch, units }: Scenario, facts: HasAlmanac, id: number): number {
  const unit = at(units, id);
  if (!approachMarch?.blocks.includes(id) || almanacOf(facts).rush !== 'ordered') return unit.sp;
  return strengthIfRushed(approachMarch, unit);
}

const strengthIfRushed = ({ steps }: { steps: number }, unit: Unit) =>
  isInfantry(unit) ? Math.max(1, unit.sp - steps) : unit.sp;

export const rushWords = ({ steps }: ApproachMarch) =>
  `A die brings it 2 turns sooner on a 1 or 2, 1 on a 3 to 5, and no sooner on a 6. Each infantry block loses ${steps} SP whatever the roll.`;

/** What a rush costs, which is the same whatever the die. */
function stragglerWords(scenario: Scenario): string {
  const { approachMarch, units } = scenario;
  if (!approachMarch) return '';
  const lost = approachMarch.blocks.flatMap((id) => {
    const unit = at(units, id);
    return new Array<BlockId>(unit.sp - strengthIfRushed(approachMarch, unit)).fill(id);
  });
  return lost.length > 0 ? ` Stragglers: ${namesOf(scenario).steps(lost, -1)}.` : '';
}
