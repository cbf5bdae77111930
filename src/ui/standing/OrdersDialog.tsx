import './standing.css';
import { useState } from 'preact/hooks';
import type { RulesetTypes } from '../../engine/ruleset';
import { ASK, settingOf } from '../../engine/standing-orders';
import type { Match } from '../../play/match';
import { AHEAD, ALWAYS, WHEN } from '../../play/standing';
import { isByFile } from '../../storage/seating';
import { Button } from '../common/Button';
import { Dialog } from '../common/Dialog';
import { Options } from '../common/Options';
import { seatAdjective } from '../common/words';

export const STANDING_ORDERS = 'Standing orders';

interface Choice {
  name: string;
  label: string;
  rule: string;
}

interface FieldProps {
  title: string;
  choices: readonly Choice[];
  /** The first, if it is none of them. */
  chosen: string | undefined;
  onChoose: (name: string) => void;
}

function Field({ title, choices, chosen, onChoose }: FieldProps) {
  const current = choices.find(({ name }) => name === chosen) ?? choices[0];
  return current ? (
    <section class="standing-order">
      <h3>{title}</h3>
      <Options
        label={title}
        options={choices}
        nameOf={({ label }) => label}
        chosen={current}
        onChoose={({ name }) => onChoose(name)}
      />
      <p class="soft" role="status">
        {current.rule}
      </p>
    </section>
  ) : null;
}

const TIMES = [
  {
    name: 'away',
    label: 'While I am away',
    rule: 'They answer while another player has the game. A change takes effect with your next file.',
  },
  { name: ALWAYS, label: 'Always', rule: 'They answer while you have the game too, which saves taps.' },
];

interface Props<T extends RulesetTypes> {
  match: Match<T>;
  onClose: () => void;
}

export function OrdersDialog<T extends RulesetTypes>({ match, onClose }: Props<T>) {
  const own = match.seats.standing;
  if (!own) return null;
  const { orders, ahead } = own.declared;
  const chosen = own.chosen ?? {};
  const byFile = isByFile(match.seats.seating);
  const rule = byFile ? 'The game waits for you, which may take two more files.' : 'You answer each time.';
  const ask = { name: ASK, label: 'Ask me', rule };
  const choose = (order: string) => (setting: string) => own.choose({ [order]: setting });
  const close = () => {
    // Once seen, they are not offered again.
    if (byFile && !own.chosen) own.choose({});
    onClose();
  };
  return (
    <Dialog title={STANDING_ORDERS} onClose={close}>
      <p class="soft">
        Leave small answers to a rule.{' '}
        {match.seats.hasCurtain(own.seat)
          ? 'Nobody else is shown what you choose.'
          : `These are the ${seatAdjective(match.summary, own.seat)} player’s.`}
      </p>
      {byFile && (
        <Field title="When they answer" choices={TIMES} chosen={chosen[WHEN]} onChoose={choose(WHEN)} />
      )}
      {byFile && ahead && (
        <Field
          title="Orders ahead"
          choices={[
            { name: 'ahead', label: 'Give them ahead', rule: ahead.rule },
            { ...ask, rule: 'The game comes back to you for each one, which takes many more files.' },
          ]}
          chosen={chosen[AHEAD]}
          onChoose={choose(AHEAD)}
        />
      )}
      {orders.map((order) => (
        <Field
          key={order.name}
          title={order.title}
          choices={[
            byFile && order.byFile === ASK ? { ...ask, rule: 'You answer when you have the game.' } : ask,
            ...order.settings,
          ]}
          chosen={settingOf(order, chosen, byFile)?.name}
          onChoose={choose(order.name)}
        />
      ))}
    </Dialog>
  );
}

/** It stands over Send. The page that it opens stays, though the offer ends with the first change. */
export function OrdersOffer<T extends RulesetTypes>({
  match,
  offered,
}: {
  match: Match<T>;
  offered: boolean;
}) {
  const [open, setOpen] = useState(false);
  return offered || open ? (
    <div class="standing-offer">
      <Button onClick={() => setOpen(true)}>{STANDING_ORDERS}</Button>
      {open && <OrdersDialog match={match} onClose={() => setOpen(false)} />}
    </div>
  ) : null;
}
