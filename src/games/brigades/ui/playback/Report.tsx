// What happened, the gravest first. Each line shows its place on the map, and opens its dice.
import './playback.css';
import { Dices } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { sum } from '../../../../engine/lists';
import { Button, IconButton } from '../../../../ui/common/Button';
import { count } from '../../../../ui/common/words';
import { Section } from '../../../../ui/kit/Section';
import type { Scenario } from '../../rules/scenario';
import { halfName, isRoll, type Item, reportOf } from '../narrate';
import type { Half } from './rewind';
import { Rolls } from './Rolls';

interface Props {
  scenario: Scenario;
  onShow: (item: Item) => void;
}

export function ReportLines({ scenario, items, onShow }: Props & { items: readonly Item[] }) {
  const [opened, open] = useState<Item | null>(null);
  return (
    <>
      <ol class="half-report">
        {items.map((item, nth) => (
          <li key={nth} class={item.side}>
            {item.areas.length > 0 ? (
              <button type="button" onClick={() => onShow(item)}>
                {item.text}
              </button>
            ) : (
              <p>{item.text}</p>
            )}
            {item.events.some(isRoll) && (
              <IconButton icon={Dices} label="See the dice" onClick={() => open(item)} />
            )}
          </li>
        ))}
      </ol>
      {opened && <Rolls scenario={scenario} events={opened.events} onClose={() => open(null)} />}
    </>
  );
}

function HalfReport({ half, ...props }: Props & { half: Half }) {
  const items = reportOf(props.scenario, [half]);
  const idle = items.filter(({ weight }) => weight === 0);
  return (
    <Section title={halfName(props.scenario, half)} side={half.side}>
      {idle.length === items.length && <p class="soft">Nothing changed.</p>}
      <ReportLines {...props} items={items.filter(({ weight }) => weight > 0)} />
      {idle.length > 0 && (
        <details class="idle-rolls">
          <summary>
            {count(
              sum(idle, ({ events }) => events.length),
              'roll',
            )}{' '}
            that changed nothing
          </summary>
          <ReportLines {...props} items={idle} />
        </details>
      )}
    </Section>
  );
}

/** Every roll of the battle, back from the latest half turn. */
export function Reports({ halves, ...props }: Props & { halves: readonly Half[] }) {
  const [shown, setShown] = useState(2);
  return (
    <>
      {halves
        .slice(-shown)
        .reverse()
        .map((half) => (
          <HalfReport key={half.start} half={half} {...props} />
        ))}
      {shown < halves.length && <Button onClick={() => setShown(shown + 2)}>The turn before</Button>}
    </>
  );
}
