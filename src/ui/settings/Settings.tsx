import { Dialog } from '../common/Dialog';
import { capitalised } from '../common/words';
import { Options } from '../computer/Options';
import { PaceField } from '../computer/PaceControls';
import { canVibrate, haptics, sound } from './cues';
import type { preference } from './preference';
import { theme } from './theme';

interface FieldProps<Option extends string> {
  label: string;
  of: ReturnType<typeof preference<Option>>;
}

function Field<Option extends string>({ label, of: { options, chosen, choose } }: FieldProps<Option>) {
  return (
    <section class="pace-field">
      <p class="soft">{label}</p>
      <Options label={label} options={options} nameOf={capitalised} chosen={chosen.value} onChoose={choose} />
    </section>
  );
}

export function Settings({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Settings" onClose={onClose}>
      <Field label="Light" of={theme} />
      <Field label="Sound" of={sound} />
      {canVibrate() && <Field label="Vibration" of={haptics} />}
      <PaceField />
    </Dialog>
  );
}
