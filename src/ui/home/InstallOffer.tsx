import { signal } from '@preact/signals';
import { Button } from '../common/Button';

declare global {
  interface WindowEventMap {
    beforeinstallprompt: Event & { prompt(): Promise<unknown> };
  }
}

const offer = signal<WindowEventMap['beforeinstallprompt'] | null>(null);

addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  offer.value = event;
});

/** An `insistent` offer is made even where the browser has no prompt to give. */
export function InstallOffer({ insistent = false }: { insistent?: boolean }) {
  if (matchMedia('(display-mode: standalone)').matches) return null;
  // Safari has no prompt, and keeps a tab's games apart from the installed app's. Only Safari has this property.
  if ('standalone' in navigator) {
    // An iPad calls itself a Mac, but a Mac has no touch screen.
    const onMac = navigator.userAgent.includes('Macintosh') && navigator.maxTouchPoints === 0;
    const steps = onMac ? 'In Safari’s File menu choose Add to Dock' : 'Tap Share, then Add to Home Screen';
    return navigator.standalone ? null : (
      <p class="offer">
        <span>
          <b>Install Bivouac before a long game.</b> {steps}, and open it from there. Safari may clear a game
          after a week away, and one begun here does not move to the installed app unless you export it.
        </span>
      </p>
    );
  }
  if (!offer.value && !insistent) return null;
  const install = () => {
    void offer.value?.prompt();
    offer.value = null;
  };
  return (
    <div class="offer">
      <p>
        <b>Install Bivouac before a long game.</b> A browser may clear a site’s games when space runs short,
        and is far less likely to clear an app’s.
        {!offer.value && ' Look for Install, or Add to Home screen, in its menu.'}
      </p>
      {offer.value && <Button onClick={install}>Install</Button>}
    </div>
  );
}
