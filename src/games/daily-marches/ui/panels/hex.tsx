import { at } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import { enemyOf } from '../../../../engine/side';
import { fortAt } from '../../rules/units';
import { capitalised, NATION, SIDE } from '../../../../ui/common/words';
import { type ControlOf, type Panel, present, sheetPanel } from '../../../../ui/kit/panel-builders';
import { groundOfHex, titleOf } from '../../../../ui/map/hex/words';
import { UnitList } from '../Forces';
import type { PanelProps } from '../panel-props';
import { groundOf } from '../scene';
import { knownAt } from '../stacks';

/** All that the viewer knows of a hex. */
export function hexPanel(context: PanelProps, hex: AreaId, chips: ControlOf<PanelProps>[] = []): Panel {
  const { scenario, view, selection } = context;
  const { map, hexes, forts, scoring, campaign } = scenario;
  const ground = groundOf(context);
  const bare = { ...ground, stacks: [], marks: [], arrows: [], hatched: [], named: [], focus: [] };
  const [kind, ...ways] = groundOfHex(hexes, bare, hex);
  const [holder, fort] = [ground.control[hex], fortAt(scenario, view, hex)];
  const worth = scoring
    .filter(({ goal }) => goal?.hexes.includes(hex))
    .map(({ label, vp }) => {
      const gainer = vp > 0 ? campaign.victory.side : enemyOf(campaign.victory.side);
      return `${label}: ${Math.abs(vp)} VP to the ${NATION[gainer]}.`;
    });
  const facts = present([
    forts &&
      fort &&
      (fort === 'fort'
        ? `A ${SIDE[forts.side]} fort, with strength ${forts.strength} and ${forts.guns} guns of its own. The enemy must take it to enter, and cannot flank it.`
        : `A redoubt. ${SIDE[forts.side]} defenders count half as much again, and are harder to flank.`),
    view.hiddenAt.length === 0 && view.unsearched.includes(hex) && 'Hidden units could be here.',
    ...worth,
    ways.length > 0 && `${ways.join('. ')}.`,
  ]);
  return sheetPanel(context, {
    scene: { named: [hex], focus: [hex], marks: [{ area: hex, kind: 'step', text: '', label: 'chosen' }] },
    title: titleOf(map, hexes, hex),
    aside: capitalised(
      present([kind ?? at(hexes.ground, hex), holder && `held by the ${NATION[holder]}`]).join(' · '),
    ),
    objection: selection.objection,
    chips,
    more: (
      <>
        <UnitList scenario={scenario} view={view} units={knownAt(view, hex)} />
        <ul class="note">
          {facts.map((fact) => (
            <li>{fact}</li>
          ))}
        </ul>
      </>
    ),
    buttons: [{ label: 'Close', select: { ...selection, area: undefined, objection: undefined } }],
  });
}
