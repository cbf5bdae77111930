import { ArrowDownUp } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { boxWith, boxWithout } from '../rules/boxes';
import { seniorOf } from '../rules/command';
import { splitRefusal } from '../rules/move-refusal';
import { type ArmyId, type Box, freeSleigh, letterOf, type Sleigh } from '../rules/state';
import { Button } from '../../../ui/common/Button';
import { Dialog } from '../../../ui/common/Dialog';
import { count } from '../../../ui/common/words';
import { Commanders, Span } from './Commander';
import { Counters } from './Counter';
import type { PanelProps } from './panel-props';
import { REFUSALS } from './refusals';
import { SleighTile } from './sleighs';

const EMPTY: Box = { units: [], commanders: [] };

/** Two boxes. A tap moves a piece from one to the other. */
export function SplitDialog({ context, sleigh, box }: { context: PanelProps; sleigh: Sleigh; box: Box }) {
  const { scenario, board, view, selection, select } = context;
  const { id, side, area } = sleigh;
  const [going, setGoing] = useState(selection.detach ?? EMPTY);
  const fresh = freeSleigh(board, side, id);
  const why = splitRefusal(scenario, view, id, going);
  const cannot = fresh === undefined || box.units.length < 2 || box.commanders.length < 2;

  const half = (army: ArmyId, verb: string, { units, commanders }: Box, across: (part: Box) => void) => (
    <section class="half" aria-label={`Army ${letterOf(army)} ${verb}`}>
      <header class="army-heading">
        <SleighTile side={side} letter={letterOf(army)} />
        <b>{`Army ${letterOf(army)} ${verb}`}</b>
        <span class="soft">{count(units.length, 'unit')}</span>
      </header>
      <Counters side={side} units={units} onTap={(unit) => across({ ...EMPTY, units: [unit] })} />
      <Commanders
        context={context}
        ids={commanders}
        propsOf={(commander) => ({ onClick: () => across({ ...EMPTY, commanders: [commander] }) })}
      />
      {commanders.length > 0 && (
        <Span
          context={context}
          box={{ units, commanders }}
          commander={seniorOf(scenario, board, commanders)}
        />
      )}
    </section>
  );
  return (
    <Dialog
      title={`Split army ${letterOf(id)}`}
      kind="split"
      onClose={() => select({ area, detach: selection.detach })}
      buttons={
        <>
          <Button
            icon={ArrowDownUp}
            refusal={cannot && 'This army cannot split.'}
            onClick={() => setGoing(boxWithout(box, going))}
          >
            Swap
          </Button>
          <Button
            tone="primary"
            refusal={why && REFUSALS[why]}
            note={why && !cannot ? REFUSALS[why] : undefined}
            onClick={() => select({ area, detach: going })}
          >
            Choose where
          </Button>
        </>
      }
    >
      {cannot ? (
        <p class="attack-ink">
          {fresh === undefined
            ? REFUSALS['no-free-sleigh']
            : 'It takes two units and two commanders to make two armies.'}
        </p>
      ) : (
        <>
          {half(id, 'stays', boxWithout(box, going), (part) => setGoing(boxWith(going, part)))}
          {half(fresh, 'moves', going, (part) => setGoing(boxWithout(going, part)))}
          <p class="note">Tap a piece to move it to the other army.</p>
        </>
      )}
    </Dialog>
  );
}
