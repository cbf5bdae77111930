// Stacks for the map, from a game's drawing of one piece.
import './total-tag.css';
import type { ComponentChild } from 'preact';
import { unique } from '../../engine/lists';
import type { AreaId } from '../../engine/map';
import { type Side, SIDES } from '../../engine/side';
import type { Form, Stack } from '../map/scene';
import type { Size } from '../map/shapes';

const GAP = 3;
const PILE_STEP = 5;
const SMALL = 0.6;
/** The tag with a stack's total: its height, how far it hangs below, and about how wide a letter of it is. */
const TAG = { height: 13, hangs: 9, letter: 6.2 };

export interface PieceArt<Piece> extends Size {
  /** With a `tally`, it stands for that many. */
  draw: (piece: Piece, selected?: boolean, tally?: number) => ComponentChild;
  /** The one piece that stands for a whole stack. */
  standIn: (stack: readonly Piece[]) => Piece;
  /** What shows of a piece that lies under this one. */
  under: (top: Piece) => Piece;
  /** What a screen reader says. */
  label: (stack: readonly Piece[]) => string;
  /** The stack's strength in a few letters, unless its pieces say it plainly enough. */
  total?: (stack: readonly Piece[]) => string | null;
}

/** One stack for each side in each area: in rows where there is room, else as a pile, else as one small piece. */
export function stacksFrom<Piece>(
  art: PieceArt<Piece>,
  pieces: readonly (Piece & { side: Side; area: AreaId })[],
  isPicked: (piece: Piece) => boolean,
): Stack[] {
  return SIDES.flatMap((side) => {
    const own = pieces.filter((piece) => piece.side === side);
    return unique(own.map(({ area }) => area)).map((area) => {
      const stack = own.filter((piece) => piece.area === area);
      const picked = stack.map(isPicked);
      const selected = picked.includes(true);
      const rows = rowsOf(art, stack, picked);
      const compact = stack.length > 1 ? pile(art, stack, selected) : rows;
      const total = art.total?.(stack);
      const large = unique([rows, compact]);
      const tagged = total ? [...large.map((form) => withTag(form, side, total)), compact] : large;
      const forms = [...tagged, small(art, stack, selected)];
      return { area, side, label: art.label(stack), selected, picked, forms };
    });
  });
}

export function rowsOf<Piece>(art: PieceArt<Piece>, stack: readonly Piece[], picked: boolean[] = []): Form {
  const across = stack.length === 4 ? 2 : Math.min(stack.length, stack.length > 9 ? 4 : 3);
  const [wide, high] = [art.width + GAP, art.height + GAP];
  const drawing = stack.map((piece, place) => {
    const row = Math.floor(place / across);
    const indent = (across - Math.min(across, stack.length - row * across)) / 2;
    return (
      <g key={place} transform={`translate(${((place % across) + indent) * wide} ${row * high})`}>
        {art.draw(piece, picked[place])}
      </g>
    );
  });
  return { width: across * wide - GAP, height: Math.ceil(stack.length / across) * high - GAP, drawing };
}

function withTag(form: Form, side: Side, text: string): Form {
  const wide = text.length * TAG.letter + 6;
  const [width, height] = [Math.max(form.width, wide), form.height + TAG.hangs];
  const drawing = (
    <>
      <g transform={`translate(${(width - form.width) / 2})`}>{form.drawing}</g>
      <g class={`wood total-tag ${side}`} transform={`translate(${width / 2} ${height - TAG.height})`}>
        <rect x={-wide / 2} width={wide} height={TAG.height} rx={TAG.height / 2} />
        <text y={TAG.height / 2} dy="0.35em">
          {text}
        </text>
      </g>
    </>
  );
  return { width, height, drawing };
}

function pile<Piece>(art: PieceArt<Piece>, stack: readonly Piece[], selected: boolean): Form {
  const top = art.standIn(stack);
  const under = Math.min(stack.length - 1, 2);
  const drawing = (
    <>
      {Array.from({ length: under }, (_, place) => (
        <g key={place} transform={`translate(${(under - place) * PILE_STEP} ${place * 2})`}>
          {art.draw(art.under(top))}
        </g>
      ))}
      <g transform={`translate(0 ${under * 2})`}>{art.draw(top, selected, stack.length)}</g>
    </>
  );
  return { width: art.width + under * PILE_STEP, height: art.height + under * 2, drawing };
}

function small<Piece>(art: PieceArt<Piece>, stack: readonly Piece[], selected: boolean): Form {
  const tally = stack.length > 1 ? stack.length : undefined;
  const drawing = <g transform={`scale(${SMALL})`}>{art.draw(art.standIn(stack), selected, tally)}</g>;
  return { width: art.width * SMALL, height: art.height * SMALL, drawing };
}
