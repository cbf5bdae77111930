// On a small phone the sheet gives way to the map. A tab on its edge says that there is more, and unfolds it.
import { signal } from '@preact/signals';
import { ChevronDown, ChevronUp } from 'lucide-preact';
import type { RefObject } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Selection } from './panel-props';

/** Whether the sheet holds more than it shows. */
export const sheetIsCut = signal(false);
export const sheetIsUnfolded = signal(false);

/** Ticks in a pool do not count: the sheet would grow under the finger that was making them. */
export const isNothingPicked = (selection: Selection) =>
  Object.entries(selection).every(([part, value]) => value === undefined || part === 'picked');

/** Parts of a line's leading may be cut off unnoticed. */
const SLACK = 4;

function isCut(sheet: HTMLElement): boolean {
  const down = [...sheet.querySelectorAll('.sheet-body, .sheet-footer')];
  const across = [...sheet.querySelectorAll('.chips:not(.strip)')];
  return (
    down.some((part) => part.scrollHeight > part.clientHeight + SLACK) ||
    across.some((row) => row.scrollWidth > row.clientWidth + SLACK)
  );
}

/** Each new question starts folded. */
export function useFold(sheet: RefObject<HTMLElement | null>, question: string): void {
  const measure = () => void (sheetIsCut.value = !!sheet.current && isCut(sheet.current));
  useEffect(measure);
  useEffect(() => {
    const observer = new ResizeObserver(() => setTimeout(measure));
    if (sheet.current) observer.observe(sheet.current);
    return () => {
      observer.disconnect();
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
