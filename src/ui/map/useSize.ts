import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Size } from './shapes';

/** The element's size, once it has one. While it is hidden or squeezed flat it keeps the last. */
export function useSize(ref: RefObject<HTMLElement | null>): Size | undefined {
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const measure = () => {
      const { clientWidth: width, clientHeight: height } = element;
      if (width === 0 || height === 0) return;
      setSize((old) => (old?.width === width && old.height === height ? old : { width, height }));
    };
    measure();
    // It is told in the middle of a frame, which should not wait for what follows from it.
    const observer = new ResizeObserver(() => setTimeout(measure));
    observer.observe(element);
    return () => observer.disconnect();
  }, [ref]);
  return size;
}
