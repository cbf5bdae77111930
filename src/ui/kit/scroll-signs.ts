// A part of a sheet that has more to scroll to shows an arrow at that edge, and a tap on the arrow scrolls it.
import './scroll-signs.css';

/** Parts of a line's leading may be cut off unnoticed. */
export const SLACK = 4;
/** How much of what is in sight a tap scrolls away. */
const PAGE = 0.7;

export function markScrollers(sheet: HTMLElement): void {
  const parts = [...sheet.querySelectorAll('.sheet-body, .sheet-footer, .chips, .tray')];
  // All are measured before any is marked, which would lay the sheet out again.
  const marks = parts.map((part) => ({
    part,
    more: part.matches('.chips, .tray')
      ? part.scrollWidth - part.scrollLeft > part.clientWidth + 4 * SLACK
      : part.scrollHeight - part.scrollTop > part.clientHeight + SLACK,
  }));
  for (const { part, more } of marks) part.toggleAttribute('data-more', more);
}

/** The arrow is a pseudo-element, so a tap on it lands on the part itself. */
export function scrollOn({ target }: Event): void {
  if (!(target instanceof Element) || !target.hasAttribute('data-more')) return;
  target.scrollBy(
    target.matches('.chips, .tray')
      ? { left: PAGE * target.clientWidth }
      : { top: PAGE * target.clientHeight },
  );
}
