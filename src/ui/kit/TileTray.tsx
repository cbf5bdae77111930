import './tray.css';
import './tray-total.css';
import { Check, Eye } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { best } from '../../engine/lists';
import { Pickable, type Picking } from './Piece';

export interface Tile extends Picking {
  /** An SVG. */
  picture: ComponentChildren;
  caption: ComponentChildren;
  /** What a screen reader says in place of both. */
  label: string;
  /** The enemy can see its face. */
  exposed?: boolean;
}

/** What the pieces add up to: a figure over its caption, or the `label` for a screen reader. */
export interface TrayTotal {
  figure: string;
  caption: string;
  label: string;
}

/** So many letters fit under a piece. */
const SHORT_NAME = 10;

/** A tile grows to hold its whole name, since the last letter may be all that tells two pieces apart. */
function inTwoLines(name: string): string {
  const spaces = name.length > SHORT_NAME ? [...name.matchAll(/ /g)] : [];
  const space = best(spaces, ({ index }) => -Math.abs(2 * index + 1 - name.length));
  return space ? `${name.slice(0, space.index)}\n${name.slice(space.index + 1)}` : name;
}

/** A row of pieces across a sheet, each over its caption. */
export function TileTray({ tiles, total }: { tiles: readonly Tile[]; total?: TrayTotal | null }) {
  return (
    <ul class="tray">
      {total && (
        <li class="tray-total">
          <span class="unseen">{total.label}</span>
          <b aria-hidden>{total.figure}</b>
          <span aria-hidden>{total.caption}</span>
        </li>
      )}
      {tiles.map(({ picture, caption, label, exposed, chosen, onClick }, place) => (
        <li key={place}>
          <Pickable kind="tile" label={onClick ? undefined : label} chosen={chosen} onClick={onClick}>
            {onClick && <span class="unseen">{label}</span>}
            <span class="tile-face" aria-hidden>
              {picture}
              {chosen && <Check class="tick" size={18} strokeWidth={3.5} />}
              {exposed && <Eye class="exposed" size={17} />}
              {typeof caption === 'string' ? (
                <span class="tile-name">{inTwoLines(caption)}</span>
              ) : (
                <span>{caption}</span>
              )}
            </span>
          </Pickable>
        </li>
      ))}
    </ul>
  );
}
