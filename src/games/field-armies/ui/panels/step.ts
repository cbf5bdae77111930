import { battleOf, type Step } from '../../rules/state';
import { onwardPanel, type Panel } from '../../../../ui/kit/panel-builders';
import type { PanelProps } from '../panel-props';
import { activationPanel } from './activation';
import { advancePanel, retreatPanel } from './after-battle';
import { raidPanel, sackPanel } from './card-targets';
import { layPanel } from './cards';
import { promotionsPanel, upgradesPanel } from './experience';
import { garrisonsPanel } from './garrisons';
import { reinforcementsPanel } from './reinforcements';
import { depotsPanel, markersPanel, redoubtsPanel, removalPanel } from './spending';

/** The panel of the step that the viewer is asked. The rest of a battle is on its own board. */
export function stepPanel(context: PanelProps, showBattle: () => void): Panel {
  const { own } = context.view;
  const panels: Partial<Record<Step, ((context: PanelProps) => Panel) | null>> = {
    card: layPanel,
    raid: raidPanel,
    sack: sackPanel,
    redoubts: redoubtsPanel,
    depots: depotsPanel,
    removal: removalPanel,
    markers: markersPanel,
    activation: activationPanel,
    retreat: () => retreatPanel(context, showBattle),
    advance: advancePanel,
    upgrades: own && (() => upgradesPanel(context, own)),
    promotions: own && (() => promotionsPanel(context, own)),
    reinforcements: own && (() => reinforcementsPanel(context, own)),
    garrisons: own && (() => garrisonsPanel(context, own)),
  };
  const asked = panels[context.board.step];
  if (asked) return asked(context);
  const { area, from } = battleOf(context.board);
  const panel = onwardPanel(`Battle of ${context.names.area(area)}`, [], 'Battlefields', showBattle);
  return { ...panel, scene: { arrows: [{ path: [from, area], tone: 'attack' }], focus: [from, area] } };
}
