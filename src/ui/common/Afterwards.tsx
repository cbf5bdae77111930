import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** Detail that is dear to lay out follows a frame behind the answer to a tap. `room` is kept for it meanwhile. */
export function Afterwards({ room, children }: { room: string; children: ComponentChildren }) {
  const [due, setDue] = useState(false);
  useEffect(() => setDue(true), []);
  return due ? <>{children}</> : <div style={{ height: room }} />;
}
