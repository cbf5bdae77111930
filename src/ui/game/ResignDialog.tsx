import { useState } from 'preact/hooks';
import { enemyOf, type Side } from '../../engine/side';
import { Button } from '../common/Button';
import { Dialog } from '../common/Dialog';
import { NATION, SIDE } from '../common/words';
import { Options } from '../common/Options';

interface Props {
  /** Who may resign from this view: on the table, either player. */
  sides: readonly Side[];
  onResign: (side: Side) => void;
  onClose: () => void;
}

export function ResignDialog({ sides, onResign, onClose }: Props) {
  const [side, setSide] = useState(sides.length === 1 ? sides[0] : undefined);
  return (
    <Dialog
      title={side ? `Resign as the ${NATION[side]}?` : 'Who resigns?'}
      onClose={onClose}
      buttons={
        <>
          <Button onClick={onClose}>Play on</Button>
          <Button
            tone="attack"
            refusal={!side && 'Choose who resigns.'}
            onClick={side && (() => onResign(side))}
          >
            Resign
          </Button>
        </>
      }
    >
      {sides.length > 1 && (
        <Options
          label="Who resigns"
          options={sides}
          nameOf={(each) => (each ? NATION[each] : '')}
          chosen={side}
          onChoose={setSide}
        />
      )}
      <p>
        The game ends now, in {side ? `a ${SIDE[enemyOf(side)]} victory` : 'a victory for the other side'}.
        This cannot be undone.
      </p>
    </Dialog>
  );
}
