import { Undo2 } from 'lucide-preact';
import { Button } from '../common/Button';

export function UndoButton({ undo }: { undo: (() => void) | null }) {
  return (
    <Button
      icon={Undo2}
      repeats
      refusal={!undo && 'There is nothing to undo since the last roll, discovery or change of player.'}
      onClick={undo ?? undefined}
    >
      Undo
    </Button>
  );
}
