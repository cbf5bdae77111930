import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';

// The stylesheet gives the sheet its roomy form at the same size.
const tablet = matchMedia('(min-width: 640px) and (min-height: 481px) and (orientation: landscape)');
const roomy = signal(tablet.matches);
tablet.addEventListener('change', () => (roomy.value = tablet.matches));

/** What there is room for only beside the map of a tablet. */
export function WideOnly({ kind = '', children }: { kind?: string; children: ComponentChildren }) {
  return roomy.value ? <div class={`wide-only ${kind}`}>{children}</div> : null;
}
