// A game as one line of text: its JSON, gzipped, in base 64. That is a thirtieth of the size, has gzip's
// checksum, and gives away nothing to a messaging app's preview.
import { Base64 } from 'js-base64';
import { Unreadable } from './errors';

export interface PackedEntry {
  name: string;
  data: string;
}

/** Twenty times a whole war. A larger campaign's game packs to about a twelfth, and may unpack in proportion. */
const mostUnpackedMB = (data: string) => Math.max(60, Math.ceil((20 * data.length) / 1e6));

class Oversized extends Error {
  constructor({ name, data }: PackedEntry) {
    super(
      `“${name}” unpacks to more than ${mostUnpackedMB(data)} MB, which no game in a file of its size does.`,
    );
  }
}

/** Also says whether `unpack` will take it. */
export async function measuredPack(name: string, contents: unknown) {
  const json = new Blob([JSON.stringify(contents)]);
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream('gzip'))).arrayBuffer();
  const data = Base64.fromUint8Array(new Uint8Array(packed));
  return { packed: { name, data }, unpackable: json.size <= mostUnpackedMB(data) * 1e6 };
}

export const pack = async (name: string, contents: unknown): Promise<PackedEntry> =>
  (await measuredPack(name, contents)).packed;

export async function unpack(packed: PackedEntry): Promise<unknown> {
  const { data } = packed;
  const most = mostUnpackedMB(data) * 1e6;
  let bytes = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      bytes += chunk.length;
      if (bytes > most) throw new Oversized(packed);
      onward.enqueue(chunk);
    },
  });
  try {
    const packed = new Blob([new Uint8Array(Base64.toUint8Array(data))]).stream();
    return await new Response(packed.pipeThrough(new DecompressionStream('gzip')).pipeThrough(limit)).json();
  } catch {
    if (bytes > most) throw new Oversized(packed);
    throw new Unreadable('Its data has been edited or damaged since it was exported.');
  }
}
