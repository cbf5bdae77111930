// Importing a geometry file with `?url&packed` gives the address of its packed form.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';
import type { Geometry } from '../../src/ui/map/geometry.ts';
import { packGeometry } from '../../src/ui/map/packed-geometry.ts';

/** Vite takes an asset from a file, so the bytes are given one. */
function fileOf(name: string, bytes: Uint8Array): string {
  const hash = createHash('sha256').update(bytes).digest('hex').slice(0, 16);
  const file = resolve('node_modules/.cache/packed-maps', hash, name);
  if (existsSync(file)) return file;
  mkdirSync(dirname(file), { recursive: true });
  // Another build must never find half a file.
  writeFileSync(`${file}.${process.pid}`, bytes);
  renameSync(`${file}.${process.pid}`, file);
  return file;
}

export const packedMaps = (): Plugin => ({
  name: 'packed-maps',
  enforce: 'pre',
  load: {
    filter: { id: /\.geometry\.json\?url&packed$/ },
    handler(id) {
      const source = id.slice(0, id.lastIndexOf('?'));
      this.addWatchFile(source);
      // Gzipped here, since a host may not compress a kind of file that it does not know.
      // Less memory makes shorter blocks, which follow the file's changing kinds of number better.
      const bytes = gzipSync(packGeometry(JSON.parse(readFileSync(source, 'utf8')) as Geometry), {
        level: 9,
        memLevel: 6,
      });
      const file = fileOf(`${basename(source, '.json')}.bin`, bytes);
      return {
        code: `export { default } from ${JSON.stringify(`${file}?url&no-inline`)};`,
        moduleType: 'js',
      };
    },
  },
});
