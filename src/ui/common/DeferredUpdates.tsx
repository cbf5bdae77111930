import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** Shows each change to its children a frame late, so that the answer to a tap does not wait for them. */
export function DeferredUpdates({ children }: { children: ComponentChildren }) {
  const [shown, setShown] = useState({ children });
  useEffect(() => {
    if (shown.children !== children) setShown({ children });
  }, [children]);
  return <>{shown.children}</>;
}
