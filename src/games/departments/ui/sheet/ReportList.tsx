import './report.css';
import {
  Binoculars,
  Check,
  Dices,
  Factory,
  type LucideIcon,
  Mail,
  Swords,
  Tent,
  Trophy,
  X,
} from 'lucide-preact';
import { IconButton } from '../../../../ui/common/Button';
import { count, SIDE } from '../../../../ui/common/words';
import type { Event } from '../../rules/events';
import type { Item, Kind } from './item';
import type { Report } from './report';

const ICONS: Record<Kind, LucideIcon> = {
  Action: Swords,
  Intelligence: Binoculars,
  Dispatch: Mail,
  Forces: Tent,
  Production: Factory,
  Points: Trophy,
};

interface Props {
  report: Report;
  /** A small phone's sheet grows rather than cut it short. */
  whole?: boolean;
  onShow: (item: Item) => void;
  onOpen: (working: Event) => void;
  /** While orders can be given. */
  answers?: {
    given: (item: Item) => boolean | undefined;
    give: (item: Item, agrees: boolean | null) => void;
  };
}

function Lines({ items, onShow, onOpen, answers }: Props & { items: readonly Item[] }) {
  return (
    <ol>
      {items.map((item) => {
        const { kind, side, lead, text, points, working, asks } = item;
        const Icon = ICONS[kind];
        const given = asks && answers?.given(item);
        return (
          <li key={`${lead} ${text}`}>
            <button type="button" class="line" onClick={() => onShow(item)}>
              <Icon size={18} class={side ? `${side}-ink` : 'soft'} role="img" aria-label={`${kind}:`} />
              <span>
                {lead && <b>{lead}</b>} {text}{' '}
                {points && (
                  <b class={`points ${points.side}-ink`}>{`${SIDE[points.side]} +${points.points}`}</b>
                )}
              </span>
            </button>
            {working && <IconButton icon={Dices} label="See how it went" onClick={() => onOpen(working)} />}
            {asks &&
              answers &&
              [true, false].map((agrees) => (
                <button
                  type="button"
                  class="answer"
                  aria-pressed={given === agrees}
                  onClick={() => answers.give(item, given === agrees ? null : agrees)}
                >
                  {agrees ? <Check size={16} aria-hidden /> : <X size={16} aria-hidden />}
                  {agrees ? 'Yes' : 'No'}
                </button>
              ))}
          </li>
        );
      })}
    </ol>
  );
}

export function ReportList(props: Props) {
  const { headlines, routine, last } = props.report;
  return (
    <div class="turn-report" data-whole={props.whole || undefined}>
      {headlines.length > 0 ? <Lines {...props} items={headlines} /> : <p class="soft">Nothing of note.</p>}
      {routine.length > 0 && (
        <details key={last}>
          <summary>{count(routine.length, 'lesser matter')}</summary>
          <Lines {...props} items={routine} />
        </details>
      )}
    </div>
  );
}
