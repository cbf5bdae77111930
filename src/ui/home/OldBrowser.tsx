/** The newest of the features that the app cannot do without: for the map, for files, for play and for colours. */
const isRecent = () =>
  'OffscreenCanvas' in window &&
  'CompressionStream' in window &&
  'toSorted' in Array.prototype &&
  CSS.supports('color', 'color-mix(in srgb, red, blue)');

export function OldBrowser() {
  if (isRecent()) return null;
  return (
    <div class="offer">
      <p class="attack-ink" role="alert">
        This browser is too old for Bivouac, which needs Safari or iOS 16.4, Chrome 111, Firefox 115, or
        later.
      </p>
    </div>
  );
}
