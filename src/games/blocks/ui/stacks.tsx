import { at, timesIn, unique } from '../../../engine/lists';
import { SIDES } from '../../../engine/side';
import type { BlockId } from '../rules/scenario';
import type { Form, Stack } from '../../../ui/map/scene';
import { BLOCK, BlockArt, DEPTH } from './BlockArt';
import { describe, type PlacedToken, type Token } from './tokens';

const GAP = 3;
const PILE_STEP = 5;
const COUNTER = 0.6;

export function stacksOf(tokens: readonly PlacedToken[], chosen: readonly BlockId[]): Stack[] {
  const isChosen = ({ face }: Token) => face !== null && chosen.includes(face.id);
  return SIDES.flatMap((side) => {
    const own = tokens.filter((token) => token.side === side);
    return unique(own.map(({ area }) => area)).map((area) => {
      const stack = own.filter((token) => token.area === area);
      return {
        area,
        side,
        label: labelOf(stack),
        selected: stack.some(isChosen),
        picked: stack.map(isChosen),
        forms: [
          rows(stack, isChosen),
          ...(stack.length > 1 ? [pile(stack, isChosen)] : []),
          counter(stack, isChosen),
        ],
      };
    });
  });
}

/** Blocks that look alike are counted. */
function labelOf(stack: readonly Token[]): string {
  const all = stack.map(describe);
  return unique(all)
    .map((words) =>
      timesIn(all, words) > 1 ? words.replace(/^a (.*? block)/, `${timesIn(all, words)} $1s`) : words,
    )
    .join('; ');
}

export const formOf = (token: Token): Form => rows([token], () => false);

type IsChosen = (token: Token) => boolean;

function rows(stack: readonly Token[], isChosen: IsChosen): Form {
  const across = stack.length === 4 ? 2 : Math.min(stack.length, stack.length > 9 ? 4 : 3);
  const [wide, high] = [BLOCK + GAP, BLOCK + DEPTH + GAP];
  const drawing = stack.map((token, place) => {
    const row = Math.floor(place / across);
    const indent = (across - Math.min(across, stack.length - row * across)) / 2;
    return (
      <g key={place} transform={`translate(${((place % across) + indent) * wide} ${row * high})`}>
        <BlockArt token={token} selected={isChosen(token)} />
      </g>
    );
  });
  return { width: across * wide - GAP, height: Math.ceil(stack.length / across) * high - GAP, drawing };
}

/** What is true of any block in a stack shows on the one that stands for it. */
function standIn(stack: readonly Token[]): Token {
  return {
    ...at(stack, 0),
    leaders: stack.flatMap(({ leaders = [] }) => leaders),
    entrenched: stack.some(({ entrenched }) => entrenched),
    unsupplied: stack.some(({ unsupplied }) => unsupplied),
    spent: stack.every(({ spent }) => spent),
  };
}

function pile(stack: readonly Token[], isChosen: IsChosen): Form {
  const top = standIn(stack);
  const under = Math.min(stack.length - 1, 2);
  const drawing = (
    <>
      {Array.from({ length: under }, (_, place) => (
        <g key={place} transform={`translate(${(under - place) * PILE_STEP} ${place * 2})`}>
          <BlockArt token={{ side: top.side, face: null, spent: top.spent }} />
        </g>
      ))}
      <g transform={`translate(0 ${under * 2})`}>
        <BlockArt token={top} selected={stack.some(isChosen)} tally={stack.length} />
      </g>
    </>
  );
  return { width: BLOCK + under * PILE_STEP, height: BLOCK + DEPTH + under * 2, drawing };
}

function counter(stack: readonly Token[], isChosen: IsChosen): Form {
  const drawing = (
    <g transform={`scale(${COUNTER})`}>
      <BlockArt
        token={standIn(stack)}
        selected={stack.some(isChosen)}
        tally={stack.length > 1 ? stack.length : undefined}
      />
    </g>
  );
  return { width: BLOCK * COUNTER, height: (BLOCK + DEPTH) * COUNTER, drawing };
}
