import type { ComponentChildren } from 'preact';
import { withDrags } from '../../../../ui/kit/next-pieces';
import type { Panel } from '../../../../ui/kit/panel-builders';
import { combatPanel } from '../battle/panels';
import type { BattleControls } from '../battle/useBattle';
import type { PanelProps } from '../panel-props';
import { deploymentPanel } from './deployment';
import { initiativePanel } from './initiative';
import { marchPanel } from './march';

/** The panel that asks the question of the present step. */
export function questionPanel(context: PanelProps, battle: BattleControls, recent: ComponentChildren): Panel {
  switch (context.view.step) {
    case 'deployment':
      return deploymentPanel(context);
    case 'initiative':
      return initiativePanel(context, recent);
    case 'march':
      return withDrags(context, marchPanel(context), marchPanel, ['unit']);
    default:
      return combatPanel(context, battle);
  }
}
