import { at } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import { SIDES } from '../../../../engine/side';
import { depotsOf, networkOf } from '../../rules/depots';
import { homeOf, isFortification } from '../../rules/scenario';
import { cityValue } from '../../rules/special/points';
import { isWrecked, sleighAt } from '../../rules/state';
import { SIDE } from '../../../../ui/common/words';
import { areaFactsPanel, type Panel } from '../../../../ui/kit/panel-builders';
import { ArmyHeading, ArmyInside } from '../ArmyBox';
import type { PanelProps } from '../panel-props';
import { unitName } from '../names';
import { reachOfArmy } from '../risks';

export function areaPanel(context: PanelProps, area: AreaId): Panel {
  const { scenario, board } = context;
  const sleigh = sleighAt(board, area);
  const holder = board.control[area];
  const home = homeOf(scenario, board, area);
  const vp = cityValue(scenario, board, area);
  const garrison = board.garrisons[area] ?? null;
  const depot = holder && depotsOf(board, holder).includes(area);
  return areaFactsPanel(context, {
    area,
    holder,
    heading: sleigh && <ArmyHeading context={context} sleigh={sleigh} />,
    facts: [
      vp !== undefined && `a ${home ? SIDE[home] : 'neutral'} city${vp > 0 ? ` worth ${vp} VP` : ''}`,
      home && scenario.sides[home].sources.includes(area) && 'a supply source',
      isFortification(scenario, area) && 'a fortification',
      at(scenario.map.areas, area).port && 'a port',
      at(scenario.map.reaches, area).length > 0 && 'a river landing',
      depot && (networkOf(scenario, board, holder).lines.has(area) ? 'a depot' : 'a depot, cut off'),
      isWrecked(board, area) && 'raided: no trains and no depot',
      ...SIDES.map((side) => {
        const flotilla = board.flotillas?.[side];
        return flotilla?.area === area && `${SIDE[side]} gunboats of strength ${flotilla.strength}`;
      }),
      garrison !== null && `a garrison of ${unitName(garrison)}`,
    ],
    reach: sleigh && reachOfArmy(scenario, context.view, sleigh),
    more: sleigh && <ArmyInside context={context} sleigh={sleigh} />,
  });
}
