import { Dialog } from '../common/Dialog';
import { PaceField } from '../computer/PaceControls';
import { canSound, canVibrate, haptics, sound } from './cues';
import { PreferenceField } from './PreferenceField';
import { theme } from './theme';

export function Settings({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Settings" onClose={onClose}>
      <PreferenceField label="Light" of={theme} />
      {canSound() && <PreferenceField label="Sound" of={sound} />}
      {canVibrate() && <PreferenceField label="Vibration" of={haptics} />}
      <PaceField />
    </Dialog>
  );
}
