import { bySide } from '../../../engine/side';
import { type Phase, PHASES } from '../rules/state';
import { type TopBar, turnsLeftFigure } from '../../../ui/kit/top-bar-figures';
import { dateOf } from './names';
import type { PanelProps } from './panel-props';

const PHASE_NAMES: Record<Phase, string> = {
  events: 'Events',
  resources: 'RP',
  redoubts: 'Redoubts',
  depots: 'Depots',
  supply: 'Supply',
  movement: 'Movement',
  reinforcements: 'Reinforce',
};

export function topBarOf({ scenario, board }: PanelProps): TopBar {
  const { turn, phase, result, accounts, active } = board;
  const sides = bySide((side) => (accounts[side].total === 0 ? null : accounts[side].left));
  return {
    date: dateOf(turn),
    progress: result ? 'Game over' : turnsLeftFigure(turn, scenario.lastTurn),
    phases: PHASES.map((each) => PHASE_NAMES[each]),
    phase: result ? PHASES.length : PHASES.indexOf(phase),
    budget: { spender: active, sides, page: 'Turn track' },
  };
}
