import { Eye, Split, X } from 'lucide-preact';
import { unique } from '../../../../engine/lists';
import { type AreaId, goalOf, shortestPath } from '../../../../engine/map';
import type { Move } from '../../rules/actions';
import { isDefended } from '../../rules/ground';
import { hungerOf } from '../../rules/outlook';
import { ruleOf } from '../../rules/special';
import { markersOf } from '../../rules/spending';
import { letterOf, type Sleigh, sleighAt, sleighsOf } from '../../rules/state';
import { costOf } from '../../rules/ways';
import { NextFrame } from '../../../../ui/common/NextFrame';
import { Button, Chip } from '../../../../ui/common/Button';
import { capitalised, count, SIDE } from '../../../../ui/common/words';
import { EventList } from '../../../../ui/game/EventList';
import type { Panel } from '../../../../ui/game/panel';
import { Sheet } from '../../../../ui/game/Sheet';
import { UndoButton } from '../../../../ui/game/UndoButton';
import { WideOnly } from '../../../../ui/game/WideOnly';
import type { Mark } from '../../../../ui/map/scene';
import { ArmyHeading, ArmyInside, DetachmentHeading } from '../ArmyBox';
import { Boxes } from '../Boxes';
import { Counters } from '../Counter';
import { type PanelProps, objectionTo } from '../panel-props';
import { REFUSALS } from '../refusals';
import { routesOf } from '../route-cache';
import { SendDialog } from '../SendDialog';
import { SplitDialog } from '../SplitDialog';
import { areaPanel } from './area';
import { RpLeft, sleighName } from './building';
import { CardsAside } from './cards';
import { planPanel, preferred } from './plan';
import { sortiePanel } from './sortie';

export function activationPanel(context: PanelProps): Panel {
  const { board, selection, select } = context;
  const { area } = selection;
  if (area === undefined) return choosingPanel(context);
  const sleigh = sleighAt(board, area);
  if (sleigh?.side === board.active && sleigh.markers > 0)
    return selection.sortie ? sortiePanel(context, sleigh, selection.sortie) : armyPanel(context, sleigh);
  const objection = sleigh?.side === board.active ? REFUSALS['no-marker'] : undefined;
  return {
    ...areaPanel({ ...context, selection: { area, objection } }, area),
    onTap: (tapped) => select({ area: tapped ?? undefined }),
  };
}

function choosingPanel(context: PanelProps): Panel {
  const { board, view, latest, selection, select, act } = context;
  const side = board.active;
  const marked = sleighsOf(board, side).filter(({ markers }) => markers > 0);
  const { left } = board.accounts[side];
  const boxes = context.solo ? null : view.own;
  // Below the chips, a roll could be out of sight.
  const rolled = latest.some(({ faces }) => faces?.length);
  return {
    reading: selection.readingBoxes,
    scene: { focus: marked.map(({ area }) => area) },
    sheet: (
      <Sheet
        title={`${SIDE[side]} to move`}
        aside={<RpLeft board={board} />}
        buttons={
          selection.confirming ? (
            <>
              <Button onClick={() => select({})}>Keep them</Button>
              <Button
                tone="primary"
                note={`${left} RP go unspent`}
                onClick={() => act({ type: 'discard-all' })}
              >
                Discard {count(markersOf(board, side), 'marker')}
              </Button>
            </>
          ) : (
            <>
              {context.undo && <UndoButton undo={context.undo} />}
              {!view.own && (
                <Button icon={Eye} onClick={() => context.openBoxes({ readingBoxes: true })}>
                  My boxes
                </Button>
              )}
              <Button onClick={() => select({ confirming: true })}>Discard all</Button>
              {boxes && <Button onClick={() => act({ type: 'end-consult' })}>Back to the table</Button>}
            </>
          )
        }
      >
        {rolled && <EventList lines={latest} />}
        <p class="soft">Pick an army that has a marker.</p>
        <div class="chips">
          {marked.map(({ id, area }) => (
            <Chip key={id} onClick={() => select({ area })}>
              {sleighName(context, area)}
            </Chip>
          ))}
        </div>
        {!rolled && <EventList lines={latest} />}
        {boxes && <Boxes context={context} own={boxes} />}
        <CardsAside context={context} />
      </Sheet>
    ),
  };
}

/** Why a tapped area cannot be reached, by what stops the shortest march to it. */
function whyNot(context: PanelProps, { id: army, area: from }: Sleigh, to: AreaId): string {
  const path = shortestPath(context.scenario.map, from, to);
  const why = objectionTo(context, {
    type: 'move',
    army,
    way: 'foot',
    path,
    detach: context.selection.detach,
  });
  return `${context.names.area(to)}: ${why ?? 'The way there lies through neutral Kentucky. March into it first.'}`;
}

/** The cheapest cost of each place that these routes reach. */
function marksOf({ scenario, board }: PanelProps, routes: readonly Move[]): Mark[] {
  const side = board.active;
  const hunger = hungerOf(scenario, board, side);
  const cost = (route: Move) => costOf(scenario, board, side, route.way, route.path);
  return unique(routes.map(goalOf)).map((goal) => {
    const rp = Math.min(...routes.filter((route) => goalOf(route) === goal).map(cost));
    const [attack, warn] = [isDefended(board, side, goal), !!hunger(goal)];
    const label = `${attack ? 'attack' : 'move here'} for ${rp} RP${warn ? ', out of supply' : ''}`;
    return { area: goal, kind: attack ? 'attack' : 'move', text: String(rp), label, warn };
  });
}

function armyPanel(context: PanelProps, sleigh: Sleigh): Panel {
  const { board, view, selection, select, act } = context;
  const { area, side, id: army } = sleigh;
  const { detach, target, dialog } = selection;
  const routes = routesOf(context, army, detach);
  const ways = unique(routes.map((route) => route.way));
  const { way } = selection;
  const shownWay = way ?? ways[0];
  const leadingTo = (goal: AreaId) => routes.filter((route) => goalOf(route) === goal);
  const onTap = (tapped: AreaId | null) => {
    if (tapped === null) select({});
    else if (tapped === area) select({ area, detach, way });
    else if (leadingTo(tapped).length > 0) select({ area, detach, way, target: tapped });
    else if (sleighAt(board, tapped)?.side === side && !detach) select({ area: tapped });
    else select({ area, detach, way, objection: whyNot(context, sleigh, tapped) });
  };
  if (target !== undefined && leadingTo(target).length > 0) {
    const move = selection.move ?? preferred(context, leadingTo(target), way);
    return { ...planPanel(context, sleigh, move, leadingTo(target)), onTap };
  }

  const shown = routes.filter((route) => route.way === shownWay);
  const inPrivate = (wanted: 'split' | 'send') =>
    (view.own ? select : context.openBoxes)({ area, detach, dialog: wanted });
  const box = view.own?.boxes[army];
  return {
    onTap,
    costs: true,
    // The map asks for it a frame after the sheet has been drawn.
    get scene() {
      return {
        marks: marksOf(context, shown),
        named: [area],
        focus: [area, ...shown.filter(({ path }) => path.length <= 2 || shownWay === 'sea').map(goalOf)],
      };
    },
    sheet: (
      <>
        <Sheet
          title={`Army ${letterOf(army)}`}
          heading={
            detach ? (
              <DetachmentHeading context={context} sleigh={sleigh} detach={detach} />
            ) : (
              <ArmyHeading context={context} sleigh={sleigh} />
            )
          }
          buttons={
            <>
              <Button onClick={() => select(detach ? { area } : {})}>Back</Button>
              {!detach && (
                <Button icon={X} onClick={() => act({ type: 'discard', army })}>
                  Discard
                </Button>
              )}
              <Button icon={Split} onClick={() => inPrivate('split')}>
                {detach ? 'Change the split' : 'Split'}
              </Button>
            </>
          }
        >
          <p class={selection.objection ? 'attack-ink' : 'soft'} role="status">
            {selection.objection ??
              (routes.length === 0 ? 'It has no move that it can pay for.' : 'Tap where it should go.')}
          </p>
          <div class="chips">
            {ways.map((each) => (
              <Chip key={each} chosen={each === shownWay} onClick={() => select({ area, detach, way: each })}>
                {capitalised(each)}
              </Chip>
            ))}

            {!detach && <Chip onClick={() => inPrivate('send')}>Send commander</Chip>}
            {!detach && ruleOf(context.scenario, 'cavalry-raids') && (
              <Chip onClick={() => (view.own ? select : context.openBoxes)({ area, sortie: 'cavalry-raid' })}>
                Cavalry raid
              </Chip>
            )}
            {!detach && board.flotillas?.[side] && (
              <Chip onClick={() => select({ area, sortie: 'steam' })}>Gunboats</Chip>
            )}
          </div>
          {detach ? (
            <Counters side={side} units={detach.units} />
          ) : box ? (
            <NextFrame room="13rem">
              <ArmyInside context={context} sleigh={sleigh} />
            </NextFrame>
          ) : (
            <WideOnly>
              <ArmyInside context={context} sleigh={sleigh} />
            </WideOnly>
          )}
          <CardsAside context={context} />
        </Sheet>
        {box && dialog === 'split' && <SplitDialog context={context} sleigh={sleigh} box={box} />}
        {box && dialog === 'send' && <SendDialog context={context} sleigh={sleigh} box={box} />}
      </>
    ),
  };
}
