import { onwardPanel } from '../../../../ui/game/panel';
import type { BattleControls } from '../battle/useBattle';
import { goingHomePanel, replacementsPanel } from './allocation';
import { arrivalPanel } from './calls';
import { deploymentPanel } from './deployment';
import { draftsPanel } from './drafts';
import { ordersPanel } from './orders';
import type { PanelProps, Panel } from '../panel-props';
import { raidersPanel } from './raiders';
import { reactionPanel } from './reaction';
import { nextBattlePanel, retreatPanel } from './table';

/** The panel that asks the question of the present step. */
export function questionPanel(context: PanelProps, battle: BattleControls): Panel {
  const [choice] = context.choices;
  if (choice?.kind === 'pick')
    return (context.view.step === 'going-home' ? goingHomePanel : replacementsPanel)(context, choice);
  switch (context.view.step) {
    case 'deployment':
      return deploymentPanel(context);
    case 'arrival':
      return arrivalPanel(context);
    case 'raiders':
      return raidersPanel(context);
    case 'drafts':
      return draftsPanel(context);
    case 'orders':
      return ordersPanel(context);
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
