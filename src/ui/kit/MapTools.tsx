import { Layers, SkipForward } from 'lucide-preact';
import { at } from '../../engine/lists';
import type { AreaId } from '../../engine/map';
import { MapButton } from '../map/MapButton';

export function SupplyButton({ pressed, onClick }: { pressed: boolean; onClick: () => void }) {
  return (
    <MapButton label="Supply" pressed={pressed} onClick={onClick}>
      <Layers size={20} aria-hidden />
    </MapButton>
  );
}

interface NextProps {
  label?: string;
  /** Where there are pieces that may still be given an order. */
  waiting: readonly AreaId[];
  selected: AreaId | undefined;
  onSelect: (area: AreaId) => void;
}

export function NextPieceButton({
  label = 'Next piece with no order',
  waiting,
  selected,
  onSelect,
}: NextProps) {
  if (waiting.length === 0) return null;
  const next = at(waiting, (waiting.indexOf(selected ?? -1) + 1) % waiting.length);
  return (
    <MapButton label={label} onClick={() => onSelect(next)}>
      <SkipForward size={20} aria-hidden />
    </MapButton>
  );
}
