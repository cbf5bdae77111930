import { onwardPanel } from '../../../../ui/game/panel';
import type { BattleControls } from '../battle/useBattle';
import { goingHomePanel, replacementsPanel } from './allocation';
import { arrivalPanel } from './calls';
import { deploymentPanel } from './deployment';
import { draftsPanel } from './drafts';
import { ordersPanel } from './orders';
import type { Desk, Panel } from './panel';
import { raidersPanel } from './raiders';
import { reactionPanel } from './reaction';
import { nextBattlePanel, retreatPanel } from './table';

/** The panel that asks the question of the present step. */
export function questionPanel(desk: Desk, battle: BattleControls): Panel {
  const [choice] = desk.choices;
  if (choice?.kind === 'pick')
    return (desk.view.step === 'going-home' ? goingHomePanel : replacementsPanel)(desk, choice);
  switch (desk.view.step) {
    case 'deployment':
      return deploymentPanel(desk);
    case 'arrival':
      return arrivalPanel(desk);
    case 'raiders':
      return raidersPanel(desk);
    case 'drafts':
      return draftsPanel(desk);
    case 'orders':
      return ordersPanel(desk);
    case 'reaction':
      return reactionPanel(desk);
    case 'reaction-failed':
      return onwardPanel('No reaction', desk.latest, 'On to the battle', () =>
        desk.act({ type: 'no-reaction' }),
      );
    case 'next-battle':
      return nextBattlePanel(desk, battle.fightToTheEnd);
    case 'retreat':
      return retreatPanel(desk, battle.show);
    default:
      return onwardPanel('The battle goes on', [], 'Battle board', battle.show);
  }
}
