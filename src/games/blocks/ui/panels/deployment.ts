import { toggled } from '../../../../engine/lists';
import { type Panel, sheetPanel } from '../../../../ui/kit/panel-builders';
import { offered, type PanelProps } from '../panel-props';
import { trayOf } from '../Tray';

/** A tap on a marked area moves the picked blocks at once, since all of it can be undone. */
export function deploymentPanel(context: PanelProps): Panel {
  const { scenario, view, choices, selection, select, act } = context;
  const areas = scenario.deployment?.areas ?? [];
  const free = view.own.filter(({ id }) => offered(choices, 'deploy', [id]).length > 0);
  const ids = free.map(({ id }) => id);
  const chosen = selection.blocks ?? [];
  const moves = offered(choices, 'deploy', chosen);
  const goals = areas.filter((area) => moves.some((move) => move.area === area));
  return sheetPanel(context, {
    scene: {
      focus: areas,
      named: areas,
      marks: goals.map((area) => ({ area, kind: 'move', text: '', label: 'may deploy here' })),
    },
    onTap: (area) => {
      if (area !== null && goals.includes(area)) return act(...moves.filter((move) => move.area === area));
      const here = free.filter((block) => block.area === area).map(({ id }) => id);
      select(here.length > 0 ? { blocks: here } : { area: area ?? undefined });
    },
    tray: trayOf(context, ids, { chosen, onTap: (id) => select({ blocks: toggled(chosen, id) }) }),
    title: 'Deploy in secret',
    hint:
      chosen.length > 0
        ? 'Tap a marked area to put them there.'
        : 'Pick blocks to move them. The enemy will see only how many stand in each area, and which have trenches.',
    undo: 'always',
    answer: { label: 'Ready', act: { type: 'end-deployment' } },
  });
}
