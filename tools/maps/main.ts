import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { makeGeometry } from './geometry';
import { readSource } from './source';

const FOLDER = 'campaigns/maps';
const wanted = process.argv.slice(2);

for (const entry of readdirSync(join(FOLDER, 'source'), { withFileTypes: true })) {
  if (!entry.isDirectory() || (wanted.length > 0 && !wanted.includes(entry.name))) continue;
  const file = join(FOLDER, `${entry.name}.geometry.json`);
  const text = `${JSON.stringify(makeGeometry(readSource(FOLDER, entry.name)))}\n`;
  writeFileSync(file, text);
  console.log(`${file}: ${Math.round(gzipSync(text).length / 1000)} kB gzipped`);
}
