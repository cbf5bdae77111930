import { without } from '../../../engine/lists';
import type { Box } from './state';
import { inOrder } from './units';

export const boxWithout = (box: Box, part: Box): Box => ({
  units: without(box.units, part.units),
  commanders: without(box.commanders, part.commanders),
});

export const boxWith = (box: Box, part: Box): Box => ({
  units: inOrder([...box.units, ...part.units]),
  commanders: [...box.commanders, ...part.commanders],
});
