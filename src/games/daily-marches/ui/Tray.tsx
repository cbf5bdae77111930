import { at } from '../../../engine/lists';
import type { UnitId } from '../rules/state';
import type { Picking } from '../../../ui/kit/Piece';
import { TileTray } from '../../../ui/kit/TileTray';
import { Counter } from './Counter';
import type { PanelProps } from './panel-props';
import { faceOf } from './stacks';
import { stateWords } from './unit-words';

/** `note` goes under the name, in red if it is `grave`. */
type Detail = Picking & { note?: string; grave?: boolean };

export function trayOf(
  { scenario, view }: PanelProps,
  units: readonly UnitId[],
  detailOf?: (unit: UnitId) => Detail,
) {
  const tiles = units.map((unit) => {
    const { note, grave, ...picking } = detailOf?.(unit) ?? {};
    const { name } = at(scenario.units, unit);
    return {
      ...picking,
      picture: <Counter face={faceOf(scenario, view, [unit])} selected={picking.chosen} />,
      caption: (
        <span class="unit-caption">
          {name}
          {note && <i class={grave ? 'attack-ink' : 'soft'}>{note}</i>}
        </span>
      ),
      label: `${name}, ${stateWords(scenario, view, unit)}${note ? `: ${note}` : ''}`,
    };
  });
  return <TileTray tiles={tiles} />;
}
