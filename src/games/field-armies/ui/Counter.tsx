import type { Side } from '../../../engine/side';
import { type Arm, armOf, isWeakened, type Unit } from '../rules/units';
import { capitalised } from '../../../ui/common/words';
import { unitName } from './names';

const SYMBOLS: Record<Arm, string> = {
  infantry: 'M7 7 29 21M29 7 7 21',
  cavalry: 'M29 7 7 21',
  artillery: 'M18 12.6a1.4 1.4 0 1 0 .01 0',
};

interface Props {
  side: Side;
  unit: Unit;
  /** A word under it. */
  note?: string;
  hit?: boolean;
  struckOut?: boolean;
  /** Makes it a button, and `chosen` a toggle. */
  onClick?: () => void;
  chosen?: boolean;
}

/** One unit: solid at full strength, pale and dashed when weakened. */
export function Counter({ side, unit, note, hit, struckOut, onClick, chosen }: Props) {
  const label = [capitalised(unitName(unit)), struckOut && 'eliminated', note].filter(Boolean).join(', ');
  const face = (
    <>
      <svg
        class={`counter ${side} ${armOf(unit)} ${isWeakened(unit) ? 'weakened' : 'full'}${struckOut ? ' struck' : ''}`}
        viewBox="0 0 36 30"
        aria-hidden
      >
        <rect class="depth" x="1" y="3" width="34" height="26" rx="4" />
        <rect class="face" x="1" y="1" width="34" height="26" rx="4" />
        <path class="frame-line" d="M7 7h22v14H7z" />
        <path class="symbol" d={SYMBOLS[armOf(unit)]} />
        {struckOut && <path class="strike" d="M3 27 33 1" />}
      </svg>
      {note && <small class={hit ? 'hit' : undefined}>{note}</small>}
    </>
  );
  return onClick ? (
    <button type="button" class="piece" aria-label={label} aria-pressed={chosen} onClick={onClick}>
      {face}
    </button>
  ) : (
    <span class="piece" role="img" aria-label={label}>
      {face}
    </span>
  );
}

export function Counters({
  side,
  units,
  onTap,
}: {
  side: Side;
  units: readonly Unit[];
  onTap?: (unit: Unit) => void;
}) {
  return (
    <div class="pieces">
      {units.map((unit, index) => (
        <Counter key={index} side={side} unit={unit} onClick={onTap && (() => onTap(unit))} />
      ))}
    </div>
  );
}
