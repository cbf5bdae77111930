import { at } from '../../../../engine/lists';
import { ownBlock } from '../../rules/view';
import { Button } from '../../../../ui/common/Button';
import { EventList } from '../../../../ui/game/EventList';
import { Sheet } from '../../../../ui/game/Sheet';
import { raidStakes } from '../raid-words';
import { tokenOf } from '../tokens';
import { Tray } from '../Tray';
import { type PanelProps, offered, type Panel } from '../panel-props';

export function raidersPanel(context: PanelProps): Panel {
  const { scenario, names, view, choices, latest, selection, select, act } = context;
  const { block } = at(offered(choices, 'return'), 0);
  const returns = offered(choices, 'return').filter((action) => action.block === block);
  const chosen = returns.find(({ area }) => area === selection.target);
  return {
    scene: {
      marks: returns.map(({ area }) => ({
        area,
        kind: 'move',
        text: area === chosen?.area ? '✓' : '',
        label: 'may return here',
      })),
      named: chosen ? [chosen.area] : [],
    },
    onTap: (area) => select({ target: area ?? undefined }),
    sheet: (
      <Sheet
        tray={<Tray tokens={[tokenOf(scenario, block, ownBlock(view, block)?.sp ?? 0)]} />}
        title="Back from the raid"
        buttons={
          <Button
            tone="primary"
            refusal={!chosen && 'Tap a marked area for the raiders to come back to.'}
            onClick={chosen && (() => act(chosen))}
          >
            {chosen ? `Return at ${names.area(chosen.area)}` : 'Tap a marked area'}
          </Button>
        }
      >
        <EventList lines={latest} />
        <p class="soft">It returns next to your infantry or a garrison. {raidStakes(scenario, block)}</p>
      </Sheet>
    ),
  };
}
