import { lastOf } from '../../engine/lists';
import type { Arrival } from '../../play/import-orders';
import { Button } from '../common/Button';
import { Dialog } from '../common/Dialog';
import { seatName } from '../common/words';
import { Awaited } from './Awaited';
import { arrivalWords, turnWords } from './merge-words';

export function MergedDialog({ arrivals, onClose }: { arrivals: readonly Arrival[]; onClose: () => void }) {
  const { game } = lastOf(arrivals);
  const { summary } = game;
  const isNews = arrivals.some(({ seats, resigned }) => seats.length > 0 || resigned);
  return (
    <Dialog
      title={isNews ? 'Orders received' : 'No new orders'}
      onClose={onClose}
      buttons={
        <Button tone="primary" onClick={onClose}>
          Go on
        </Button>
      }
    >
      {arrivals.map((arrival, nth) => (
        <p key={nth} role="status">
          {arrival.from && arrival.seats.join() !== arrival.from && (
            <b>From the {seatName(arrival.game.summary, arrival.from)}. </b>
          )}
          {arrivalWords(arrival)}
        </p>
      ))}
      {!summary.result && (
        <section>
          <h3 class="eyebrow">Missing for {turnWords(game, summary.turn)}</h3>
          <Awaited summary={summary} waiting={summary.waiting ?? []} />
        </section>
      )}
    </Dialog>
  );
}
