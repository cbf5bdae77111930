// Cavalry sent off the map to a distant aim. Both players know who has gone.
import * as v from 'valibot';
import { rollDice } from '../../../../engine/dice';
import { at, best, sum } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import { Id, Name, whole } from '../../../../engine/map-file';
import { Side, someOf, Vp } from '../../../../engine/schema';
import { enemyOf } from '../../../../engine/side';
import { anyOf, halves, listOf, NATION, SIDE } from '../../../../engine/words';
import { tooLate } from '../checks';
import { offered } from '../choices';
import { type Game, tell, updateAlmanac } from '../game';
import { leaveArea } from '../pieces';
import type { BlockId, Scenario } from '../scenario';
import { type Placed, specialRule } from '../special-rule';
import { type Almanac, type Block, isCavalry, isContested, OFF_MAP } from '../state';
import { almanacOf } from '../today';
import { award } from '../victory';
import { ownBlock } from '../view';
import { namesOf, totalOf } from '../words';

const Entry = v.strictObject({
  rule: v.literal('expedition'),
  title: Name,
  side: Side,
  from: someOf(Id),
  turn: whole(2, 200),
  chief: v.optional(Id),
  results: someOf(v.strictObject({ needs: whole(2, 99), vp: Vp })),
  neglect: v.optional(Vp),
});

export interface Expedition extends Placed {
  title: string;
  side: Side;
  from: readonly AreaId[];
  turn: number;
  chief: BlockId | null;
  results: readonly { needs: number; vp: number }[];
  neglect?: number;
}

declare module '../special-parts' {
  interface SpecialFields {
    expedition: Expedition | null;
  }
  interface SpecialActions {
    expedition: { block: BlockId };
  }
  interface SpecialEvents {
    'expedition-joined': { area: AreaId; block: BlockId };
    'expedition-rolled': { faces: readonly number[]; modifier: number; succeeded: boolean };
  }
  interface SpecialAwards {
    expedition: true;
  }
}

const titleOf = ({ expedition }: Scenario) => expedition?.title ?? '';

export const expeditionRule = specialRule({
  entries: [Entry],
  single: true,
  blank: () => ({ expedition: null }),
  prepare(entry, fields, find) {
    const chief = entry.chief === undefined ? null : find.block(entry.chief, 'chief');
    fields.expedition = { ...entry, chief, from: entry.from.map((id) => find.area(id, 'from')) };
  },
  check(scenario, report) {
    if (!scenario.expedition) return;
    const { place, side, turn, chief } = scenario.expedition;
    if (turn > scenario.campaign.turns) report(`${place}.turn`, tooLate(scenario));
    const unit = scenario.units[chief ?? -1];
    if (unit && (unit.side !== side || !isCavalry(unit)))
      report(`${place}.chief`, 'it is not this side’s cavalry');
  },
  describe: (scenario) => (scenario.expedition ? [expeditionWords(scenario, scenario.expedition)] : []),
  hooks: {
    blockOrders: (block) => (isCavalry(block) ? [{ type: 'expedition', block: block.id }] : []),
    playerTurnEnds: rollExpedition,
    arrivalAreas({ scenario: { expedition }, state }, id, usual) {
      if (!expedition || !almanacOf(state).expedition.some(({ block }) => block === id)) return usual;
      return state.turn > expedition.turn ? expedition.from : [];
    },
  },
  actions: {
    expedition: {
      step: 'orders',
      refusal(scenario, view, action) {
        const block = ownBlock(view, action.block);
        if (block?.status !== 'afield') return 'not-your-block';
        return offered(
          mayJoinExpedition(scenario, view.turn, block) && !isContested(view.stacks, block.area),
        );
      },
      apply: (game, { block }) => joinExpedition(game, at(game.state.blocks, block)),
    },
  },
  events: {
    'expedition-joined': {
      secret: false,
      words(scenario, { block, area }) {
        const names = namesOf(scenario);
        return `${names.block(block)} left ${names.area(area)} for ${titleOf(scenario)}.`;
      },
    },
    'expedition-rolled': {
      secret: false,
      words: (scenario, event) =>
        `The attempt on ${titleOf(scenario)} ${event.succeeded ? 'succeeded' : 'failed'}: ${totalOf(event)}.`,
    },
  },
  awards: { expedition: { name: titleOf } },
});

const [NO_CHIEF, NOBODY] = [1, 2];

/** It is not an order, so a block may ride there and go on at once. */
export function mayJoinExpedition({ expedition }: Scenario, turn: number, block: Readonly<Block>): boolean {
  if (expedition?.side !== block.side || !isCavalry(block) || !expedition.from.includes(block.area))
    return false;
  return turn === expedition.turn || turn === expedition.turn - 1;
}

function joinExpedition(game: Game, block: Block): void {
  const { state } = game;
  const { id, side, area } = block;
  block.faceUp = true;
  leaveArea(game, block);
  block.status = 'due';
  block.area = OFF_MAP;
  block.onward = 0;
  updateAlmanac(game, { expedition: [...almanacOf(state).expedition, { block: id, turn: state.turn }] });
  tell(game, { type: 'expedition-joined', side, area, block: id });
}

/** A block adds its rating if it leaves a turn ahead, and half of it on the day. */
export function expeditionModifier({ expedition, units }: Scenario, sent: Almanac['expedition']): number {
  if (!expedition) return 0;
  const share = (turn: number) => (turn < expedition.turn ? 1 : 0.5);
  const riders = Math.floor(sum(sent, ({ block, turn }) => share(turn) * at(units, block).rating));
  const leaderless = expedition.chief !== null && !sent.some(({ block }) => block === expedition.chief);
  return riders - (leaderless ? NO_CHIEF : 0) - (sent.length === 0 ? NOBODY : 0);
}

function rollExpedition(game: Game): void {
  const { scenario, state, dice } = game;
  const rule = scenario.expedition;
  if (rule?.side !== state.active || rule.turn !== state.turn) return;
  const { side, results, neglect } = rule;
  const sent = almanacOf(state).expedition;
  const faces = rollDice(dice, 2);
  const modifier = expeditionModifier(scenario, sent);
  const total = sum(faces, (face) => face) + modifier;
  const result = best(
    results.filter(({ needs }) => total >= needs),
    ({ vp }) => vp,
  );
  tell(game, { type: 'expedition-rolled', side, faces, modifier, succeeded: result !== undefined });
  if (result) award(game, { side, vp: result.vp, source: 'expedition', index: 0 });
  if (neglect && sent.length === 0)
    award(game, { side: enemyOf(side), vp: neglect, source: 'expedition', index: 0 });
}

export function expeditionWords(scenario: Scenario, rule: Expedition): string {
  const { title, side, from, turn, chief, results, neglect } = rule;
  const names = namesOf(scenario);
  const prizes = listOf(results.map(({ needs, vp }) => `${needs} or more scores ${halves(vp)} VP`));
  return [
    `${title}: ${SIDE[side]} cavalry at ${anyOf(from.map(names.area))} may leave on turn ${turn - 1} or ${turn}, and is back on turn ${turn + 1}.`,
    `Two dice are rolled on turn ${turn}, adding each block’s rating, or half of it for the later start: ${prizes}.`,
    ...(chief === null ? [] : [`The roll is 1 lower without ${names.block(chief)}.`]),
    `If nobody goes, it is 2 lower${neglect ? `, and the ${NATION[enemyOf(side)]} scores ${halves(neglect)} VP` : ''}.`,
  ].join(' ');
}
