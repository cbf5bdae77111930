import { capitalised } from '../../../engine/words';
import type { Report } from '../rules/state';

export const reportInBrief = ({ arm, size, sp }: Report) =>
  capitalised(sp ? `${arm}, about ${sp} SP` : `${arm}, ${size}`);
