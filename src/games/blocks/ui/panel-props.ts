import type { Choice } from '../../../engine/decision';
import type { AreaId } from '../../../engine/map';
import type { BySide } from '../../../engine/side';
import type { Action, ActionOf, Move } from '../rules/actions';
import type { BlockId, Scenario } from '../rules/scenario';
import type { View } from '../rules/view';
import type { Line } from '../../../ui/game/EventList';
import type { Names } from './names';
import type { PlacedToken } from './tokens';

export type { Panel } from '../../../ui/game/panel';

/** A half-made choice. It lives in the screen alone, and lapses with the view that it was made in. */
export interface Selection {
  area?: AreaId;
  blocks?: readonly BlockId[];
  target?: AreaId;
  /** The way to the target, if not the one suggested. */
  move?: Move;
  steps?: readonly BlockId[];
  confirming?: 'raid' | 'call' | 'bridge' | 'rush' | 'expedition' | 'end-orders';
  crossing?: number;
  /** Why the last tap did nothing. */
  objection?: string;
}

/** What a panel works from. */
export interface PanelProps {
  scenario: Scenario;
  names: Names;
  view: View;
  /** Null until the game is over. */
  finalViews: BySide<View> | null;
  tokens: readonly PlacedToken[];
  choices: readonly Choice<Action>[];
  /** What the last action brought about, and the last few lines of the log. */
  latest: readonly Line[];
  recent: readonly Line[];
  selection: Selection;
  select: (selection: Selection) => void;
  act: (...actions: Action[]) => void;
  undo: (() => void) | null;
  suggest: (() => void) | null;
  /** Against the computer. */
  solo: boolean;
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
