import type { Choice } from '../../engine/decision';
import type { AreaId } from '../../engine/map';
import type { RulesetTypes } from '../../engine/ruleset';
import type { BySide } from '../../engine/side';
import type { OwnNotes } from '../../play/notes';
import type { Line } from './EventList';
import type { Risks } from './risks';

export type { Prompt } from './prompt';

/** A half-made choice. It lives in the screen alone, and lapses with the view that it was made in. */
export interface Selection {
  area?: AreaId;
  target?: AreaId;
  /** What is picked from a pool, if not what was suggested. */
  picked?: readonly number[];
  /** Why the last tap did nothing. */
  objection?: string;
}

/** What a panel works from. A game extends it, and `Selection`, with its own fields. */
export interface PanelProps<T extends RulesetTypes, S extends Selection = Selection> {
  scenario: T['scenario'];
  view: T['view'];
  /** Null until the game is over. */
  finalViews: BySide<T['view']> | null;
  choices: readonly Choice<T['action']>[];
  /** What the last action brought about. */
  latest: readonly Line[];
  selection: S;
  select: (selection: S) => void;
  act: (...actions: T['action'][]) => void;
  undo: (() => void) | null;
  suggest: (() => void) | null;
  /** What the viewer keeps with the game. Those of the table are seen by everyone at it. */
  notes: OwnNotes;
  /** From `useRisks`. Every sheet then warns of what its answer would risk. */
  risks?: Risks<T['action']>;
  /** All that the viewer has been told. */
  log: readonly T['event'][];
  /** Against the computer. */
  solo: boolean;
}
