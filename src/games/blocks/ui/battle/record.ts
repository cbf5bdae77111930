import { at, lastOf, sum, timesIn, without } from '../../../../engine/lists';
import { type BySide, bySide, SIDES } from '../../../../engine/side';
import type { Event, EventOf } from '../../rules/events';
import type { BlockId, Scenario } from '../../rules/scenario';
import { NATION } from '../../../../ui/common/words';
import { awardWords } from '../award-words';
import { namesOf } from '../names';

/** One battle's events, from which its board can be drawn at any time. */
export interface BattleRecord {
  opened: EventOf<'battle-opened'>;
  events: Event[];
  ended: EventOf<'battle-ended'> | null;
}

export function battlesIn(log: readonly Event[]): BattleRecord[] {
  const battles: BattleRecord[] = [];
  for (const event of log) {
    const current = battles.at(-1);
    if (event.type === 'battle-opened') battles.push({ opened: event, events: [], ended: null });
    else if (current && !current.ended) {
      current.events.push(event);
      if (event.type === 'battle-ended') current.ended = event;
    }
  }
  return battles;
}

/** The events of each round. What came before the first goes with it, and the aftermath with the last. */
export function roundsOf({ events }: BattleRecord): Event[][] {
  const rounds: Event[][] = [[]];
  for (const event of events) {
    if ('round' in event && event.round > rounds.length) rounds.push([]);
    lastOf(rounds).push(event);
  }
  return rounds;
}

/** A block's id for each step that it lost. */
function stepsLost(events: readonly Event[]): BlockId[] {
  return events.flatMap((event) => {
    if (event.type === 'round') return SIDES.flatMap((side) => event.volleys[side].struck);
    if (event.type === 'pursuit') return event.struck;
    if (event.type === 'surrendered') return new Array<BlockId>(event.sp).fill(event.block);
    return event.type === 'straggled' && event.hit ? event.block : [];
  });
}

export const lossOf = (events: readonly Event[], block: BlockId) => timesIn(stepsLost(events), block);

export function lossesIn({ units }: Scenario, { events }: BattleRecord): BySide<number> {
  return bySide((side) => sum(stepsLost(events), (id) => Number(at(units, id).side === side)));
}

export function verdictOf({ opened, ended }: BattleRecord): string {
  if (!ended) return 'Still being fought';
  if (!ended.winner) return 'Neither side was left';
  return `The ${NATION[ended.winner]} ${ended.winner === opened.side ? 'took' : 'held'} the field`;
}

/** What the battle scored beyond its losses, in words. */
export function awardsIn(scenario: Scenario, { events }: BattleRecord): string[] {
  return events.flatMap((event) => (event.type === 'scored' ? awardWords(scenario, event.award) : []));
}

export function battleSummary(scenario: Scenario, battle: BattleRecord): string {
  const names = namesOf(scenario);
  const { union, confederate } = lossesIn(scenario, battle);
  const retreat = battle.events.find((event) => event.type === 'retreated');
  const after =
    retreat && retreat.side !== battle.opened.side
      ? ` The defenders fell back to ${names.area(retreat.to)}.`
      : '';
  const lost = stepsLost(battle.events);
  const gone = battle.opened.combatants
    .filter(({ block, sp }) => sp > 0 && timesIn(lost, block) >= sp)
    .map(({ block }) => block);
  const captured = battle.events.flatMap((event) => (event.type === 'surrendered' ? event.block : []));
  const roll = (fate: string, blocks: BlockId[]) =>
    blocks.length > 0 ? ` ${fate}: ${names.blocks(blocks)}.` : '';
  const dead = roll('Destroyed', without(gone, captured)) + roll('Surrendered', captured);
  const summary = `Battle of ${names.area(battle.opened.area)}. ${verdictOf(battle)}; the Union lost ${union} SP and the Confederacy ${confederate}.${dead}${after}`;
  return [summary, ...awardsIn(scenario, battle)].join(' ');
}
