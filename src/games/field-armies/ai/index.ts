import type { FieldArmyTypes } from '../rules';
import { decision } from '../rules/decision';
import type { General } from '../../../ai/general';
import { activation } from './activation';
import { lay, raid, sack } from './cards';
import { depot, removals } from './depots';
import { advance, removeUnit, retreat } from './fighting';
import { markers } from './markers';
import { garrisons, reinforcements } from './muster';
import { redoubt } from './redoubts';
import { Staff } from './staff';

export const general: General<FieldArmyTypes> = (scenario, view, style, dice) => {
  const { board, own } = view;
  if (!own) throw new Error('A general needs his own side’s view.');
  const staff = () => new Staff(scenario, view, style, dice);
  switch (board.step) {
    case 'card':
      return [lay(scenario, board, own.hand)];
    case 'raid':
      return [raid(scenario, board)];
    case 'sack':
      return [sack(scenario, board)];
    case 'redoubts':
      return [redoubt(staff())];
    case 'depots':
      return [depot(staff())];
    case 'removal':
      return removals(scenario, board);
    case 'markers':
      return markers(staff());
    case 'activation':
      return activation(staff());
    case 'reveal':
      return [{ type: 'roll' }];
    case 'fortune':
      return [removeUnit(board)];
    case 'retreat':
      return [retreat(staff())];
    case 'advance':
      return [advance(staff())];
    case 'reinforcements':
      return reinforcements(staff(), own);
    case 'garrisons':
      return garrisons(staff());
    default:
      // For battlefields, hits and experience he takes what a person would be offered.
      return (decision(scenario, view)?.choices ?? []).flatMap((choice) =>
        choice.kind === 'pick' ? [choice.action(choice.suggested)] : [],
      );
  }
};
