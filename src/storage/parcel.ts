// A game as one line of text: its JSON, gzipped, in base 64. That is a thirtieth of the size, has gzip's
// checksum, and gives away nothing to a messaging app's preview.
import { Base64 } from 'js-base64';
import { Unreadable } from './faults';

/** Twenty times a whole war. */
const MOST_UNPACKED_MB = 60;

export interface Parcel {
  name: string;
  data: string;
}

class Oversized extends Error {
  constructor(name: string) {
    super(`“${name}” unpacks to more than ${MOST_UNPACKED_MB} MB, which no game does.`);
  }
}

export async function pack(name: string, contents: unknown): Promise<Parcel> {
  const stream = new Blob([JSON.stringify(contents)]).stream().pipeThrough(new CompressionStream('gzip'));
  return { name, data: Base64.fromUint8Array(new Uint8Array(await new Response(stream).arrayBuffer())) };
}

export async function unpack({ name, data }: Parcel): Promise<unknown> {
  let bytes = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      bytes += chunk.length;
      if (bytes > MOST_UNPACKED_MB * 1e6) throw new Oversized(name);
      onward.enqueue(chunk);
    },
  });
  try {
    const packed = new Blob([new Uint8Array(Base64.toUint8Array(data))]).stream();
    return await new Response(packed.pipeThrough(new DecompressionStream('gzip')).pipeThrough(limit)).json();
  } catch {
    if (bytes > MOST_UNPACKED_MB * 1e6) throw new Oversized(name);
    throw new Unreadable('Its data has been edited or damaged since it was exported.');
  }
}
