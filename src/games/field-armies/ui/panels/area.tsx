import { at } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import { SIDES } from '../../../../engine/side';
import { depotsOf, networkOf } from '../../rules/depots';
import { homeOf, isFortification } from '../../rules/scenario';
import { cityValue } from '../../rules/special/points';
import { isWrecked, sleighAt } from '../../rules/state';
import { Button } from '../../../../ui/common/Button';
import { capitalised, NATION, SIDE } from '../../../../ui/common/words';
import type { Panel } from '../../../../ui/game/panel';
import { Sheet } from '../../../../ui/game/Sheet';
import { ArmyHeading, ArmyInside } from '../ArmyBox';
import type { PanelProps } from '../panel-props';
import { unitName } from '../names';

export function factsOf({ scenario, board }: PanelProps, area: AreaId): string {
  const holder = board.control[area];
  const home = homeOf(scenario, board, area);
  const vp = cityValue(scenario, board, area);
  const garrison = board.garrisons[area] ?? null;
  const depot = holder && depotsOf(board, holder).includes(area);
  const facts = [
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
  ];
  return capitalised(facts.filter(Boolean).join(' · '));
}

/** All that the viewer knows of an area where he has nothing to order. */
export function areaPanel(context: PanelProps, area: AreaId): Panel {
  const { names, board, selection, select } = context;
  const sleigh = sleighAt(board, area);
  const holder = board.control[area];
  return {
    scene: { named: [area], focus: [area] },
    sheet: (
      <Sheet
        title={names.area(area)}
        heading={sleigh && <ArmyHeading context={context} sleigh={sleigh} />}
        aside={holder ? `Held by the ${NATION[holder]}` : 'Neutral'}
        buttons={
          <Button onClick={() => select({ ...selection, area: undefined, objection: undefined })}>
            Close
          </Button>
        }
      >
        {selection.objection && (
          <p class="attack-ink" role="status">
            {selection.objection}
          </p>
        )}
        <p>{factsOf(context, area)}</p>
        {sleigh && <ArmyInside context={context} sleigh={sleigh} />}
      </Sheet>
    ),
  };
}
