// A battle, gathered again from the log.
import { at, lastOf, sum, timesIn, without } from '../../../engine/lists';
import { type BySide, bySide, SIDES } from '../../../engine/side';
import type { Event, EventOf, Term, Volley } from './events';
import { diceIn } from './fire';
import type { BlockId, Scenario } from './scenario';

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

/** The blocks that did not outlast the battle. */
export function blocksLostIn({ opened, events }: BattleRecord) {
  const surrendered = events.flatMap((event) => (event.type === 'surrendered' ? event.block : []));
  const gone = opened.combatants.filter(({ block, sp }) => sp > 0 && lossOf(events, block) >= sp);
  return {
    destroyed: without(
      gone.map(({ block }) => block),
      surrendered,
    ),
    surrendered,
  };
}

/** Deals a volley's dice out to their sources: each block in line, and last, under null, the side as a whole. */
export function sourcesOf({ terms, faces }: Volley) {
  const sources = new Map<BlockId | null, { terms: Term[]; faces: number[] }>();
  for (const term of terms) {
    const key = 'block' in term ? term.block : null;
    sources.set(key, { terms: [...(sources.get(key)?.terms ?? []), term], faces: [] });
  }
  const left = [...faces];
  for (const source of sources.values()) source.faces = left.splice(0, Math.max(0, diceIn(source.terms)));
  return sources;
}
