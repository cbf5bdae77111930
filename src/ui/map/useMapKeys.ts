import type { RefObject } from 'preact';
import { useEffect } from 'preact/hooks';
import { listingAreas } from './AreaList';

/** From anywhere in a game, M goes to the map and L opens its list. */
export function useMapKeys(surface: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const map = surface.current;
      if (!map || map.closest('[inert]') || document.querySelector('dialog[open]')) return;
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const key = event.key.toLowerCase();
      if (key === 'l') listingAreas.value = true;
      if (key !== 'm') return;
      const seat = map.querySelector<SVGElement>('[data-focus]');
      seat?.focus({ preventScroll: true });
    };
    addEventListener('keydown', onKey);
    return () => {
      removeEventListener('keydown', onKey);
      listingAreas.value = false;
    };
  }, []);
}
