import { useState } from 'preact/hooks';
import { SEND_RP } from '../rules/movement';
import { type ArmyId, type Box, type CommanderId, letterOf, type Sleigh, sleighsOf } from '../rules/state';
import { Button, Chip } from '../../../ui/common/Button';
import { Dialog } from '../../../ui/common/Dialog';
import { Commander } from './Commander';
import { type PanelProps, objectionTo } from './panel-props';
import { sleighName } from './panels/building';

export function SendDialog({ context, sleigh, box }: { context: PanelProps; sleigh: Sleigh; box: Box }) {
  const { board, names, select, act } = context;
  const [commander, setCommander] = useState<CommanderId>();
  const [to, setTo] = useState<ArmyId>();
  const action =
    commander === undefined || to === undefined
      ? null
      : ({ type: 'send', army: sleigh.id, commander, to } as const);
  const objection = action && objectionTo(context, action);
  return (
    <Dialog
      title={`Send a commander from army ${letterOf(sleigh.id)}`}
      onClose={() => select({ area: sleigh.area })}
      buttons={
        <Button
          tone="primary"
          refusal={action ? objection : 'Tap a commander, and the army that he is to join.'}
          note={objection ?? `A marker and ${SEND_RP} RP`}
          onClick={() => action && act(action)}
        >
          {action
            ? `Send ${names.commander(action.commander)} to army ${letterOf(action.to)}`
            : 'Pick a commander and an army'}
        </Button>
      }
    >
      <div class="commanders">
        {box.commanders.map((id) => (
          <Commander
            key={id}
            context={context}
            id={id}
            chosen={id === commander}
            onClick={() => setCommander(id)}
          />
        ))}
      </div>
      <div class="chips">
        {sleighsOf(board, sleigh.side)
          .filter(({ id }) => id !== sleigh.id)
          .map(({ id, area }) => (
            <Chip key={id} chosen={id === to} onClick={() => setTo(id)}>
              {sleighName(context, area)}, at {names.area(area)}
            </Chip>
          ))}
      </div>
    </Dialog>
  );
}
