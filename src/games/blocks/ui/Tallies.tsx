import { SIDES } from '../../../engine/side';
import type { Scenario } from '../rules/scenario';
import { ledger } from '../rules/victory';
import type { View } from '../rules/view';
import { halves, NATION } from '../../../ui/common/words';

interface Props {
  scenario: Scenario;
  view: View;
  spending: number;
  onLedger: () => void;
}

export function Tallies({ scenario, view, spending, onLedger }: Props) {
  const { totals } = ledger(scenario, view);
  const { par } = scenario.campaign.victory;
  const ahead = par < 0 ? 'confederate' : 'union';
  const cap = view.step === 'orders' ? view.command?.cap : undefined;
  return (
    <>
      {cap !== undefined && (
        <div class="tally">
          <span class="eyebrow">CAP {cap}</span>
          <span class={`pips ${view.active}`} aria-hidden>
            {Array.from({ length: cap }, (_, pip) => (
              <i key={pip} class={pip >= cap - spending ? 'spending' : undefined} />
            ))}
          </span>
        </div>
      )}
      <button type="button" class="tally" onClick={onLedger}>
        <span class="eyebrow">
          VP · par{' '}
          {par !== 0 && <i class={`emblem-of ${ahead} ${ahead}-ink`} role="img" aria-label={NATION[ahead]} />}
          {halves(Math.abs(par))}
        </span>
        <b>
          {SIDES.map((side) => (
            <span key={side} class={`${side}-ink`}>
              <i class={`emblem-of ${side}`} role="img" aria-label={NATION[side]} />
              {halves(totals[side])}{' '}
            </span>
          ))}
        </b>
      </button>
    </>
  );
}
