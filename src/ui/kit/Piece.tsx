import './pieces.css';
import type { ComponentChildren } from 'preact';

export interface Picking {
  /** Makes it a button, and `chosen` a toggle. */
  onClick?: () => void;
  chosen?: boolean;
}

interface Props extends Picking {
  /** What a screen reader says in place of its picture. */
  label?: string;
  children: ComponentChildren;
}

/** A piece or a card: a button while it can be picked, and otherwise only to be looked at. */
export function Pickable({ kind, label, chosen, onClick, children }: Props & { kind: string }) {
  return onClick ? (
    <button type="button" class={kind} aria-label={label} aria-pressed={chosen} onClick={onClick}>
      {children}
    </button>
  ) : (
    <div class={chosen ? `${kind} chosen` : kind} role={label ? 'img' : undefined} aria-label={label}>
      {children}
    </div>
  );
}

/** A piece's picture off the map, with a badge that is red for a `hit`. */
export function Piece({ note, hit, children, ...rest }: Props & { note?: string; hit?: boolean }) {
  return (
    <Pickable kind="piece" {...rest}>
      {children}
      {note && <small class={hit ? 'hit' : undefined}>{note}</small>}
    </Pickable>
  );
}
