import { useState } from 'preact/hooks';
import { SEND_RP } from '../rules/movement';
import { type ArmyId, type Box, type CommanderId, letterOf, type Sleigh, sleighsOf } from '../rules/state';
import { Button } from '../../../ui/common/Button';
import { Dialog } from '../../../ui/common/Dialog';
import { Chips } from '../../../ui/kit/panel-builders';
import { Commanders } from './Commander';
import { type PanelProps, objectionTo } from './panel-props';
import { sleighName } from './panels/common';

export function SendDialog({ context, sleigh, box }: { context: PanelProps; sleigh: Sleigh; box: Box }) {
  const { board, names, select, act } = context;
  const [commander, setCommander] = useState<CommanderId>();
  const [to, setTo] = useState<ArmyId>();
  const action =
    commander === undefined || to === undefined
      ? null
      : ({ type: 'send', army: sleigh.id, commander, to } as const);
  const objection = action && objectionTo(context, action);
  const choice = (id: CommanderId) => ({ chosen: id === commander, onClick: () => setCommander(id) });
  const armies = sleighsOf(board, sleigh.side)
    .filter(({ id }) => id !== sleigh.id)
    .map(({ id, area }) => ({
      label: `${sleighName(context, area)}, at ${names.area(area)}`,
      chosen: id === to,
      onClick: () => setTo(id),
    }));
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
      <Commanders context={context} ids={box.commanders} propsOf={choice} />
      <Chips context={context} controls={armies} />
    </Dialog>
  );
}
