// An action that has not been taken, in words and on the map.
import type { ComponentChildren } from 'preact';
import { at, lastOf, unique } from '../../engine/lists';
import { type AreaId, goalOf } from '../../engine/map';
import { listOf, oneStop } from '../common/words';
import type { Line } from './EventList';
import type { Panel } from './panel';
import type { Reason } from './reasons';
import type { Arrow } from '../map/scene';

export interface Proposal {
  words: string;
  scene?: Panel['scene'];
  /** The CAP or RP that it would cost. */
  spending?: number;
}

/** A whole plan that has not been taken. */
export interface PlanSummary {
  /** News that heads the question, and so must head the suggestion that takes its place. */
  title?: string;
  /** What it is for, the weightiest first. */
  reasons: readonly Reason[];
  /** What its steps add up to, if the first is not all there is. */
  gist: string | null;
  /** Its steps that can be drawn, in order. They are numbered if `ordered`. */
  drawn: readonly Proposal[];
  ordered: boolean;
  /** What the game's open page of news comes to, if not its events as they are spoken. */
  news?: readonly Line[];
  /** The game's own ways to take it, in place of the kit's. */
  buttons?: ComponentChildren;
}

export type ActionSentences<Action extends { type: string }> = {
  [Type in Action['type']]: (action: Extract<Action, { type: Type }>) => Proposal | string;
};

export function proposalFrom<Action extends { type: string }>(
  sentences: ActionSentences<Action>,
  action: Action,
): Proposal {
  // The table's type pairs each function with its own action, which a look-up by a union of types forgets.
  const describe = sentences[action.type as Action['type']] as (action: Action) => Proposal | string;
  const said = describe(action);
  return typeof said === 'string' ? { words: oneStop(said) } : { ...said, words: oneStop(said.words) };
}

/** Ticks the areas that the words speak of. */
export function pointing(words: string, ...areas: readonly AreaId[]): Proposal {
  const marks = unique(areas).map((area) => ({ area, kind: 'move', text: '✓', label: 'suggested' }) as const);
  return { words, scene: areas.length > 0 ? { marks, named: areas, focus: areas } : {} };
}

/** Draws the way that the words speak of, and names its ends unless told what else to name. */
export function following(words: string, arrow: Arrow, more: Panel['scene'] = {}): Proposal {
  const { path } = arrow;
  return { words, scene: { arrows: [arrow], named: [at(path, 0), lastOf(path)], focus: path, ...more } };
}

/** Every step of a plan at once. Its places are numbered in the order in which it comes to them. */
export function sceneOf({ drawn, ordered }: PlanSummary): Panel['scene'] {
  const scenes = drawn.flatMap(({ scene }) => scene ?? []);
  const arrows = scenes.flatMap((scene) => scene.arrows ?? []);
  const ticks = scenes.flatMap((scene) => scene.marks ?? []);
  const places = unique(scenes.flatMap((scene) => scene.arrows?.map(goalOf) ?? scene.named?.at(-1) ?? []));
  const numbers = places.map(
    (area, nth) =>
      ({ area, kind: 'step', text: `${nth + 1}`, label: `stop ${nth + 1} of the plan` }) as const,
  );
  const marks =
    ordered && places.length > 1 ? numbers : [...new Map(ticks.map((tick) => [tick.area, tick])).values()];
  const focus = unique(scenes.flatMap((scene) => scene.focus ?? []));
  const hatched = unique(scenes.flatMap((scene) => scene.hatched ?? []));
  return { arrows, marks, hatched, named: places, focus: focus.length > 0 ? focus : undefined };
}

/** A plan's aims as one phrase, or null if it has none. Those that do not apply are false. */
export function aimsIn(...aims: (string | false)[]): string | null {
  return listOf(aims.filter((aim) => aim !== false)) || null;
}

export const planWords = (aims: string | null) => aims && oneStop(`The plan: ${aims}.`);
