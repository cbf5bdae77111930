import { at } from '../../../../engine/lists';
import { supplyWarningOf } from '../../rules/move-preview';
import { safestRetreats } from '../../rules/proposals';
import { battleOf, letterOf, sleighAt } from '../../rules/state';
import { count, NATION } from '../../../../ui/common/words';
import { chosenSite, type Panel, present, sheetPanel } from '../../../../ui/kit/panel-builders';
import { HUNGER } from '../names';
import type { PanelProps } from '../panel-props';
import { askForArea } from './common';

export function retreatPanel(context: PanelProps, showBoard: () => void): Panel {
  const { scenario, board, names, selection } = context;
  const retreats = safestRetreats(scenario, board);
  const areas = retreats.map(({ area }) => area);
  const chosen = chosenSite(retreats, selection);
  return askForArea(context, {
    scene: {
      arrows: chosen ? [{ path: chosen.path, tone: board.active }] : [],
      focus: [battleOf(board).area, ...areas],
    },
    title: `The ${NATION[board.active]} retreats`,
    hint:
      at(retreats, 0).hits > 0
        ? 'Every way out passes an enemy army. Each area entered next to one costs a hit.'
        : 'Pick where the army falls back to.',
    areas,
    action: (area) => (area === chosen?.area ? { type: 'retreat', path: chosen.path } : null),
    verb: (area) => `To ${names.area(area)}`,
    note: (area) => {
      const [host, hunger] = [sleighAt(board, area), supplyWarningOf(scenario, board, board.active)(area)];
      return present([
        !!chosen?.hits && `It takes ${count(chosen.hits, 'hit')}.`,
        host && `It joins army ${letterOf(host.id)}, or goes one area further if the two are too large.`,
        hunger && HUNGER[hunger],
      ]).join(' ');
    },
    buttons: [{ label: 'Battlefields', onClick: showBoard }],
  });
}

export function advancePanel(context: PanelProps): Panel {
  const { scenario, board, names } = context;
  const { area } = battleOf(board);
  const hunger = supplyWarningOf(scenario, board, board.active)(area);
  return sheetPanel(context, {
    title: `The ${NATION[board.active]} may advance`,
    news: context.latest,
    warning: hunger && HUNGER[hunger],
    buttons: [{ label: 'Stay', act: { type: 'pass' } }],
    answer: { label: `Into ${names.area(area)}`, act: { type: 'advance' } },
  });
}
