import { Minus, Plus } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { fitsPick, type PickBounds } from '../../engine/decision';
import { timesIn, toggled, without } from '../../engine/lists';
import { signed } from '../common/words';
import type { Panel } from './panel';
import type { Selection } from './panel-props';
import { type PanelContext, type PanelSpec, sheetPanel } from './sheet-panel';

/** A pick as it stands, and the ways in which a tap may change it. */
export interface PickState {
  bounds: PickBounds;
  picked: readonly number[];
  /** The props of a piece that is picked once at most. Adding to a full pick drops its last. */
  choice: (id: number) => { chosen: boolean; onClick: () => void };
  /** For a pick that is always full: takes back the earliest other, and gives it to this one. */
  give: (id: number) => void;
  /** For losses that are shared out: a row for each of the pool, with − and +. */
  steppers: (rowOf: (id: number, taken: number) => StepperRow) => ComponentChildren;
}

export interface StepperRow {
  picture: ComponentChildren;
  name: string;
  note?: string;
  /** The names of the two buttons. */
  take: string;
  giveBack: string;
}

export interface PickSpec<Action, S> extends Omit<PanelSpec<Action, S>, 'answer'> {
  /** The label of the button that makes the pick. */
  verb: string;
  /** Why it cannot be pressed while the pick is out of bounds. */
  outOfBounds?: string;
}

/** Choosing from a pool, within its bounds. The suggested pick comes made. */
export function pickPanel<Action, S extends Selection>(
  context: PanelContext<Action, S>,
  describe: (state: PickState) => NoInfer<PickSpec<Action, S>>,
): Panel {
  const pick = context.choices.find((choice) => choice.kind === 'pick');
  if (!pick) throw new Error('There is nothing to pick.');
  const { picked = pick.suggested } = context.selection;
  const change = (next: readonly number[]) => context.select({ picked: next });
  const spec = describe({
    bounds: pick,
    picked,
    choice: (id) => {
      const chosen = picked.includes(id);
      return { chosen, onClick: () => change(toggled(chosen ? picked : picked.slice(0, pick.most - 1), id)) };
    },
    give: (id) => {
      const earliest = picked.findIndex((other) => other !== id);
      const next = [...picked.toSpliced(earliest, 1), id];
      if (earliest >= 0 && fitsPick(pick, next)) change(next);
    },
    steppers: (rowOf) => (
      <ul class="steppers">
        {pick.pool.map(({ id, least, most }) => {
          const taken = timesIn(picked, id);
          const { picture, name, note, take, giveBack } = rowOf(id, taken);
          return (
            <li key={id}>
              {picture}
              <span>
                {name}
                <small>{note}</small>
              </span>
              <Step
                icon={Minus}
                label={take}
                disabled={taken === most}
                onClick={() => change([...picked, id])}
              />
              <b class="attack-ink">{taken > 0 ? signed(-taken) : '0'}</b>
              <Step
                icon={Plus}
                label={giveBack}
                disabled={taken === least}
                onClick={() => change(without(picked, [id]))}
              />
            </li>
          );
        })}
      </ul>
    ),
  });
  return sheetPanel(context, {
    aside: (
      <>
        <b>{picked.length}</b> of {pick.most}
      </>
    ),
    news: context.latest,
    ...spec,
    answer: {
      label: spec.verb,
      refusal: !fitsPick(pick, picked) && spec.outOfBounds,
      onClick: () => context.act(pick.action(picked)),
    },
  });
}

interface StepProps {
  icon: typeof Plus;
  label: string;
  disabled: boolean;
  onClick: () => void;
}

const Step = ({ icon: Icon, label, ...button }: StepProps) => (
  <button type="button" class="icon-button" aria-label={label} {...button}>
    <Icon size={20} aria-hidden />
  </button>
);
