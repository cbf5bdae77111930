import type { GameDisplay } from '../../../../ui/kit/GameBoard';
import type { BrigadeTypes } from '../../rules';

export const cues: GameDisplay<BrigadeTypes>['cues'] = {
  manoeuvre: 'piece',
  arrives: 'piece',
  'guns-move': 'piece',
  fire: 'dice',
  charge: 'dice',
};
