// An army that has cut loose from its supply, and lives on what it carries and finds.
import * as v from 'valibot';
import { at, lastOf } from '../../../../engine/lists';
import { type AreaId, linkBetween } from '../../../../engine/map';
import { Id, Name, whole } from '../../../../engine/map-file';
import { Side } from '../../../../engine/schema';
import { count, listOf, SIDE } from '../../../../engine/words';
import type { EventOf } from '../events';
import { type Game, tell } from '../game';
import { moversOf } from '../prospects';
import type { BlockId } from '../scenario';
import { type Placed, specialRule } from '../special-rule';
import { isInfantry } from '../state';
import { namesOf } from '../words';
import { storesTaken } from './spoils';

const Entry = v.strictObject({
  rule: v.literal('rations'),
  side: Side,
  most: whole(1, 9),
  start: whole(0, 9),
  forage: whole(0, 6),
  richer: v.optional(v.array(v.strictObject({ region: Id, where: Name, forage: whole(0, 6) })), []),
});

export interface Rations extends Placed {
  side: Side;
  most: number;
  start: number;
  forage: number;
  richer: readonly { areas: ReadonlySet<AreaId>; where: string; forage: number }[];
}

declare module '../special-parts' {
  interface SpecialProspects {
    forage: { needs: number };
  }
  interface SpecialFields {
    rations: Rations | null;
  }
  interface SpecialEvents {
    foraged: {
      block: BlockId;
      die: number | null;
      needed: number;
      fed: boolean;
      left: number;
      lostStep: boolean;
    };
  }
}

export const rationsRule = specialRule({
  entries: [Entry],
  single: true,
  blank: () => ({ rations: null }),
  prepare(entry, fields, find) {
    const richer = entry.richer.map((land, index) => ({
      ...land,
      areas: new Set(find.region(land.region, `richer[${index}].region`)),
    }));
    fields.rations = { ...entry, richer };
  },
  check({ rations }, report) {
    if (rations && rations.start > rations.most) report(`${rations.place}.start`, `at most ${rations.most}`);
  },
  describe: ({ rations }) => (rations ? [rationWords(rations)] : []),
  hooks: {
    start({ scenario: { rations, units }, state }) {
      if (rations) state.rations = units.map(() => rations.start);
    },
    needsNoSupply: ({ rations }, side) => rations?.side === side,
    prospects({ rations }, view, move) {
      const forager = moversOf(view, move).find(isInfantry);
      if (!forager || rations?.side !== view.active) return [];
      return [{ kind: 'forage', needs: forageNeeds(rations, lastOf(move.path), forager.links) }];
    },
    playerTurnEnds: (game) => feedInfantry(game, storesTaken(game.scenario, game.state)),
  },
  events: {
    foraged: {
      secret: true,
      words: (scenario, event, blocks) =>
        `${namesOf(scenario).blocks(blocks)} ${forageWords(event, blocks.length > 1 ? ' each' : '')}.`,
    },
  },
});

/** The highest die that finds food. Each link marched after the first leaves less time to look. */
export function forageNeeds({ forage, richer }: Rations, area: AreaId, links: number): number {
  return (richer.find(({ areas }) => areas.has(area))?.forage ?? forage) - Math.max(0, links - 1);
}

/** As its side's turn ends. Captured `stores` feed their own area and the next. */
function feedInfantry(game: Game, stores: readonly AreaId[]): void {
  const { scenario, state, dice } = game;
  const rule = scenario.rations;
  if (rule?.side !== state.active || !state.rations) return;
  for (const block of state.blocks) {
    const { id, side, area, approach } = block;
    if (side !== rule.side || !isInfantry(block) || block.status !== 'afield') continue;
    const needed = forageNeeds(rule, area, approach?.links ?? 0);
    const stocked = stores.some((store) => store === area || linkBetween(scenario.map, store, area));
    const die = stocked || needed < 1 ? null : dice.roll();
    const fed = stocked || (die !== null && die <= needed);
    const carried: number = at(state.rations, id);
    const lostStep = !fed && carried === 0 && block.sp > 1;
    const left = fed ? rule.most : Math.max(0, carried - 1);
    state.rations = state.rations.with(id, left);
    if (lostStep) block.sp -= 1;
    tell(game, { type: 'foraged', side, block: id, die, needed, fed, left, lostStep });
  }
}

function rationWords({ side, most, forage, richer }: Rations): string {
  const lands = richer.map((land) => `${land.forage} ${land.where}`);
  return (
    `${SIDE[side]} infantry needs no supply line. It eats a ration a turn, and with none loses 1 SP. ` +
    `It refills to ${most} at or next to a depot as that burns, or by foraging on a die of ${listOf([...lands, `${forage}${lands.length > 0 ? ' elsewhere' : ''}`])}, ` +
    'or less. Each area marched after the first adds 1 to the die.'
  );
}

function forageWords({ die, fed, left, lostStep }: EventOf<'foraged'>, each: string): string {
  if (fed)
    return `${die === null ? 'ate from captured stores' : 'foraged'}, making ${count(left, 'ration')}${each}`;
  return `found no food, ${lostStep ? `and lost 1 SP${each}` : `leaving ${count(left, 'ration')}${each}`}`;
}
