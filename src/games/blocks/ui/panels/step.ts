import { withDrags } from '../../../../ui/kit/next-pieces';
import { onwardPanel, type Panel } from '../../../../ui/kit/panel-builders';
import type { BattleControls } from '../battle/useBattle';
import type { PanelProps } from '../panel-props';
import { nextBattlePanel, reactionPanel, retreatPanel } from './battles';
import { deploymentPanel } from './deployment';
import { ordersPanel } from './orders';
import { stackPanel } from './stack';
import { arrivalPanel, draftsPanel, goingHomePanel, raidersPanel, replacementsPanel } from './upkeep';

/** The panel that asks the question of the present step. */
export function questionPanel(context: PanelProps, battle: BattleControls): Panel {
  switch (context.view.step) {
    case 'deployment':
      return deploymentPanel(context);
    case 'arrival':
      return arrivalPanel(context);
    case 'going-home':
      return goingHomePanel(context);
    case 'replacements':
    case 'reinforcements':
      return replacementsPanel(context);
    case 'raiders':
      return raidersPanel(context);
    case 'drafts':
      return draftsPanel(context);
    case 'orders':
      return withDrags(context, ordersPanel(context), stackPanel, ['blocks']);
    case 'reaction':
      return reactionPanel(context);
    case 'reaction-failed':
      return onwardPanel('No reaction', context.latest, 'On to the battle', () =>
        context.act({ type: 'no-reaction' }),
      );
    case 'next-battle':
      return nextBattlePanel(context, battle.fightToTheEnd);
    case 'retreat':
      return retreatPanel(context, battle.show);
    default:
      return onwardPanel('The battle goes on', [], 'Battle board', battle.show);
  }
}
