// Bridges that a side may lay over the closed crossings.
import * as v from 'valibot';
import { at, sum } from '../../../../engine/lists';
import { whole } from '../../../../engine/map-file';
import { Side, Turn } from '../../../../engine/schema';
import { enemyOf } from '../../../../engine/side';
import { count, NATION, signed } from '../../../../engine/words';
import type { ActionOf, Refusal } from '../actions';
import { tooLate } from '../checks';
import { offered } from '../choices';
import { type Game, tell, updateAlmanac } from '../game';
import type { Scenario } from '../scenario';
import { type EntryOf, specialRule } from '../special-rule';
import { countStacks, type Stacks } from '../state';
import { suppliedAreas } from '../supply';
import { almanacOf, type HasAlmanac } from '../today';
import type { View } from '../view';
import { dueOn } from '../words';
import { siteName } from './crossings';
import { effectsOf } from './event-table/effects';

const Entry = v.strictObject({
  rule: v.literal('pontoons'),
  side: Side,
  count: whole(1, 99),
  turn: v.optional(Turn, 1),
});

export type Pontoons = EntryOf<typeof Entry>;

declare module '../special-parts' {
  interface SpecialFields {
    pontoons: Pontoons | null;
  }
  interface SpecialActions {
    bridge: { crossing: number };
  }
  interface SpecialRefusals {
    'no-pontoons': true;
    'pontoons-not-come': true;
    'no-bridging-in-rain': true;
  }
  interface SpecialEvents {
    'pontoons-delayed': { die: number; modifier: number; turn: number };
    bridged: { index: number; die: number | null; laid: boolean };
  }
}

export const PONTOON_CAP = 1;

/** The highest die that gets a bridge across under fire. */
export const UNDER_FIRE = 3;

export const pontoonsRule = specialRule({
  entries: [Entry],
  single: true,
  blank: () => ({ pontoons: null }),
  prepare(entry, fields) {
    fields.pontoons = entry;
  },
  check(scenario, report) {
    const { campaign, pontoons, crossings } = scenario;
    if (!pontoons) return;
    if (crossings.length === 0) report(pontoons.place, 'there are no "crossings" to bridge');
    if (pontoons.turn > campaign.turns) report(`${pontoons.place}.turn`, tooLate(scenario));
  },
  describe({ pontoons, table }) {
    if (!pontoons) return [];
    const when = pontoons.turn > 1 ? `, due on turn ${pontoons.turn}` : '';
    return [
      `The ${NATION[pontoons.side]} has ${count(pontoons.count, 'pontoon')}${when}. Laying one costs ${PONTOON_CAP} CAP, from a bank that is in supply. ` +
        `With the enemy on the far bank it needs a die of ${UNDER_FIRE} or less${table ? ', except in fog. None is laid in rain' : ''}.`,
    ];
  },
  hooks: { orders: bridgesOffered },
  actions: {
    bridge: {
      step: 'orders',
      refusal: (scenario, view, action) =>
        pontoonRefusal(scenario, view) ??
        offered(bridgesOffered(scenario, view).some(({ crossing }) => crossing === action.crossing)),
      apply: (game, { crossing }) => layPontoon(game, crossing),
    },
  },
  events: {
    'pontoons-delayed': {
      secret: false,
      words(scenario, { die, modifier, turn }) {
        if (turn > scenario.campaign.turns) return 'The pontoons will not come in time.';
        const less = modifier < 0 ? `, with ${signed(modifier)} for earlier delays` : '';
        return `The pontoons are ${die + modifier > 0 ? 'now' : 'still'} due ${dueOn(scenario, turn)}${less}.`;
      },
    },
    bridged: {
      secret: false,
      words(scenario, { side, index, laid }) {
        const site = siteName(scenario, at(scenario.crossings, index));
        return laid
          ? `The ${NATION[side]} laid a pontoon: ${site}.`
          : `The bridge builders were driven off at ${site}. They needed a die of ${UNDER_FIRE} or less.`;
      },
    },
  },
});

export const pontoonsDue = ({ pontoons }: Scenario, facts: HasAlmanac) =>
  (pontoons?.turn ?? Infinity) + almanacOf(facts).delay;

export const pontoonsLeft = ({ pontoons }: Scenario, facts: HasAlmanac) =>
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
  updateAlmanac(game, { delay: delay + Math.max(0, die - earlier) });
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

function layPontoon(game: Game, index: number): void {
  const { scenario, state, dice } = game;
  state.command.cap -= PONTOON_CAP;
  const die = isUnderFire(scenario, countStacks(state), index) ? dice.roll() : null;
  const laid = die === null || die <= UNDER_FIRE;
  if (laid) updateAlmanac(game, { bridged: [...almanacOf(state).bridged, index] });
  tell(game, { type: 'bridged', side: state.active, index, die, laid });
}
