import './curtain.css';
import type { CurtainScreen } from '../../play/screen';
import { Camp } from '../art/Camp';
import { Button } from '../common/Button';
import { SIDE } from '../common/words';
import { goHome } from '../route';
import { useKeptFocus } from './focus';
import { HoldButton } from './HoldButton';

interface Props {
  screen: CurtainScreen;
  heading: string;
  onLift: () => void;
  onCancel: () => void;
}

export function Curtain({ screen: { viewer, cause }, heading, onLift, onCancel }: Props) {
  useKeptFocus();
  return (
    <main class={`curtain ${viewer}`}>
      <p class="eyebrow clamped">{heading}</p>
      <Camp />
      <div class="curtain-words">
        <h1>
          <i>{viewer === 'table' ? 'For' : cause === 'resume' ? 'For the' : 'Pass to the'}</i>{' '}
          {viewer === 'table' ? 'Both players' : `${SIDE[viewer]} player`}
        </h1>
        <p>
          {viewer === 'table'
            ? 'Lay the device where you both can see it.'
            : 'Nothing secret shows until you look.'}
        </p>
      </div>
      <HoldButton onHeld={onLift} />
      {cause === 'peek' ? (
        <Button tone="quiet" onClick={onCancel}>
          Never mind
        </Button>
      ) : (
        <Button tone="quiet" onClick={goHome}>
          Save and leave
        </Button>
      )}
    </main>
  );
}
