// What the computer notes of a position: the campaign's goals, and what each unit can still do.
import { columnOf, NOWHERE, rowOf } from '../../../engine/hexes';
import { at, sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { type BySide, bySide, enemyOf, type Side } from '../../../engine/side';
import type { ScoringEntry } from '../rules/campaign';
import { WORKS_MULTIPLE } from '../rules/odds';
import type { Scenario, ScoreLine } from '../rules/scenario';
import { MOST_FATIGUE, type State, type Unit, type UnitId } from '../rules/state';
import { attackStrengthOf, fortAt, isHeld, strengthOf } from '../rules/units';
import { type Distances, distancesFor } from './distances';

/** A line of the score that infantry changes by going somewhere. */
export interface Goal {
  line: ScoreLine;
  /** `control` is kept after leaving. `each` and `fresh` pay for every unit, `fresh` by its fatigue. */
  kind: 'control' | 'place' | 'each' | 'fresh';
  /** Whose infantry the line counts. */
  side: Side;
  hexes: readonly AreaId[];
  /** In points, to whoever wins it, and the worth of the wider goals that are won with it. */
  worth: number;
  beside: number;
}

interface Axes {
  across: number;
  down: number;
}

/** In hexes. */
export function gap(a: Axes, b: Axes): number {
  const across = a.across - b.across;
  const down = a.down - b.down;
  return (Math.abs(across) + Math.abs(down) + Math.abs(across + down)) >> 1;
}

export interface Stakes {
  goals: Goal[];
  /** The lines that count control of several hexes together. Their worth is shared among the goals. */
  sets: Goal[];
  /** What a point of each side's manpower is worth. */
  manpower: BySide<number>;
  /** Each hex's place on two axes of the grid, from which distances are quickly found. */
  axes: readonly Axes[];
}

const KINDS: Partial<Record<ScoringEntry['for'], Goal['kind']>> = {
  control: 'control',
  'standing-beside': 'each',
  'fresh-divisions': 'fresh',
};

const STAKES = new WeakMap<Scenario, Stakes>();

export function stakesOf(scenario: Scenario): Stakes {
  const known = STAKES.get(scenario);
  if (known) return known;
  const all = scenario.scoring.flatMap((line, index): Goal[] => {
    const entry = scenario.campaign.scoring[index];
    if (!line.goal) return [];
    const kind = (entry && KINDS[entry.for]) ?? 'place';
    const times = kind === 'fresh' ? 2.5 : entry?.for === 'occupying' && entry.doubledByRailTo ? 2 : 1;
    const side = entry?.side ?? at(line.goal.sides, 0);
    return [{ line, kind, side, hexes: line.goal.hexes, worth: Math.abs(line.vp) * times, beside: 0 }];
  });
  const isSet = ({ kind, hexes }: Goal) => kind === 'control' && hexes.length > 1;
  const [goals, sets] = [all.filter((goal) => !isSet(goal)), all.filter(isSet)];
  for (const goal of goals) {
    const covers = ({ side, hexes }: Goal) =>
      side === goal.side && goal.hexes.every((hex) => hexes.includes(hex));
    goal.beside = sum(goals, (other) => (other !== goal && covers(other) ? other.worth : 0));
  }
  for (const set of sets) {
    for (const hex of set.hexes) {
      const goal = goals.find(({ kind, hexes }) => kind === 'control' && hexes[0] === hex);
      if (goal) goal.worth += set.worth / 2;
    }
  }
  const manpower = bySide(
    (side) => Math.abs(scenario.scoring.find(({ losses }) => losses === side)?.vp ?? 0) + 0.3,
  );
  const axes = scenario.hexes.ground.map((_, hex) => {
    const across = columnOf(scenario.hexes, hex);
    return { across, down: rowOf(scenario.hexes, hex) - ((across + 1) >> 1) };
  });
  const stakes = { goals, sets, manpower, axes };
  STAKES.set(scenario, stakes);
  return stakes;
}

export interface Force {
  id: UnitId;
  unit: Unit;
  hex: AreaId;
  at: Axes;
  infantry: boolean;
  /** Its strength in attack and in defence, with something for its tactics. */
  attack: number;
  defence: number;
  /** Its movement points on a usual march, the marches that it has left today, and its points in the rest of the game. */
  pace: number;
  marches: number;
  range: number;
}

export interface Survey extends Stakes {
  scenario: Scenario;
  /** With the hidden units that are known in their places. */
  board: State;
  forces: BySide<Force[]>;
  distances: BySide<Distances>;
  daysLeft: number;
}

/** Marches on a day with more to come, which should not exhaust the men. */
const DAILY_MARCHES = 2.8;

function withHidden(state: State): State {
  if (state.hiddenAt.length === 0) return state;
  const hexOf = (id: UnitId) => state.hiddenAt[state.hidden.indexOf(id)];
  return { ...state, units: state.units.map((unit, id) => ({ ...unit, hex: hexOf(id) ?? unit.hex })) };
}

export function survey(scenario: Scenario, state: State): Survey {
  const { goals, sets, manpower, axes } = stakesOf(scenario);
  const board = withHidden(state);
  const daysLeft = scenario.campaign.turns - board.turn;
  const forces: BySide<Force[]> = { union: [], confederate: [] };
  board.units.forEach((unit, id) => {
    const { hex, fatigue, exhausted, works } = unit;
    if (hex === NOWHERE) return;
    const { side, arm, tactics } = at(scenario.units, id);
    const skill = 0.7 + 0.15 * tactics;
    const pace = (arm === 'cavalry' ? 7 : 4.3) + Number(side === 'confederate');
    // A march that is under way still counts, so that a unit keeps the job that it set out on.
    const marching = Number(board.march?.marchers.some((each) => each.unit === id) ?? false);
    const marches = isHeld(scenario, board, id) ? 0 : MOST_FATIGUE - fatigue + marching;
    const today = daysLeft > 0 ? Math.max(marches / 3, marches - 0.8) : marches;
    const later = daysLeft * (DAILY_MARCHES - (exhausted ? 0.3 : 0)) + Math.min(1, daysLeft);
    const cover = Math.max(at(WORKS_MULTIPLE, works), fortAt(scenario, board, hex) ? 1.5 : 1);
    forces[side].push({
      id,
      unit,
      hex,
      at: at(axes, hex),
      infantry: arm === 'infantry',
      attack: arm === 'artillery' ? 0 : attackStrengthOf(unit) * skill,
      defence: strengthOf(unit) * skill * cover,
      pace,
      marches,
      range: pace * (today + later),
    });
  });
  const distances = bySide((side) => distancesFor(scenario, board, side));
  return { goals, sets, manpower, axes, scenario, board, forces, distances, daysLeft };
}

export const awayFrom = (away: Uint8Array, hex: AreaId) => away[hex] ?? 0;

/** Roughly the chance that a force with that range covers so many movement points before the game ends. */
export function chanceToReach(range: number, points: number): number {
  if (points === 0) return 1;
  if (range === 0) return 0;
  const spare = (range - points) / (0.2 * range + 1);
  return 0.5 + (0.5 * spare) / Math.sqrt(1 + spare * spare);
}

export const enemiesOf = ({ forces }: Survey, side: Side) => forces[enemyOf(side)];
