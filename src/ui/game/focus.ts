import { useEffect } from 'preact/hooks';

/** The headings of what may be asked, the topmost screen first. */
const QUESTIONS = ['.result h1', '.battle > footer h2', '.sheet h2', '.curtain h1'];

/** Puts the focus on the question, so that it is read out and its answers are the next stops of Tab. */
export function focusQuestion(): void {
  for (const heading of QUESTIONS.flatMap((each) => [...document.querySelectorAll<HTMLElement>(each)])) {
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
    if (document.activeElement === heading) return;
  }
}

/** A pressed button is usually gone a moment later, and would take the focus with it. */
export function useKeptFocus(): void {
  useEffect(() => {
    const focused = document.activeElement;
    if (!focused || focused === document.body || focused.closest('[inert]')) focusQuestion();
  });
}
