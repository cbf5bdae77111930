import type { ComponentChildren } from 'preact';
import type { Side } from '../../engine/side';

/** A thing and its figure. */
export interface Row {
  label: string;
  /** Small lines under the label. */
  notes?: readonly (string | false)[];
  value: string | number;
  bold?: boolean;
  softValue?: boolean;
}

export function RowItem({ label, notes = [], value, bold, softValue, side }: Row & { side?: Side }) {
  const Cell = bold ? 'b' : 'span';
  return (
    <li class={side && `${side}-ink`}>
      <Cell>
        {label}
        {notes.map((note) => note && <small key={note}>{note}</small>)}
      </Cell>
      <Cell class={softValue ? 'soft' : undefined}>{value}</Cell>
    </li>
  );
}

export function Rows({ rows, soft }: { rows: readonly Row[]; soft?: boolean }) {
  return (
    <ul class={soft ? 'rows soft' : 'rows'}>
      {rows.map((row, index) => (
        <RowItem key={index} {...row} />
      ))}
    </ul>
  );
}

interface Props {
  title: string;
  /** Colours the title. */
  side?: Side;
  paragraphs?: readonly string[];
  children?: ComponentChildren;
}

/** A part of a page of reference. */
export function Section({ title, side, paragraphs = [], children }: Props) {
  return (
    <section>
      <h3 class={side && `${side}-ink`}>{title}</h3>
      {paragraphs.map((paragraph, index) => (
        <p key={index}>{paragraph}</p>
      ))}
      {children}
    </section>
  );
}
