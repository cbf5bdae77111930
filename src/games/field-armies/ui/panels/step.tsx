import { hungerOf } from '../../rules/outlook';
import { battleOf } from '../../rules/state';
import { Button } from '../../../../ui/common/Button';
import { NATION } from '../../../../ui/common/words';
import { EventList } from '../../../../ui/game/EventList';
import { onwardPanel, type Panel } from '../../../../ui/game/panel';
import { Sheet } from '../../../../ui/game/Sheet';
import type { PanelProps } from '../panel-props';
import { HUNGER } from '../names';
import { activationPanel } from './activation';
import { depotsPanel, markersPanel, raidPanel, redoubtsPanel, removalPanel, sackPanel } from './building';
import { layPanel } from './cards';
import { promotionsPanel, upgradesPanel } from './experience';
import { garrisonsPanel } from './garrisons';
import { reinforcementsPanel } from './reinforcements';
import { retreatPanel } from './retreat';

const STEPS = {
  card: layPanel,
  raid: raidPanel,
  sack: sackPanel,
  redoubts: redoubtsPanel,
  depots: depotsPanel,
  removal: removalPanel,
  markers: markersPanel,
  activation: activationPanel,
  retreat: retreatPanel,
  advance: advancePanel,
};

const MUSTER_STEPS = {
  upgrades: upgradesPanel,
  promotions: promotionsPanel,
  reinforcements: reinforcementsPanel,
  garrisons: garrisonsPanel,
};

const isIn = <Table extends object>(table: Table, step: PropertyKey): step is keyof Table => step in table;

/** The panel of the step that the viewer is asked. The rest of a battle is on its own board. */
export function stepPanel(context: PanelProps, showBattle: () => void): Panel {
  const { step } = context.board;
  const { own } = context.view;
  if (isIn(STEPS, step)) return STEPS[step](context, showBattle);
  if (own && isIn(MUSTER_STEPS, step)) return MUSTER_STEPS[step](context, own);
  const { area, from } = battleOf(context.board);
  const panel = onwardPanel(`Battle of ${context.names.area(area)}`, [], 'Battlefields', showBattle);
  return { ...panel, scene: { arrows: [{ path: [from, area], tone: 'attack' }], focus: [from, area] } };
}

function advancePanel({ scenario, board, names, latest, act }: PanelProps): Panel {
  const { area } = battleOf(board);
  const hunger = hungerOf(scenario, board, board.active)(area);
  return {
    sheet: (
      <Sheet
        title={`The ${NATION[board.active]} may advance`}
        buttons={
          <>
            <Button onClick={() => act({ type: 'pass' })}>Stay</Button>
            <Button tone="primary" onClick={() => act({ type: 'advance' })}>
              Into {names.area(area)}
            </Button>
          </>
        }
      >
        <EventList lines={latest} />
        {hunger && <p class="attack-ink">{HUNGER[hunger]}</p>}
      </Sheet>
    ),
  };
}
