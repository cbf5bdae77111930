import { useEffect, useRef } from 'preact/hooks';
import { Dialog } from '../common/Dialog';
import { EventList, type Line } from './EventList';

export function Log({ lines, onClose }: { lines: readonly Line[]; onClose: () => void }) {
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => list.current?.scrollIntoView({ block: 'end' }), []);
  return (
    <Dialog title="Log" onClose={onClose}>
      <div ref={list} class="log">
        <EventList lines={lines} />
      </div>
    </Dialog>
  );
}
