import type { Side } from '../../../engine/side';
import { type Item, type Ship, SHIPS } from './state';

/** The Union's price and the Confederacy's. */
const PRICES: Record<Item, readonly [number | null, number | null]> = {
  rifles: [400, 400],
  cavalry: [2400, 1000],
  artillery: [1200, 2000],
  rails: [200, 400],
  pontoons: [600, 600],
  engineers: [1000, null],
  'siege-guns': [2000, null],
  repeaters: [2000, null],
  transport: [600, 800],
  'wooden-ship': [800, 800],
  'mortar-boat': [1000, null],
  cottonclad: [null, 1200],
  ironclad: [2000, 3000],
};

export const PONTOONS_A_QUARTER = { union: 2, confederate: 1 };

/** Null if the side can never make it. */
export const priceOf = (side: Side, item: Item) => PRICES[item][side === 'union' ? 0 : 1];

export const firstYearOf = (side: Side, item: Item) =>
  item === 'repeaters' ? 1863 : item === 'ironclad' && side === 'confederate' ? 1862 : 0;

export const isShip = (item: Item): item is Ship => SHIPS.some((ship) => ship === item);

export const needsRiver = (item: Item) => item === 'transport' || isShip(item);
