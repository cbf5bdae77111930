import { at } from '../../../engine/lists';
import { SEA_CAP } from '../rules/orders';
import type { Command } from '../rules/state';
import type { Option } from './options';
import type { Piece } from './piece';

/** A whole orders phase: one option for each of the mover's pieces. */
export type Scheme = readonly Option[];

/** Orders for a few pieces, by their places in the army, that make sense together. */
export type Manoeuvre = readonly { place: number; option: Option }[];

/** In half CAP, since a paired march is shared by two. */
const HALVES = { stay: 0, shift: 0, onward: 0, paired: 1, march: 2, rail: 2, entrench: 2, raid: 2, sea: 0 };

/** The half CAP that would be left. Below zero, the scheme cannot be paid for. */
export function halvesLeft({ cap, pairOpen, railed, sailed }: Readonly<Command>, scheme: Scheme): number {
  let halves = 2 * cap + Number(pairOpen);
  for (const { order } of scheme) {
    if (order === 'sea') halves -= 2 * (SEA_CAP[sailed++] ?? Infinity);
    else halves -= HALVES[order];
    if (order !== 'rail') continue;
    if (railed) return -1;
    railed = true;
  }
  return halves;
}

export function amended(scheme: Scheme, manoeuvre: Manoeuvre): Scheme {
  const options = scheme.slice();
  for (const { place, option } of manoeuvre) options[place] = option;
  return options;
}

/** Sets the pieces where a scheme puts them. Spare CAP unpair the attackers, strongest first. Returns its bonuses. */
export function layOut(
  pieces: readonly Piece[],
  start: readonly Piece[],
  scheme: Scheme,
  spare: number,
): number {
  let bonus = 0;
  pieces.forEach((piece, place) => {
    const { order, path, to, attack, fed, bonus: worth } = at(scheme, place);
    const was = at(start, place);
    const moves = path.length > 0;
    bonus += worth;
    piece.area = to;
    piece.path = path;
    piece.fed = fed;
    piece.dug = order === 'entrench' || (was.dug && !moves);
    piece.from = moves ? at(path, path.length - 2) : was.from;
    piece.links = was.links + (moves ? path.length - 1 : 0);
    piece.bySea = was.bySea || order === 'sea';
    piece.paired = was.paired || (order === 'paired' && !(attack && piece.dice > 1 && spare-- > 0));
  });
  return bonus;
}
