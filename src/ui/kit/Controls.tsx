import type { LucideIcon } from 'lucide-preact';
import { Button, Chip } from '../common/Button';
import type { Selection } from './panel-props';

/** For lists that are written with `&&`. */
export type Maybe<T> = T | false | null | undefined | '';

export const present = <T,>(list: readonly Maybe<T>[] = []) => list.filter((item): item is T => !!item);

/** The two things that a control can do: take actions, or change the half-made choice. */
export interface Handlers<Action, S> {
  act: (...actions: Action[]) => void;
  selection: S;
  select: (selection: NoInfer<S> | Selection) => void;
}

/** A button or a chip, as data. Give it one of `act`, `select` and `onClick`. */
export interface Control<Action, S> {
  label: string;
  act?: Action | readonly Action[];
  select?: S | Selection;
  onClick?: () => void;
  /** For a sheet's button: the action whose risks the sheet shows, in place of those of its answer's `act`. */
  warnsOf?: Action;
  icon?: LucideIcon;
  /** What tells it from the others, if its label changes or is not unique. */
  key?: number;
  /** For a button: its colour, its second line, and why it cannot be pressed just now. */
  tone?: 'plain' | 'primary' | 'attack';
  note?: string;
  refusal?: string | false | null;
  /** For a chip: whether it is the chosen one of a set, and a figure after its label. */
  chosen?: boolean;
  count?: number | string;
}

/** Any game's panel props, and the actions that they take. */
export type AnyProps = { act: (...actions: never[]) => void; selection: unknown };
export type ActionIn<Props extends AnyProps> = Parameters<Props['act']>[number];

/** A control, or none, for the game whose panel props these are. */
export type ControlOf<Props extends AnyProps> = Maybe<Control<ActionIn<Props>, Props['selection']>>;

interface Props<Action, S> {
  context: Handlers<Action, S>;
  controls: readonly Maybe<Control<Action, S>>[];
}

function press<Action, S>(context: Handlers<Action, S>, { act, select, onClick }: Control<Action, S>): void {
  if (act) context.act(...new Array<Action>().concat(act));
  else if (select) context.select(select);
  else onClick?.();
}

export function Buttons<Action, S>({ context, controls }: Props<Action, S>) {
  return present(controls).map((control) => {
    const { label, key = label, tone, icon, note, refusal } = control;
    return (
      <Button key={key} {...{ tone, icon, note, refusal }} onClick={() => press(context, control)}>
        {label}
      </Button>
    );
  });
}

/** On a phone a strip keeps to one row, and scrolls. */
export function Chips<Action, S>(props: Props<Action, S> & { strip?: boolean; label?: string }) {
  const { context, strip, label } = props;
  const controls = present(props.controls);
  if (controls.length === 0) return null;
  return (
    <div class={strip ? 'chips strip' : 'chips'} role={label ? 'group' : undefined} aria-label={label}>
      {controls.map((control) => (
        <Chip
          key={control.key ?? control.label}
          icon={control.icon}
          chosen={control.chosen}
          onClick={() => press(context, control)}
        >
          {control.label}
          {control.count !== undefined && [' ', <b>{control.count}</b>]}
        </Chip>
      ))}
    </div>
  );
}
