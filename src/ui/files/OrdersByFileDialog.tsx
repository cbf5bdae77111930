import { Share } from 'lucide-preact';
import { Button } from '../common/Button';
import { Dialog } from '../common/Dialog';
import { Awaited } from './Awaited';
import { type Exportable, pickGameFile, sendToAll } from './file-dialogs';

export const ORDERS_BY_FILE = 'Orders by file';

/** Files can come and go while a player is still writing his own orders. */
export function OrdersByFileDialog({ match, onClose }: { match: Exportable; onClose: () => void }) {
  const { waiting = [], unsent = false } = match.ordersByFile ?? {};
  const then = (act: () => void) => () => {
    onClose();
    act();
  };
  return (
    <Dialog
      title={ORDERS_BY_FILE}
      onClose={onClose}
      buttons={
        <>
          <Button tone={unsent ? 'plain' : 'primary'} onClick={then(pickGameFile)}>
            Import
          </Button>
          <Button tone={unsent ? 'primary' : 'plain'} icon={Share} onClick={then(() => sendToAll(match))}>
            Send
          </Button>
        </>
      }
    >
      <p>
        {unsent
          ? 'The others need a file from this device. Send one now, or once you have sealed.'
          : 'All that you have sealed has been sent.'}{' '}
        Orders that you have not sealed stay here, and no import disturbs them.
      </p>
      <section>
        <h3 class="eyebrow">Orders that are missing</h3>
        <Awaited summary={match.summary} waiting={waiting} />
      </section>
    </Dialog>
  );
}
