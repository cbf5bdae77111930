import { crOf, scrOf, spanOf } from '../rules/command';
import type { Scenario } from '../rules/scenario';
import type { Board, Box, CommanderId } from '../rules/state';
import { count } from '../../../ui/common/words';
import { namesOf } from './names';

interface Props {
  context: { scenario: Scenario; board: Board };
  id: CommanderId;
  /** What he is doing, in place of his rank. */
  role?: string;
  chosen?: boolean;
  onClick?: () => void;
}

export function Commander({ context: { scenario, board }, id, role, chosen, onClick }: Props) {
  const scr = scrOf(scenario, id);
  const face = (
    <>
      <b class="name">{namesOf(scenario).commander(id)}</b>
      <small>{role ?? (scr > 0 ? 'Senior' : 'Junior')}</small>
      <span>
        {scr > 0 && (
          <>
            SCR <b>{scr}</b> ·{' '}
          </>
        )}
        CR <b>{crOf(board, id)}</b>
      </span>
    </>
  );
  return onClick ? (
    <button type="button" class="commander" aria-pressed={chosen} onClick={onClick}>
      {face}
    </button>
  ) : (
    <div class={chosen ? 'commander chosen' : 'commander'}>{face}</div>
  );
}

export function Span({
  context: { scenario, board },
  box,
  commander,
}: Pick<Props, 'context'> & { box: Box; commander: CommanderId }) {
  const { leaders, units } = spanOf(scenario, board, box, commander);
  return (
    <p class="span">
      <span>Span of command</span>
      <span>
        {leaders.length > 1 && `${leaders.map((id) => crOf(board, id)).join(' + ')} = `}
        <b>{count(units, 'unit')}</b>
      </span>
    </p>
  );
}
