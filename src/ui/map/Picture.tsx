import type { CanvasHTMLAttributes } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Layer } from './paint/pen';

const show = (canvas: HTMLCanvasElement | null, picture: ImageBitmap | null) =>
  canvas?.getContext('bitmaprenderer')?.transferFromImageBitmap(picture);

/** What a renderer has drawn. */
export function Picture({ picture, ...rest }: { picture: ImageBitmap } & CanvasHTMLAttributes) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => show(canvas.current, picture), [picture]);
  useLayoutEffect(() => {
    const element = canvas.current;
    // Safari counts a canvas against its memory until it is collected, and the map is mounted often.
    return () => show(element, null);
  }, []);
  return <canvas ref={canvas} aria-hidden="true" {...rest} />;
}

/** Lays a layer on a sheet that is at another zoom. */
export const placed = ({ zoom, window }: Layer, sheetZoom: number) => ({
  width: `${window.width}px`,
  height: `${window.height}px`,
  transform: `scale(${sheetZoom / zoom}) translate(${window.x}px, ${window.y}px)`,
});
