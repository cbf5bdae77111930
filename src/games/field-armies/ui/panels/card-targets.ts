// The cards that ask their player to choose a victim.
import { raidTargets, sackTargets } from '../../rules/cards';
import { sleighOf } from '../../rules/state';
import { NATION } from '../../../../ui/common/words';
import { type Panel } from '../../../../ui/kit/panel-builders';
import type { PanelProps } from '../panel-props';
import { askForArea, sleighName } from './common';

export function raidPanel(context: PanelProps): Panel {
  const { scenario, board, names } = context;
  const areas = raidTargets(scenario, board);
  return askForArea(context, {
    title: `The ${NATION[board.active]} raids`,
    hint: 'Pick an enemy depot to burn. None can stand there this turn.',
    areas,
    action: (area) => (areas.includes(area) ? { type: 'raid', area } : null),
    verb: (area) => `Burn ${names.area(area)}`,
  });
}

export function sackPanel(context: PanelProps): Panel {
  const { scenario, board, names } = context;
  const targets = sackTargets(scenario, board).map((army) => sleighOf(board, army));
  const targetsAt = (area: number) => targets.filter((each) => each.area === area);
  return askForArea(context, {
    title: `The ${NATION[board.active]} picks`,
    hint: 'By a card, one of the enemy’s senior army commanders is dismissed for good.',
    areas: targets.map(({ area }) => area),
    action: (area) => targetsAt(area).map(({ id }) => ({ type: 'sack', army: id }) as const)[0],
    nameOf: (area) => sleighName(context, area),
    verb: (area) => `Sack ${names.commanders(targetsAt(area).map(({ commander }) => commander))}`,
  });
}
