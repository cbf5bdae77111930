import { X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { useBack } from '../back';
import { IconButton } from './Button';

interface Props {
  title: string;
  /** A class, for a dialog with a shape of its own. */
  kind?: string;
  onClose: () => void;
  buttons?: ComponentChildren;
  children: ComponentChildren;
}

export function Dialog({ title, kind = '', onClose, buttons, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useBack(onClose);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it gives the focus back to whatever opened it.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={`dialog ${kind}`}
      aria-labelledby={heading}
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <header>
        <h2 id={heading} class="clamped" tabIndex={-1} autofocus>
          {title}
        </h2>
        <IconButton icon={X} label="Close" onClick={onClose} />
      </header>
      <div class="dialog-body" tabIndex={0}>
        {children}
      </div>
      {buttons && <footer class="buttons">{buttons}</footer>}
    </dialog>
  );
}
