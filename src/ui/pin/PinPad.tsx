import './pin.css';
import { Delete } from 'lucide-preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { PIN_DIGITS } from '../../play/locks';

const KEYS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0'];

interface Props {
  label: string;
  /** Returns what is wrong with it, if anything. The pad is then cleared either way. */
  onEntered: (pin: string) => string | null;
}

/** Not a password field, which a browser would offer to remember for both players. */
export function PinPad({ label, onEntered }: Props) {
  const pad = useRef<HTMLDivElement>(null);
  const [typed, setTyped] = useState('');
  const [objection, setObjection] = useState<string | null>(null);

  function press(key: string): void {
    const pin = key === 'Backspace' ? typed.slice(0, -1) : typed + key;
    setObjection(pin.length === PIN_DIGITS ? onEntered(pin) : null);
    setTyped(pin.length === PIN_DIGITS ? '' : pin);
  }

  useLayoutEffect(() => {
    const onKey = ({ key }: KeyboardEvent) => {
      const dialog = document.querySelector('dialog[open]');
      if ((!dialog || dialog.contains(pad.current)) && (key === 'Backspace' || KEYS.includes(key)))
        press(key);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  return (
    <div ref={pad} class="pin-pad" role="group" aria-label={label}>
      <p role="status">
        {objection ?? label}
        <span class="pin-dots" role="img" aria-label={`${typed.length} of ${PIN_DIGITS} digits`}>
          {Array.from({ length: PIN_DIGITS }, (_, digit) => (
            <i key={digit} class={digit < typed.length ? 'typed' : undefined} />
          ))}
        </span>
      </p>
      {KEYS.map((key) => (
        <button key={key} type="button" onClick={() => press(key)}>
          {key}
        </button>
      ))}
      <button type="button" aria-label="Take back a digit" onClick={() => press('Backspace')}>
        <Delete size={22} aria-hidden />
      </button>
    </div>
  );
}
