import { LEVELS } from '../../engine/level';
import { SIDES } from '../../engine/side';
import { capitalised, NATION } from '../common/words';
import { Options } from '../common/Options';
import type { Opposition } from './opposition';

interface Props {
  opposition: Opposition;
  onChange: (opposition: Opposition) => void;
}

export function OppositionField({ opposition, onChange }: Props) {
  return (
    <div class="opposition">
      <Options
        label="Opponent"
        options={[false, true]}
        nameOf={(computer) => (computer ? 'Against the computer' : 'Two players')}
        chosen={opposition.computer}
        onChoose={(computer) => onChange({ ...opposition, computer })}
      />
      {opposition.computer && (
        <>
          <span class="eyebrow">Your side</span>
          <Options
            label="Your side"
            options={SIDES}
            nameOf={(side) => NATION[side]}
            chosen={opposition.side}
            onChoose={(side) => onChange({ ...opposition, side })}
          />
          <span class="eyebrow">Its level</span>
          <Options
            label="Its level"
            options={LEVELS}
            nameOf={capitalised}
            chosen={opposition.level}
            onChoose={(level) => onChange({ ...opposition, level })}
          />
        </>
      )}
    </div>
  );
}
