import type { BlockTypes } from '../../rules';
import { Button } from '../../../../ui/common/Button';
import type { PastBattleProps } from '../../../../ui/review/review';
import { BattleRounds, Verdict } from './BattleRounds';
import { battlesIn } from './record';

export function PastBattle({ scenario, events, opened, onClose }: PastBattleProps<BlockTypes>) {
  const record = battlesIn(events).find((each) => each.opened === opened);
  if (!record) return null;
  return (
    <BattleRounds scenario={scenario} record={record} onMap={onClose}>
      <Verdict scenario={scenario} record={record} />
      <div class="buttons">
        <Button tone="primary" onClick={onClose}>
          Close
        </Button>
      </div>
    </BattleRounds>
  );
}
