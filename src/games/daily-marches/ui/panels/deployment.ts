import { at, toggled } from '../../../../engine/lists';
import { type Panel, sheetPanel } from '../../../../ui/kit/panel-builders';
import type { PanelProps } from '../panel-props';
import { trayOf } from '../Tray';

/** Nothing is stored until it is all ready, so the set-up so far is part of the selection. */
export const draftOf = ({ scenario, selection }: PanelProps) =>
  selection.hexes ?? scenario.deployment?.ready[0]?.hexes ?? [];

export function deploymentPanel(context: PanelProps): Panel {
  const { scenario, view, selection, select } = context;
  const { hidden, unsearched } = view;
  const { picked = [] } = selection;
  const hexes = draftOf(context);
  return sheetPanel(context, {
    scene: {
      marks: unsearched.map((area) => ({
        area,
        kind: 'move',
        text: '',
        label: 'may set up here',
        strength: picked.length > 0 ? 0.7 : 0.2,
      })),
      focus: [...hexes, ...unsearched],
    },
    onTap(hex) {
      const there = hidden.filter((_, nth) => hexes[nth] === hex);
      if (hex === null) select({ hexes });
      else if (!unsearched.includes(hex))
        select({ hexes, picked, objection: 'They must set up in the lit hexes.' });
      else if (picked.length > 0)
        select({ hexes: hexes.map((was, nth) => (picked.includes(at(hidden, nth)) ? hex : was)) });
      else select({ hexes, picked: there, objection: there.length > 0 ? undefined : 'Pick a unit first.' });
    },
    tray: trayOf(context, hidden, (unit) => ({
      chosen: picked.includes(unit),
      onClick: () => select({ hexes, picked: toggled(picked, unit) }),
    })),
    reading: true,
    title: 'Set up in secret',
    hint:
      picked.length > 0
        ? 'Tap a lit hex to put them there.'
        : 'Take a ready plan, or pick units to move them.',
    objection: selection.objection,
    chips: scenario.deployment?.ready.map((plan) => ({
      label: plan.name,
      chosen: plan.hexes.join() === hexes.join(),
      select: { hexes: plan.hexes },
    })),
    strip: true,
    chipsAtFoot: true,
    chipsLabel: 'Ready plans',
    answer: { label: 'Ready', act: { type: 'deploy', hexes } },
  });
}
