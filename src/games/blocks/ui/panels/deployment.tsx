import { Button } from '../../../../ui/common/Button';
import { Sheet } from '../../../../ui/game/Sheet';
import { UndoButton } from '../../../../ui/game/UndoButton';
import { Tray } from '../Tray';
import { type PanelProps, offered, type Panel, tokensOf } from '../panel-props';

export function deploymentPanel(context: PanelProps): Panel {
  const { scenario, view, choices, selection, select, act } = context;
  const areas = scenario.deployment?.areas ?? [];
  const free = view.own.filter(({ id }) => offered(choices, 'deploy', [id]).length > 0);
  const picked = selection.blocks ?? [];
  const moves = offered(choices, 'deploy', picked);
  const toggle = (id: number) =>
    select({ blocks: picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id] });
  const goals = areas.filter((area) => moves.some((move) => move.area === area));
  return {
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
    sheet: (
      <Sheet
        tray={
          <Tray
            tokens={tokensOf(
              context,
              free.map(({ id }) => id),
            )}
            chosen={picked}
            onTap={toggle}
          />
        }
        title="Deploy in secret"
        buttons={
          <>
            <UndoButton undo={context.undo} />
            <Button tone="primary" onClick={() => act({ type: 'end-deployment' })}>
              Ready
            </Button>
          </>
        }
      >
        <p class="soft">
          {picked.length > 0
            ? 'Tap a marked area to put them there.'
            : 'Pick blocks to move them. The enemy will see only how many stand in each area, and which have trenches.'}
        </p>
      </Sheet>
    ),
  };
}
