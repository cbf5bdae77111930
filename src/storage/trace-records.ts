// Reads and writes traces, inside the transaction that changes their game.
import * as v from 'valibot';
import { chronicleOf, type Reading, type Writing } from './connection';
import { Summary } from './summary';
import { milestone, originOf, Trace, updated } from './trace';

/** A game that has not been written since there were traces has the one that follows from it. */
export async function readTrace(tx: Reading, id: string): Promise<{ origin: string; trace: Trace | null }> {
  const traces = tx.objectStore('traces');
  const [stored, own] = await Promise.all([tx.objectStore('summaries').get(id), traces.get(id)]);
  const { success, output: summary } = v.safeParse(Summary, stored);
  const origin = success ? originOf(summary) : id;
  const trace = origin === id ? own : await traces.get(origin);
  if (v.is(Trace, trace)) return { origin, trace };
  const last = success && (await tx.objectStore('chronicles').openCursor(chronicleOf(id), 'prev'));
  if (!last) return { origin, trace: null };
  const { seating, locks } = summary;
  return { origin, trace: { seating, locks, reached: milestone(summary, last.key[1], last.value) } };
}

export async function updateTrace(tx: Writing, id: string, change: (trace: Trace) => Partial<Trace>) {
  const { origin, trace } = await readTrace(tx, id);
  if (trace) await tx.objectStore('traces').put(updated(trace, change(trace)), origin);
}
