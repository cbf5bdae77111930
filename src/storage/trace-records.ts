// Reads and writes traces, inside the transaction that changes their game.
import * as v from 'valibot';
import { chronicleOf, type Reading, type Writing } from './connection';
import { Summary } from './summary';
import { milestone, originOf, Trace, updated } from './trace';

export interface TraceRecord {
  /** The id that it is kept under. */
  origin: string;
  trace: Trace | null;
}

/** A game's summary, if it is sound, and its trace. For all but a copy that is one round trip. */
export async function readTrace(tx: Reading, id: string): Promise<TraceRecord & { summary: Summary | null }> {
  const traces = tx.objectStore('traces');
  const [stored, own] = await Promise.all([tx.objectStore('summaries').get(id), traces.get(id)]);
  const parsed = v.safeParse(Summary, stored);
  const summary = parsed.success ? parsed.output : null;
  const origin = summary ? originOf(summary) : id;
  const trace = origin === id ? own : await traces.get(origin);
  return {
    summary,
    origin,
    trace: v.is(Trace, trace) ? trace : summary && (await impliedTrace(tx, id, summary)),
  };
}

/** A game that has not been written since there were traces has the one that follows from it. */
async function impliedTrace(tx: Reading, id: string, summary: Summary): Promise<Trace | null> {
  const last = await tx.objectStore('chronicles').openCursor(chronicleOf(id), 'prev');
  const { seating, locks } = summary;
  return last && { seating, locks, reached: milestone(summary, last.key[1], last.value) };
}

export async function writeTrace(tx: Writing, { origin, trace }: TraceRecord, change: Partial<Trace>) {
  if (trace) await tx.objectStore('traces').put(updated(trace, change), origin);
}

export async function updateTrace(tx: Writing, id: string, change: (trace: Trace) => Partial<Trace>) {
  const record = await readTrace(tx, id);
  if (record.trace) await writeTrace(tx, record, change(record.trace));
}

/** Stores a trace that so far only follows from its game, before the game goes or a copy joins it. */
export const preserveTrace = async (tx: Writing, id: string) => writeTrace(tx, await readTrace(tx, id), {});
