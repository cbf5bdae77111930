import type { AreaId } from '../../../engine/map';
import type { BlockTypes } from '../rules';
import type { Action, ActionOf, Move } from '../rules/actions';
import type { BlockId } from '../rules/scenario';
import type { Line } from '../../../ui/kit/EventList';
import type * as kit from '../../../ui/kit/panel-props';
import type { Names } from './names';
import type { PlacedToken } from './tokens';

export interface Selection extends kit.Selection {
  blocks?: readonly BlockId[];
  /** The way to the target, if not the one suggested. */
  move?: Move;
  /** Whether those who cannot join the attack follow it. */
  follow?: boolean;
  confirming?: 'raid' | 'call' | 'bridge' | 'rush' | 'expedition' | 'end-orders';
  crossing?: number;
}

export interface PanelProps extends kit.PanelProps<BlockTypes, Selection> {
  names: Names;
  tokens: readonly PlacedToken[];
  /** The last few lines of the log. */
  recent: readonly Line[];
}

const isOfType = <Type extends Action['type']>(action: Action, type: Type): action is ActionOf<Type> =>
  action.type === type;

/** The listed actions of one type, with those in the menus of `pieces`. */
export function offered<Type extends Action['type']>(
  choices: PanelProps['choices'],
  type: Type,
  pieces: readonly BlockId[] = [],
): ActionOf<Type>[] {
  return choices
    .flatMap((choice) => {
      if (choice.kind === 'action') return [choice.action];
      return choice.kind === 'menu' && pieces.includes(choice.piece) ? choice.actions() : [];
    })
    .filter((action) => isOfType(action, type));
}

export function tokensAt({ tokens }: PanelProps, area: AreaId): PlacedToken[] {
  return tokens.filter((token) => token.area === area);
}

export function tokensOf({ tokens }: PanelProps, blocks: readonly BlockId[]): PlacedToken[] {
  return tokens.filter(({ face }) => face && blocks.includes(face.id));
}
