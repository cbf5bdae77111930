import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';

const REFUSAL_MS = 3500;

interface Props {
  onClick?: () => void;
  /** For a head start on what the tap will need. */
  onPointerDown?: () => void;
  tone?: 'plain' | 'primary' | 'attack' | 'quiet';
  icon?: LucideIcon;
  /** A second, smaller line. */
  note?: string;
  /** Why it cannot be pressed just now. A tap then says so. */
  refusal?: string | false | null;
  /** It takes both taps of a double tap, as a stepper does. */
  repeats?: boolean;
  children: ComponentChildren;
}

export function Button({
  onClick,
  onPointerDown,
  tone = 'plain',
  icon: Icon,
  note,
  refusal,
  repeats,
  children,
}: Props) {
  const [refused, setRefused] = useState(false);
  useEffect(() => {
    if (!refused) return undefined;
    const timer = setTimeout(() => setRefused(false), REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [refused]);
  return (
    <>
      {refused && refusal && (
        <span class="refusal" role="alert">
          {refusal}
        </span>
      )}
      <button
        type="button"
        class={`button ${tone}${note ? ' noted' : ''}`}
        aria-disabled={refusal ? true : undefined}
        data-repeats={repeats || undefined}
        onClick={refusal ? () => setRefused(true) : onClick}
        onPointerDown={onPointerDown}
      >
        {Icon && <Icon size={19} aria-hidden />}
        <span>
          {children}
          {note && <small>{note}</small>}
        </span>
      </button>
    </>
  );
}

export function IconButton({
  icon: Icon,
  label,
  onClick,
}: {
  icon: LucideIcon;
  label: string;
  onClick: () => void;
}) {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} onClick={onClick}>
      <Icon size={22} aria-hidden />
    </button>
  );
}

/** A small choice. Give `chosen` if it is one of a set. */
export function Chip({ onClick, icon: Icon, chosen, children }: Props & { chosen?: boolean }) {
  return (
    <button type="button" class="chip" aria-pressed={chosen} onClick={onClick}>
      {Icon && <Icon size={16} aria-hidden />}
      {children}
    </button>
  );
}
