import './tray.css';
import { Check, Eye } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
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

/** A row of pieces across a sheet, each over its caption. */
export function TileTray({ tiles }: { tiles: readonly Tile[] }) {
  return (
    <ul class="tray">
      {tiles.map(({ picture, caption, label, exposed, chosen, onClick }, place) => (
        <li key={place}>
          <Pickable kind="tile" label={onClick ? undefined : label} chosen={chosen} onClick={onClick}>
            {onClick && <span class="unseen">{label}</span>}
            <span class="tile-face" aria-hidden>
              {picture}
              {chosen && <Check class="tick" size={18} strokeWidth={3.5} />}
              {exposed && <Eye class="exposed" size={17} />}
              <span>{caption}</span>
            </span>
          </Pickable>
        </li>
      ))}
    </ul>
  );
}
