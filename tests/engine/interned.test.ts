import { expect, it } from 'vitest';
import { interned } from '../../src/engine/interned';

it('copies plain data as it is, whatever its strings say', () => {
  const text = '{"b":["confederate","12","","__proto__"],"a":{"__proto__":null,"on":true,"vp":1.5}}';
  expect(JSON.stringify(interned(JSON.parse(text)))).toBe(text);
});
