import { unique } from '../../../../engine/lists';
import { ownBlock } from '../../rules/view';
import { Button } from '../../../../ui/common/Button';
import { EventList } from '../../../../ui/game/EventList';
import { Sheet } from '../../../../ui/game/Sheet';
import { UndoButton } from '../../../../ui/game/UndoButton';
import { Tray } from '../Tray';
import { type PanelProps, offered, type Panel, tokensOf } from '../panel-props';

export function draftsPanel(context: PanelProps): Panel {
  const { names, view, choices, latest, selection, select, act } = context;
  const drafts = offered(choices, 'draft');
  const [garrison] = selection.blocks ?? [];
  const areaOf = (id: number) => ownBlock(view, id)?.area ?? 0;
  const left = <b>{view.command?.drafts} SP left</b>;

  if (garrison !== undefined) {
    const takers = tokensOf(
      context,
      drafts.map(({ block }) => block),
    );
    return {
      scene: { named: [areaOf(garrison)] },
      sheet: (
        <Sheet
          tray={<Tray tokens={takers} onTap={(block) => act({ type: 'draft', garrison, block })} />}
          title={`From ${names.area(areaOf(garrison))}`}
          aside={left}
          buttons={<Button onClick={() => select({})}>Cancel</Button>}
        >
          <p class="soft">Tap the infantry that gets 1 SP from the {names.block(garrison)}.</p>
        </Sheet>
      ),
    };
  }

  const givers = tokensOf(context, unique(drafts.map((draft) => draft.garrison)));
  return {
    sheet: (
      <Sheet
        tray={
          givers.length > 0 && (
            <Tray
              tokens={givers}
              caption={(id) => names.area(areaOf(id))}
              onTap={(id) => select({ blocks: [id] })}
            />
          )
        }
        title="Garrison drafts"
        aside={left}
        buttons={
          <>
            <UndoButton undo={context.undo} />
            <Button tone="primary" onClick={() => act({ type: 'end-drafts' })}>
              On to orders
            </Button>
          </>
        }
      >
        {latest.length > 0 ? (
          <EventList lines={latest} />
        ) : (
          <p class="soft">You may strip your garrisons to fill the infantry. Tap one to draw 1 SP from it.</p>
        )}
      </Sheet>
    ),
  };
}
