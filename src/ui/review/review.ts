import type { FunctionComponent } from 'preact';
import type { Eyes, Frame } from '../../engine/replay';
import type { RulesetTypes } from '../../engine/ruleset';
import type { BySide, Side } from '../../engine/side';
import type { Line } from '../kit/EventList';
import type { Scene } from '../map/scene';

/** One roll, or one volley: what it gave, and what it would give on average. */
export interface Throw {
  side: Side;
  /** The row that it is counted in. */
  kind: string;
  rolls: number;
  got: number;
  expected: number;
}

export interface PastBattleProps<T extends RulesetTypes> {
  scenario: T['scenario'];
  events: readonly T['event'][];
  /** The one of them that began it. */
  opened: T['event'];
  onClose: () => void;
}

/** What looking back over a finished game needs of a ruleset. */
export interface Review<T extends RulesetTypes> {
  /** What strength is counted in. */
  measure: string;
  /** What the score is counted in, if not VP. */
  points?: string;
  dateOf: (scenario: T['scenario'], turn: number) => string;
  /** For a game in which one action may hold several scenes. */
  splitFrames?: (frames: readonly Frame<T>[]) => Frame<T>[];
  /** `log` is all that those eyes have seen, up to the end of the frame. */
  sceneOf: (scenario: T['scenario'], frame: Frame<T>, eyes: Eyes, log?: readonly T['event'][]) => Scene;
  narrate: (
    scenario: T['scenario'],
    events: readonly T['event'][],
    open: (battle: T['event']) => void,
    eyes?: Eyes,
  ) => Line[];
  /** The board of a battle whose line cannot hold its dice. */
  PastBattle?: FunctionComponent<PastBattleProps<T>>;
  /** From one seat's view: its own strength, and its side's `vp`, unless only the other side keeps a score. */
  figuresOf: (scenario: T['scenario'], view: T['view'], side: Side) => { vp?: number; strength: number };
  throwsIn: (scenario: T['scenario'], event: T['event']) => Throw[];
}

export type Luck = { kind: string } & BySide<Pick<Throw, 'rolls' | 'got' | 'expected'>>;

export function luckIn(throws: readonly Throw[]): Luck[] {
  const rows = new Map<string, Luck>();
  const none = () => ({ rolls: 0, got: 0, expected: 0 });
  for (const { side, kind, rolls, got, expected } of throws) {
    const row = rows.get(kind) ?? { kind, union: none(), confederate: none() };
    rows.set(kind, row);
    row[side].rolls += rolls;
    row[side].got += got;
    row[side].expected += expected;
  }
  return [...rows.values()];
}
