import type { Side } from '../../engine/side';
import { Chip } from '../common/Button';
import { Die } from '../common/Die';

/** An event in words. */
export interface Line {
  /** Null for what befalls both. */
  side: Side | null;
  text: string;
  heading?: boolean;
  /** It tells the player little that he does not know, so a sheet puts it after all else. */
  routine?: boolean;
  /** A small phone's sheet grows rather than cut it short. */
  whole?: boolean;
  faces?: readonly number[];
  /** Opens the battle that it tells of. */
  onOpen?: () => void;
}

/** For an extract that stops just as a turn begins. */
export const withoutBareHeading = (lines: readonly Line[]) =>
  lines.at(-1)?.heading ? lines.slice(0, -1) : lines;

/** For an extract that may run below the fold. */
export function latestTurnFirst(lines: readonly Line[]): readonly Line[] {
  const began = lines.findLastIndex(({ heading }) => heading);
  if (began < 0) return lines;
  const earlier = lines.slice(0, began);
  // Lines that have lost their heading would seem to belong to the wrong turn.
  return [...lines.slice(began), ...(earlier.some(({ heading }) => heading) ? latestTurnFirst(earlier) : [])];
}

export function EventList({ lines }: { lines: readonly Line[] }) {
  return (
    <ol class="journal">
      {lines.map(({ side, text, heading, whole, faces, onOpen }, index) => (
        <li
          key={index}
          class={heading ? `heading ${side ? `${side}-ink` : 'soft'}` : (side ?? 'both')}
          data-whole={whole}
        >
          <span>{text}</span>
          {faces?.map((face, nth) => (
            <Die key={nth} face={face} />
          ))}
          {onOpen && <Chip onClick={onOpen}>Dice</Chip>}
        </li>
      ))}
    </ol>
  );
}
