import { Gauge } from 'lucide-preact';
import { at } from '../../engine/lists';
import { capitalised } from '../common/words';
import { PreferenceField } from '../settings/PreferenceField';
import { pace, PACES, setPace } from './pace';

const LABEL = 'Pace of the computer’s moves';

/** On the map while moves are shown. It keeps clear of the light bulb's corner, where a late tap would ask for a suggestion. */
export function PaceButton() {
  const next = at(PACES, (PACES.indexOf(pace.value) + 1) % PACES.length);
  return (
    <button
      type="button"
      class="map-button pace"
      aria-label={`${LABEL}: ${pace.value}`}
      onClick={() => setPace(next)}
    >
      <Gauge size={18} aria-hidden />
      {capitalised(pace.value)}
    </button>
  );
}

/** For the menu, since a brisk move may be gone before the button can be found. */
export const PaceField = () => (
  <PreferenceField label={LABEL} of={{ options: PACES, chosen: pace, choose: setPace }} />
);
