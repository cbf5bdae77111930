import './files.css';
import { Share } from 'lucide-preact';
import type { RulesetTypes } from '../../engine/ruleset';
import type { BoardProps } from '../kit/game-screens';
import { sendToAll } from './file-dialogs';

/** The game has gone on here, but stands still on the other devices until they have this one's file. */
export function SendReminder<T extends RulesetTypes>({ match, screen }: BoardProps<T>) {
  if (!screen.decision || !match.ordersByFile?.holdsOthersUp) return null;
  return (
    <button type="button" class="send-reminder" onClick={() => sendToAll(match)}>
      <Share size={16} aria-hidden /> Send: others are waiting
    </button>
  );
}
