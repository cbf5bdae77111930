import type { AreaId } from '../../../../engine/map';
import { enemyOf } from '../../../../engine/side';
import type { Action } from '../../rules/actions';
import { fortAt } from '../../rules/units';
import { capitalised, NATION, SIDE } from '../../../../ui/common/words';
import { type Panel, present, sheetPanel } from '../../../../ui/kit/panel-builders';
import type { PanelSpec } from '../../../../ui/kit/sheet-panel';
import { groundOfHex, titleOf } from '../../../../ui/map/hex/words';
import { UnitList } from '../Forces';
import type { PanelProps, Selection } from '../panel-props';
import { groundOf } from '../scene';
import { knownAt } from '../stacks';

/** What stands in a hex and, on request or if that is all there is to tell, its ground and worth. */
export function hexPanel(
  context: PanelProps,
  hex: AreaId,
  spec: Partial<PanelSpec<Action, Selection>> = {},
  back: Selection = {},
): Panel {
  const { scenario, view, selection } = context;
  const { map, hexes, forts, scoring, campaign } = scenario;
  const ground = groundOf(context);
  const bare = { ...ground, stacks: [], marks: [], arrows: [], hatched: [], named: [], focus: [] };
  const [kind, ...ways] = groundOfHex(hexes, bare, hex);
  const [holder, fort] = [ground.control[hex], fortAt(scenario, view, hex)];
  const worth = scoring
    .filter(({ goal }) => goal?.hexes.includes(hex))
    .map(({ label, vp, full = vp }) => {
      const gainer = vp > 0 ? campaign.victory.side : enemyOf(campaign.victory.side);
      return `${label}: ${Math.abs(full)} VP to the ${NATION[gainer]}.`;
    });
  const units = knownAt(view, hex);
  const about = selection.about ?? (units.length === 0 && !selection.objection && !spec.notes);
  const facts = present([
    forts &&
      fort &&
      (fort === 'fort'
        ? `A ${SIDE[forts.side]} fort, with strength ${forts.strength} and ${forts.guns} guns of its own. The enemy must take it to enter, and cannot flank it.`
        : `A redoubt. ${SIDE[forts.side]} defenders count half as much again, and are harder to flank.`),
    view.hiddenAt.length === 0 && view.unsearched.includes(hex) && 'Hidden units could be here.',
    ...(about ? [...worth, ways.length > 0 && `${ways.join('. ')}.`] : []),
  ]);
  return sheetPanel(context, {
    scene: { named: [hex], focus: [hex], marks: [{ area: hex, kind: 'step', text: '', label: 'chosen' }] },
    title: titleOf(map, hexes, hex),
    aside: capitalised(present([kind, holder && `held by the ${NATION[holder]}`]).join(' · ')),
    objection: selection.objection,
    pieces: <UnitList {...{ scenario, view, units }} />,
    more: facts.map((fact) => <p class="note">{fact}</p>),
    buttons: [
      { label: spec.answer ? 'Back' : 'Close', select: back },
      !about && worth.length + ways.length > 0 && { label: 'Ground', select: { ...selection, about: true } },
    ],
    ...spec,
  });
}
