import type { Side } from '../../../engine/side';
import { type Arm, armOf, isWeakened, type Unit } from '../rules/units';
import { capitalised } from '../../../ui/common/words';
import { type Picking, Piece } from '../../../ui/kit/Piece';
import { unitName } from './names';

const SYMBOLS: Record<Arm, string> = {
  infantry: 'M7 7 29 21M29 7 7 21',
  cavalry: 'M29 7 7 21',
  artillery: 'M18 12.6a1.4 1.4 0 1 0 .01 0',
};

interface Props extends Picking {
  side: Side;
  unit: Unit;
  /** A word under it. */
  note?: string;
  hit?: boolean;
  struckOut?: boolean;
}

/** One unit: solid at full strength, pale and dashed when weakened. */
export function Counter({ side, unit, struckOut, ...piece }: Props) {
  const label = [capitalised(unitName(unit)), struckOut && 'eliminated', piece.note]
    .filter(Boolean)
    .join(', ');
  return (
    <Piece label={label} {...piece}>
      <svg
        class={`wood counter ${side} ${armOf(unit)} ${isWeakened(unit) ? 'weakened' : 'full'}${struckOut ? ' struck' : ''}`}
        viewBox="0 0 36 30"
        aria-hidden
      >
        {!isWeakened(unit) && <rect class="depth" x="1" y="3" width="34" height="26" rx="4" />}
        <rect class="top" x="1" y="1" width="34" height="26" rx="4" />
        <path d="M7 7h22v14H7z" />
        <path class="symbol" d={SYMBOLS[armOf(unit)]} />
        {struckOut && <path class="strike" d="M3 27 33 1" />}
      </svg>
    </Piece>
  );
}

export function Counters(props: { side: Side; units: readonly Unit[]; onTap?: (unit: Unit) => void }) {
  const { side, units, onTap } = props;
  return (
    <div class="pieces">
      {units.map((unit, index) => (
        <Counter key={index} side={side} unit={unit} onClick={onTap && (() => onTap(unit))} />
      ))}
    </div>
  );
}
