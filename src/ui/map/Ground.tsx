import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { lamplit } from '../settings/theme';
import type { Atlas } from './atlas';
import { paint, release, type Colouring, type Plate } from './paint/paint';
import { encloses, grown, type Box } from './shapes';

/** Painted beyond each edge of the screen, so that a short pan needs no new paint. */
const OVERSCAN = 128;
const MOST_PIXELS = 7e6;
const BACKDROP = { side: 1200, delayMs: 400 };

interface Props {
  atlas: Atlas;
  colouring: Colouring;
  /** The zoom at this instant. */
  zoom: number;
  /** The zoom, and the part of the zoomed sheet on screen, when the camera last came to rest. */
  settledZoom: number;
  window: Box;
}

/** The still layers: a sharp plate of what is on screen, over a soft one of the whole sheet for long pans. */
export function Ground({ atlas, colouring, zoom, settledZoom, window }: Props) {
  const sharpCanvas = useRef<HTMLCanvasElement>(null);
  const softCanvas = useRef<HTMLCanvasElement>(null);
  const kept = useRef<Plate>(null);
  if (kept.current?.zoom !== settledZoom || !encloses(kept.current.window, window)) {
    kept.current = sharpPlate(settledZoom, window);
  }
  const sharp = kept.current;
  const soft = useMemo(() => softPlate(atlas), [atlas]);
  const dark = lamplit.value;
  // A scene is made afresh at every tap, and most taps change no paint.
  const colours = useMemo(
    () => JSON.stringify([colouring.control, colouring.supply, dark]),
    [colouring, dark],
  );

  useLayoutEffect(() => {
    if (sharpCanvas.current) paint(sharpCanvas.current, atlas, sharp, colouring);
  }, [atlas, sharp, colours]);

  useEffect(() => {
    const timer = setTimeout(() => {
      if (softCanvas.current) paint(softCanvas.current, atlas, soft, colouring);
    }, BACKDROP.delayMs);
    return () => clearTimeout(timer);
  }, [atlas, soft, colours]);

  useLayoutEffect(() => {
    const canvases = [sharpCanvas.current, softCanvas.current];
    return () => canvases.forEach(release);
  }, []);

  return (
    <>
      <canvas ref={softCanvas} style={placed(soft, zoom)} aria-hidden="true" />
      <canvas ref={sharpCanvas} style={placed(sharp, zoom)} aria-hidden="true" />
    </>
  );
}

function sharpPlate(zoom: number, screen: Box): Plate {
  const { x, y, width, height } = grown(screen, OVERSCAN);
  const density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
  return { zoom, density, window: { x: Math.round(x), y: Math.round(y), width, height } };
}

function softPlate({ bounds }: Atlas): Plate {
  const zoom = BACKDROP.side / Math.max(bounds.width, bounds.height);
  const { x, y, width, height } = bounds;
  const window = grown({ x: x * zoom, y: y * zoom, width: width * zoom, height: height * zoom }, 8);
  return { zoom, density: 1, window };
}

function placed({ zoom, window }: Plate, liveZoom: number) {
  return {
    width: `${window.width}px`,
    height: `${window.height}px`,
    transform: `scale(${liveZoom / zoom}) translate(${window.x}px, ${window.y}px)`,
  };
}
