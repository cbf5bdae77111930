import { at, timesIn, unique } from '../../../engine/lists';
import type { BlockId } from '../rules/scenario';
import { type PieceArt, rowsOf, stacksFrom } from '../../../ui/kit/stacks';
import { totalInBrief, totalWords } from '../../../ui/kit/strength-words';
import { BLOCK, BlockArt, DEPTH } from './BlockArt';
import { describe, type PlacedToken, type Token, totalOf } from './tokens';

const ART: PieceArt<Token> = {
  width: BLOCK,
  height: BLOCK + DEPTH,
  draw: (token, selected, tally) => <BlockArt token={token} selected={selected} tally={tally} />,
  under: ({ side, spent }) => ({ side, face: null, spent }),
  // What is true of any block in a stack shows on the one that stands for it.
  standIn: (stack) => ({
    ...at(stack, 0),
    leaders: stack.flatMap(({ leaders = [] }) => leaders),
    entrenched: stack.some(({ entrenched }) => entrenched),
    unsupplied: stack.some(({ unsupplied }) => unsupplied),
    spent: stack.every(({ spent }) => spent),
  }),
  // Blocks that look alike are counted.
  label(stack) {
    const all = stack.map(describe);
    const counted = (words: string) =>
      timesIn(all, words) > 1 ? words.replace(/^a (.*? block)/, `${timesIn(all, words)} $1s`) : words;
    const total = totalOf(stack);
    return [...unique(all).map(counted), ...(total ? [totalWords(total, 'SP')] : [])].join('; ');
  },
  total(stack) {
    const total = totalOf(stack);
    if (!total) return null;
    return total.least === total.most ? `${total.most} SP${total.unsure ? '?' : ''}` : totalInBrief(total);
  },
};

export const stacksOf = (tokens: readonly PlacedToken[], chosen: readonly BlockId[]) =>
  stacksFrom(ART, tokens, ({ face }) => face !== null && chosen.includes(face.id));

export const formOf = (token: Token) => rowsOf(ART, [token]);
