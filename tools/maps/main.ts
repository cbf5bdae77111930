import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { format, resolveConfig } from 'prettier';
import { makeGeometry } from './geometry';
import { makeHexMaps } from './hexes/cut';
import { readSurveys } from './hexes/source';
import { readSource } from './source';

const FOLDER = 'campaigns/maps';
const wanted = process.argv.slice(2);
const isWanted = (id: string) => wanted.length === 0 || wanted.includes(id);

for (const entry of readdirSync(join(FOLDER, 'source'), { withFileTypes: true })) {
  if (!entry.isDirectory() || !isWanted(entry.name)) continue;
  const file = join(FOLDER, `${entry.name}.geometry.json`);
  const text = `${JSON.stringify(makeGeometry(readSource(FOLDER, entry.name)))}\n`;
  writeFileSync(file, text);
  console.log(`${file}: ${Math.round(gzipSync(text).length / 1000)} kB gzipped`);
}

for (const survey of readSurveys(FOLDER)) {
  if (!survey.maps.some(({ id }) => isWanted(id))) continue;
  const { files, fit } = makeHexMaps(survey);
  for (const map of files) {
    const file = join(FOLDER, `${map.id}.json`);
    writeFileSync(
      file,
      await format(JSON.stringify(map), { ...(await resolveConfig(file)), filepath: file }),
    );
    console.log(
      `${file}: ${fit.anchors} places give ${fit.kmAHex.toFixed(2)} km a hex, off by ${fit.errorKm.toFixed(1)} km`,
    );
  }
}
