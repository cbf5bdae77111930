// A war of simultaneous orders has thousands of entries, and megabytes of views that only a replay needs. So each
// stage that has been played is also kept as one text without them, from which the game is quick to open.
import * as v from 'valibot';
import { chronicleOf, type Reading, type Writing } from './connection';

const LastSeal = v.object({ sealed: v.object({ last: v.literal(true) }) });

export const endsStage = (entry: unknown) => v.is(LastSeal, entry);

/** For entries that begin at revision `from`: each whole stage's last revision, and its text. A replay's first stop stays. */
export function digestsOf(entries: readonly unknown[], from = 0): [number, string][] {
  const abridged = entries.map((entry, nth) =>
    from + nth > 0 && v.is(v.object({ views: v.string() }), entry) ? { ...entry, views: null } : entry,
  );
  const ends = entries.flatMap((entry, nth) => (endsStage(entry) ? [nth + 1] : []));
  return ends.map((end, nth) => [from + end - 1, JSON.stringify(abridged.slice(ends[nth - 1] ?? 0, end))]);
}

export const writeDigests = (tx: Writing, id: string, entries: readonly unknown[], from = 0) =>
  Promise.all(
    digestsOf(entries, from).map(([last, text]) => tx.objectStore('digests').put(text, [id, last])),
  );

/** The revision after the last that is in a digest. */
async function undigested(tx: Reading, id: string): Promise<number> {
  const last = await tx.objectStore('digests').openKeyCursor(chronicleOf(id), 'prev');
  return last ? last.key[1] + 1 : 0;
}

export async function updateDigests(tx: Writing, id: string) {
  const from = await undigested(tx, id);
  await writeDigests(tx, id, await tx.objectStore('chronicles').getAll(chronicleOf(id, from)), from);
}

/** The chronicle from its digests, and the entries since. If a digest is damaged, it comes out too short. */
export async function readAbridged(tx: Reading, id: string): Promise<unknown[]> {
  const [texts, since] = await Promise.all([
    tx.objectStore('digests').getAll(chronicleOf(id)),
    undigested(tx, id).then((from) => tx.objectStore('chronicles').getAll(chronicleOf(id, from))),
  ]);
  const Digest = v.fallback(v.pipe(v.string(), v.parseJson(), v.array(v.unknown())), []);
  return [...texts.flatMap((text) => v.parse(Digest, text)), ...since];
}
