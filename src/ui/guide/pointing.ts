// A guide looks at the screen as the learner does, so that no panel need know of it.
import { best } from '../../engine/lists';
import type { Cue } from '../kit/guide';

const onScreen = (selector: string) =>
  [...document.querySelectorAll(`.stage :is(${selector})`)].filter(
    (element) => !element.closest('[inert]') && element.getClientRects().length > 0,
  );

const beginning = (words: string) => (element: Element) =>
  [element.getAttribute('aria-label'), element.textContent].some((text) => text?.trim().startsWith(words));

/** What the cue would have tapped, if that can be done now. */
export function targetOf({ press, tap, under, picked, inDialog }: Cue): Element | undefined {
  const tiles = onScreen('.tile[aria-pressed="true"]');
  if (picked && (tiles.length !== picked.length || !picked.every((name) => tiles.some(beginning(name)))))
    return undefined;
  if (under && !onScreen('.sheet h2, .battle > footer h2').some(beginning(under))) return undefined;
  // Of “Pass the rest” and “Pass”, the nearer match is meant.
  if (press)
    return best(
      onScreen(inDialog ? '.dialog button' : '.sheet button, .battle button').filter(beginning(press)),
      ({ textContent }) => -textContent.length,
    );
  return tap ? onScreen(`[data-area="${tap}"]`)[0] : undefined;
}

const bringIntoSight = () =>
  document.querySelector('button[data-pointed]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });

/** The guide's words change after the ring is placed, and more of them leave the sheet less room. */
const squeezing = new ResizeObserver(bringIntoSight);

/** Rings a button, and no other. An area is ringed by the map. */
export function pointAt(target: Element | undefined): void {
  const before = document.querySelector('[data-pointed]');
  if (before === target) return;
  before?.removeAttribute('data-pointed');
  target?.setAttribute('data-pointed', '');
  bringIntoSight();
  squeezing.disconnect();
  const scroller = target?.closest('.sheet-body, .sheet-footer, .battle > *');
  if (scroller) squeezing.observe(scroller);
}
