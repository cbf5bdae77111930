import { capitalised } from '../common/words';
import { Options } from '../common/Options';
import type { preference } from './preference';

interface Props<Option extends string> {
  label: string;
  of: ReturnType<typeof preference<Option>>;
}

export function PreferenceField<Option extends string>({
  label,
  of: { options, chosen, choose },
}: Props<Option>) {
  return (
    <section>
      <p class="soft">{label}</p>
      <Options label={label} options={options} nameOf={capitalised} chosen={chosen.value} onChoose={choose} />
    </section>
  );
}
