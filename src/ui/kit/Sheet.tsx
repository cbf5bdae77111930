import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { markScrollers, scrollOn } from './scroll-signs';
import { useFold } from './sheet-fold';

interface Props {
  /** Pieces, above the title. */
  tray?: ComponentChildren;
  title: string;
  aside?: ComponentChildren;
  /** Drawn in place of the title and the aside. */
  heading?: ComponentChildren;
  /** Stays in sight above the buttons, however long the rest is. */
  footer?: ComponentChildren;
  buttons?: ComponentChildren;
  children?: ComponentChildren;
}

export function Sheet({ tray, title, aside, heading, footer, buttons, children }: Props) {
  const sheet = useRef<HTMLElement>(null);
  useFold(sheet, title);
  return (
    <section
      ref={sheet}
      class="sheet"
      aria-label="What to do"
      onClick={scrollOn}
      onScrollCapture={({ currentTarget }) => markScrollers(currentTarget)}
    >
      <div class="sheet-body" key={title} tabIndex={0}>
        {tray}
        {heading ?? (
          <div class="sheet-title">
            <h2>{title}</h2>
            {aside && <span>{aside}</span>}
          </div>
        )}
        {children}
      </div>
      {footer && <div class="sheet-footer">{footer}</div>}
      {buttons && (
        <div class="buttons" key={`${title} buttons`}>
          {buttons}
        </div>
      )}
    </section>
  );
}
