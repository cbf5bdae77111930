import { X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useBack } from './back';
import { IconButton } from './Button';

interface Props {
  title: string;
  /** A class, for a dialog with a shape of its own. */
  kind?: string;
  onClose: () => void;
  buttons?: ComponentChildren;
  children: ComponentChildren;
}

/** To make the page inert, or live again, the browser restyles all of it. So that follows a frame behind what is seen. */
export function Dialog({ title, kind = '', onClose, buttons, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const [leaving, setLeaving] = useState(false);
  const leave = () => setLeaving(true);
  useBack(!leaving && onClose);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.setAttribute('open', '');
    // Closing it gives the focus back to whatever opened it.
    return () => element?.close();
  }, []);
  useEffect(() => {
    dialog.current?.removeAttribute('open');
    dialog.current?.showModal();
  }, []);
  useEffect(() => {
    if (leaving) onClose();
  }, [leaving]);
  return (
    <dialog
      ref={dialog}
      class={`dialog ${kind}${leaving ? ' leaving' : ''}`}
      aria-labelledby={heading}
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
      onClick={(event) => event.target === dialog.current && leave()}
    >
      <header>
        <h2 id={heading} class="clamped" tabIndex={-1} autofocus>
          {title}
        </h2>
        <IconButton icon={X} label="Close" onClick={leave} />
      </header>
      <div class="dialog-body" tabIndex={0}>
        {children}
      </div>
      {buttons && <footer class="buttons">{buttons}</footer>}
    </dialog>
  );
}
