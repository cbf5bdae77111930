import type { Step } from '../rules/state';
import type { TopBar } from '../../../ui/kit/top-bar-figures';
import { shortDateOf } from './names';
import type { PanelProps } from './panel-props';

/** Every other step is upkeep. */
const ACTIVITIES: Partial<Record<Step, string>> = {
  deployment: 'deployment',
  orders: 'orders',
  reaction: 'reaction',
  'reaction-failed': 'reaction',
  'next-battle': 'attack',
  'main-force': 'attack',
  'press-on': 'attack',
  stand: 'defence',
  retreat: 'retreat',
};

export const topBarOf = ({ scenario, view: { turn, step, command, active } }: PanelProps): TopBar => ({
  date: shortDateOf(scenario, turn),
  activity: ACTIVITIES[step] ?? 'upkeep',
  progress: (
    <>
      <span>Turn </span>
      {turn} of {scenario.campaign.turns}
    </>
  ),
  budget: step === 'orders' && command ? { spender: active, left: command.cap } : undefined,
});
