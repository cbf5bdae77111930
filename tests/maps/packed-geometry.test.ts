import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packGeometry, unpackGeometry } from '../../src/ui/map/packed-geometry';

const FILES = readdirSync('campaigns/maps').filter((name) => name.endsWith('.geometry.json'));
const read = (name) => readFileSync(`campaigns/maps/${name}`, 'utf8').trim();

test.each(FILES)('%s is packed with no loss', (name) => {
  expect(JSON.stringify(unpackGeometry(packGeometry(JSON.parse(read(name)))))).toBe(read(name));
});

test('a fraction is refused, and not rounded', () => {
  const geometry = JSON.parse(read(FILES[0]));
  geometry.layers.arcs[0][0][0] = 0.5;
  expect(() => packGeometry(geometry)).toThrow('Only whole numbers');
});
