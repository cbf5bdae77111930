import { crOf, scrOf, spanOf } from '../rules/command';
import type { Scenario } from '../rules/scenario';
import type { Board, Box, CommanderId } from '../rules/state';
import { count } from '../../../ui/common/words';
import { Pickable, type Picking } from '../../../ui/kit/Piece';
import { namesOf } from './names';

interface Props extends Picking {
  context: { scenario: Scenario; board: Board };
  id: CommanderId;
  /** What he is doing, in place of his rank. */
  role?: string;
}

export function Commander({ context: { scenario, board }, id, role, ...picking }: Props) {
  const scr = scrOf(scenario, id);
  return (
    <Pickable kind="commander" {...picking}>
      <b class="name">{namesOf(scenario).commander(id)}</b>
      <small>{role ?? (scr > 0 ? 'Senior' : 'Junior')}</small>
      <span>
        {count(crOf(board, id), 'unit')}
        {scr > 0 && ` · ${count(scr, 'junior')}`}
      </span>
    </Pickable>
  );
}

export function Span(props: Pick<Props, 'context'> & { box: Box; commander: CommanderId }) {
  const { scenario, board } = props.context;
  const { leaders, units } = spanOf(scenario, board, props.box, props.commander);
  return (
    <p class="span">
      <span>Can lead into battle</span>
      <span>
        {leaders.length > 1 && `${leaders.map((id) => crOf(board, id)).join(' + ')} = `}
        <b>{count(units, 'unit')}</b>
      </span>
    </p>
  );
}

interface ListProps extends Pick<Props, 'context'> {
  ids: readonly CommanderId[];
  propsOf: (id: CommanderId) => Omit<Props, 'context' | 'id'>;
}

export const Commanders = ({ context, ids, propsOf }: ListProps) => (
  <div class="commanders">
    {ids.map((id) => (
      <Commander key={id} context={context} id={id} {...propsOf(id)} />
    ))}
  </div>
);
