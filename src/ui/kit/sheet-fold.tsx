// On a small phone the sheet gives way to the map. A tab on its edge says that there is more, and unfolds it.
import { signal } from '@preact/signals';
import { ChevronDown, ChevronUp } from 'lucide-preact';
import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { Selection } from './panel-props';
import { markScrollers, SLACK } from './scroll-signs';

/** Whether the sheet holds more than it shows. */
export const sheetIsCut = signal(false);
export const sheetIsUnfolded = signal(false);

/** Ticks in a pool do not count: the sheet would grow under the finger that was making them. */
export const isNothingPicked = (selection: Selection) =>
  Object.entries(selection).every(([part, value]) => value === undefined || part === 'picked');

function isCut(sheet: HTMLElement): boolean {
  const down = [...sheet.querySelectorAll('.sheet-body, .sheet-footer')];
  const across = [...sheet.querySelectorAll('.chips:not(.strip)')];
  return (
    down.some((part) => part.scrollHeight > part.clientHeight + SLACK) ||
    across.some((row) => row.scrollWidth > row.clientWidth + SLACK)
  );
}

/** The map is laid out round the tab. One that came a frame after the game had opened would have that done twice. */
export function useFirstFold(frame: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const sheet = frame.current?.querySelector<HTMLElement>('.sheet');
    sheetIsCut.value = !!sheet && isCut(sheet);
  }, []);
}

/** Each new question starts folded. */
export function useFold(sheet: RefObject<HTMLElement | null>, question: string): void {
  function measure() {
    sheetIsCut.value = !!sheet.current && isCut(sheet.current);
    if (sheet.current) markScrollers(sheet.current);
  }
  useEffect(measure);
  useEffect(() => {
    const later = () => setTimeout(measure);
    // The odds arrive after the sheet is drawn, and may fill it without changing its size.
    const [size, content] = [new ResizeObserver(later), new MutationObserver(later)];
    if (sheet.current) {
      size.observe(sheet.current);
      content.observe(sheet.current, { childList: true, characterData: true, subtree: true });
    }
    return () => {
      size.disconnect();
      content.disconnect();
      sheetIsUnfolded.value = false;
    };
  }, [question]);
}

export function FoldTab({ unfolded }: { unfolded: boolean }) {
  const Icon = unfolded ? ChevronDown : ChevronUp;
  return (
    <button
      type="button"
      class="fold-tab"
      aria-expanded={unfolded}
      onClick={() => (sheetIsUnfolded.value = !unfolded)}
    >
      <span>
        <Icon size={16} aria-hidden />
        {unfolded ? 'Less' : 'More'}
      </span>
    </button>
  );
}
