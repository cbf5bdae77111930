import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** Detail that is dear to lay out follows a frame behind what it is part of. `room` is kept for it meanwhile. */
export function NextFrame({ room, children }: { room?: string; children: ComponentChildren }) {
  const [due, setDue] = useState(false);
  useEffect(() => setDue(true), []);
  return <>{due ? children : room && <div style={{ height: room }} />}</>;
}
