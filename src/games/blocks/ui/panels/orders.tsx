import { sum, unique } from '../../../../engine/lists';
import type { AreaId } from '../../../../engine/map';
import { canMove } from '../../rules/marches';
import { contestedAreas } from '../../rules/state';
import type { View } from '../../rules/view';
import { Button, Chip } from '../../../../ui/common/Button';
import { count } from '../../../../ui/common/words';
import { EventList, latestTurnFirst } from '../../../../ui/game/EventList';
import { Sheet } from '../../../../ui/game/Sheet';
import { UndoButton } from '../../../../ui/game/UndoButton';
import { WideOnly } from '../../../../ui/game/WideOnly';
import { Awaited, CallButton, callPanel } from './calls';
import type { PanelProps, Panel } from '../panel-props';
import { PontoonChip, pontoonPanel } from './pontoons';
import { stackPanel } from './stack';
import { RushChip, rushPanel } from './ventures';

const idleAt = (view: View, area: AreaId) =>
  view.own.filter((block) => block.area === area && canMove(block));

/** The stacks that can still move, the strongest first. */
export function waitingIn(view: View): AreaId[] {
  const strength = (area: AreaId) => sum(idleAt(view, area), ({ sp }) => sp);
  return unique(view.own.filter(canMove).map(({ area }) => area)).sort((a, b) => strength(b) - strength(a));
}

export function ordersPanel(context: PanelProps): Panel {
  const { scenario, names, view, latest, recent, selection, select, act } = context;
  const { area } = selection;
  if (area !== undefined && view.stacks[view.active][area]) return stackPanel(context, area);

  if (selection.confirming === 'call') return callPanel(context);
  if (selection.confirming === 'bridge') return pontoonPanel(context);
  if (selection.confirming === 'rush' && scenario.approachMarch)
    return rushPanel(context, scenario.approachMarch);

  const cap = view.command?.cap ?? 0;
  const end = () => act({ type: 'end-orders' });
  if (selection.confirming === 'end-orders') {
    return {
      sheet: (
        <Sheet
          title={`End with ${cap} CAP unspent?`}
          buttons={
            <>
              <Button onClick={() => select({})}>Keep going</Button>
              <Button tone="primary" onClick={end}>
                Yes, end orders
              </Button>
            </>
          }
        >
          <p class="soft">CAP cannot be saved for a later turn.</p>
        </Sheet>
      ),
    };
  }

  const { aim } = scenario.campaign.sides[view.active];
  const battles = contestedAreas(view.stacks).length;
  return {
    sheet: (
      <Sheet
        title="Your orders"
        aside={
          view.command?.pairOpen
            ? 'Your next paired march is free'
            : battles > 0
              ? `End orders to fight ${count(battles, 'battle')}`
              : waitingIn(view).length > 0
                ? 'Tap a stack to order it'
                : 'Nothing more can move'
        }
        buttons={
          <>
            <UndoButton undo={context.undo} />
            <CallButton context={context} />
            <Button tone="primary" onClick={cap > 0 ? () => select({ confirming: 'end-orders' }) : end}>
              End orders
            </Button>
          </>
        }
      >
        <div>
          {latest.length > 0 ? (
            <EventList lines={latest} />
          ) : (
            <p class="soft">Orders cost CAP, your command points. A shift of one link is free.</p>
          )}
          {latest.length === 0 && <Awaited context={context} />}
          {view.turn === 1 && !view.own.some(({ ordered }) => ordered) && aim && <p class="note">{aim}</p>}
        </div>
        <div class="chips strip" role="group" aria-label="Stacks that can still move">
          <PontoonChip context={context} />
          <RushChip context={context} />
          {waitingIn(view).map((where) => (
            <Chip key={where} onClick={() => select({ area: where })}>
              {names.area(where)} <b>{idleAt(view, where).length}</b>
            </Chip>
          ))}
        </div>
        <WideOnly kind="soft">
          <EventList lines={latestTurnFirst(recent)} />
        </WideOnly>
      </Sheet>
    ),
  };
}
