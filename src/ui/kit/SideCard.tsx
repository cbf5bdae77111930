// The parts of a battle's board: a side's card, and what goes on it.
import type { ComponentChildren } from 'preact';
import type { Side } from '../../engine/side';
import { signed } from '../../engine/words';
import { Die } from '../common/Die';
import type { Citation } from '../common/citation';
import { RuleLink } from '../common/RuleLink';
import { Piece } from './Piece';

interface Props {
  /** Colours the title. */
  side?: Side;
  title: string;
  /** What a screen reader calls the card. */
  label?: string;
  note?: string;
  /** At the right of the title: what its dice came to, and a softer line. */
  score?: { text: string; loss?: boolean };
  hint?: string;
  children: ComponentChildren;
}

export function SideCard({ side, title, label, note, score, hint, children }: Props) {
  return (
    <section class="side-card" aria-label={label}>
      <header>
        <div>
          <h2 class={side && `${side}-ink`}>{title}</h2>
          {note && <p class="note">{note}</p>}
        </div>
        <p class="volley">
          {score && <b class={score.loss ? 'loss' : undefined}>{score.text}</b>}
          {hint && <span class="note">{hint}</span>}
        </p>
      </header>
      {children}
    </section>
  );
}

/** Two cards that stand side by side even on a phone, so that their sums can be read across. */
export function SideBySide({ children }: { children: ComponentChildren }) {
  return <div class="fields">{children}</div>;
}

/** One reason for a side's dice or value, which opens its rule. */
export interface Term extends Citation {
  text: string;
}

/** One piece in the fight, or with no `picture` the side as a whole. */
export interface DiceRow {
  picture?: ComponentChildren;
  name?: ComponentChildren;
  loss?: number;
  /** Why it rolls so many dice, or in words why it rolls none. */
  terms: readonly Term[] | string;
  faces?: readonly number[];
}

export function DiceRows({ rows, hits }: { rows: readonly DiceRow[]; hits: (face: number) => boolean }) {
  return (
    <ul class="dice-rows" tabIndex={0}>
      {rows.map(({ picture, name, loss, terms, faces = [] }, place) => (
        <li key={place}>
          {picture && (
            <Piece note={loss ? signed(-loss) : undefined} hit>
              {picture}
            </Piece>
          )}
          <span class="source">
            {name}
            {name ? <small>{linked(terms)}</small> : linked(terms)}
          </span>
          <span class="dice">
            {faces.map((face, nth) => (
              <Die key={nth} face={face} lit={hits(face)} />
            ))}
          </span>
        </li>
      ))}
    </ul>
  );
}

function linked(terms: DiceRow['terms']): ComponentChildren {
  if (typeof terms === 'string') return terms;
  return terms.map(({ text, ...citation }, nth) => (
    <>
      {nth > 0 && ', '}
      <RuleLink {...citation}>{text}</RuleLink>
    </>
  ));
}

export interface SummedTerm extends Term {
  value: number;
  /** What it would have been worth. */
  cancelled?: number;
  /** Its value is a die's face. */
  rolled?: boolean;
}

/** A value, added up term by term. */
export function TermSum({
  terms,
  name,
  total,
}: {
  terms: readonly SummedTerm[];
  name: string;
  total: number;
}) {
  return (
    <ul class="rows terms">
      {terms.map(({ text, value, cancelled, rolled, ...citation }, nth) => (
        <li key={nth}>
          <span>
            <RuleLink {...citation}>{text}</RuleLink> {rolled && <Die face={value} lit />}
          </span>
          {cancelled ? (
            <span class="soft">
              <s>{signed(cancelled)}</s> cancelled
            </span>
          ) : (
            <span>{nth === 0 ? value : signed(value)}</span>
          )}
        </li>
      ))}
      <li class="total">
        <span>{name}</span>
        <b>{total}</b>
      </li>
    </ul>
  );
}
