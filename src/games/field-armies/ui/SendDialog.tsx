import { useState } from 'preact/hooks';
import { SEND_RP } from '../rules/movement';
import { type Box, type CommanderId, letterOf, type Sleigh, sleighsOf } from '../rules/state';
import { Button } from '../../../ui/common/Button';
import { Dialog } from '../../../ui/common/Dialog';
import { Commanders } from './Commander';
import { type PanelProps, objectionTo } from './panel-props';
import { sleighName } from './panels/common';

export function SendDialog({ context, sleigh, box }: { context: PanelProps; sleigh: Sleigh; box: Box }) {
  const { board, names, select, act } = context;
  const [commander, setCommander] = useState<CommanderId>();
  const choice = (id: CommanderId) => ({ chosen: id === commander, onClick: () => setCommander(id) });
  const sendTo = ({ id, area }: Sleigh) => {
    const action = commander !== undefined && ({ type: 'send', army: sleigh.id, commander, to: id } as const);
    return (
      <div key={id} class="buttons">
        <Button
          note={`at ${names.area(area)}`}
          refusal={action ? objectionTo(context, action) : 'First tap the commander who is to go.'}
          onClick={() => action && act(action)}
        >
          {`Send to ${sleighName(context, area)}`}
        </Button>
      </div>
    );
  };
  return (
    <Dialog
      title={`Send a commander from army ${letterOf(sleigh.id)}`}
      onClose={() => select({ area: sleigh.area })}
    >
      <p class="soft">Tap him, and then the army that he joins. It costs a marker and {SEND_RP} RP.</p>
      <Commanders context={context} ids={box.commanders} propsOf={choice} />
      {sleighsOf(board, sleigh.side)
        .filter(({ id }) => id !== sleigh.id)
        .map(sendTo)}
    </Dialog>
  );
}
