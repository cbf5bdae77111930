import { NOWHERE } from '../../../engine/hexes';
import { at, best, sum, unique } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { MarchTypes } from '../rules';
import type { Scenario } from '../rules/scenario';
import type { Board, UnitId, View } from '../rules/state';
import { strengthOf } from '../rules/units';
import { SIDE } from '../../../ui/common/words';
import type { Position } from '../../../ui/kit/scenes';
import type { Form, Stack } from '../../../ui/map/scene';
import { COUNTER, CounterArt, type Face } from './Counter';
import { isSpent, stateWords } from './unit-words';

/** A stack shows its total and its worst state, under the name of its strongest unit. */
export function faceOf(scenario: Scenario, board: Board, stack: readonly UnitId[]): Face {
  const units = stack.map((id) => at(board.units, id));
  const top = best(stack, (id) => strengthOf(at(board.units, id))) ?? 0;
  const { side, name, label = name, arm } = at(scenario.units, top);
  return {
    side,
    name: label,
    arm,
    units: stack.length,
    strength: sum(units, strengthOf),
    fatigue: Math.max(...units.map(({ fatigue }) => fatigue)),
    works: Math.max(...units.map(({ works }) => works)),
    exhausted: units.some(({ exhausted }) => exhausted),
    disorganised: units.some(({ disorganised }) => disorganised),
    demoralised: units.some(({ demoralised }) => demoralised),
    refused: units.some(({ refused }) => refused),
    led: stack.some((id) => board.leaders.includes(id)),
    spent: stack.every((id) => isSpent(scenario, board, id)),
    hidden: stack.every((id) => board.hidden.includes(id)),
  };
}

const SIZES = [
  [COUNTER, 'all'],
  [37, 'all'],
  [28, 'some'],
  [21, 'some'],
  [14, 'none'],
  [8, 'none'],
] as const;

export const formsOf = (face: Face, selected = false): Form[] =>
  SIZES.map(([size, detail]) => ({
    width: size,
    height: size,
    drawing: (
      <g transform={`scale(${size / COUNTER})`}>
        <CounterArt {...{ face, selected, detail }} />
      </g>
    ),
  }));

/** Where the viewer knows each unit to be. */
export const knownHexes = ({ units, hidden, hiddenAt }: View): AreaId[] =>
  units.map(({ hex }, id) => hiddenAt[hidden.indexOf(id)] ?? hex);

export const knownAt = (view: View, area: AreaId): UnitId[] =>
  knownHexes(view).flatMap((hex, id) => (hex === area ? id : []));

export function stacksOf(position: Position<MarchTypes>, picked: readonly UnitId[] = []): Stack[] {
  const { scenario, finalViews } = position;
  const view = finalViews?.[scenario.deployment?.side ?? 'union'] ?? position.view;
  const hexes = knownHexes(view);
  return unique(hexes.filter((hex) => hex !== NOWHERE)).map((area) => {
    const stack = [...hexes.keys()].filter((id) => hexes[id] === area);
    const face = faceOf(scenario, view, stack);
    const selected = stack.some((id) => picked.includes(id));
    const words = stack.map((id) => {
      const { name, arm } = at(scenario.units, id);
      return `${name}, ${SIDE[face.side]} ${arm}, ${stateWords(scenario, view, id)}`;
    });
    return { area, side: face.side, label: words.join('; '), selected, forms: formsOf(face, selected) };
  });
}
