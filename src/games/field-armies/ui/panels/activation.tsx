import { Eye, Split, X } from 'lucide-preact';
import { unique } from '../../../../engine/lists';
import { type AreaId, goalOf, shortestPath } from '../../../../engine/map';
import type { Move } from '../../rules/actions';
import { isDefended } from '../../rules/ground';
import { hungerOf } from '../../rules/outlook';
import { ruleOf } from '../../rules/special/entries';
import { markersOf } from '../../rules/spending';
import { letterOf, type Sleigh, sleighAt, sleighsOf } from '../../rules/state';
import { costOf } from '../../rules/ways';
import { Afterwards } from '../../../../ui/common/Afterwards';
import { Button, Chip } from '../../../../ui/common/Button';
import { capitalised, count, SIDE } from '../../../../ui/common/words';
import { Journal } from '../../../../ui/game/Journal';
import type { Panel } from '../../../../ui/game/panel';
import { Sheet } from '../../../../ui/game/Sheet';
import { UndoButton } from '../../../../ui/game/UndoButton';
import { WideOnly } from '../../../../ui/game/WideOnly';
import type { Mark } from '../../../../ui/map/scene';
import { ArmyHeading, ArmyInside, DetachmentHeading } from '../ArmyBox';
import { Boxes } from '../Boxes';
import { Counters } from '../Counter';
import { type Desk, objectionTo } from '../desk';
import { REFUSALS } from '../refusals';
import { routesOf } from '../routes';
import { SendDialog } from '../SendDialog';
import { SplitDialog } from '../SplitDialog';
import { areaPanel } from './area';
import { RpLeft, sleighName } from './building';
import { CardsAside } from './cards';
import { planPanel, preferred } from './plan';
import { sortiePanel } from './sortie';

export function activationPanel(desk: Desk): Panel {
  const { board, selection, select } = desk;
  const { area } = selection;
  if (area === undefined) return choosingPanel(desk);
  const sleigh = sleighAt(board, area);
  if (sleigh?.side === board.active && sleigh.markers > 0)
    return selection.sortie ? sortiePanel(desk, sleigh, selection.sortie) : armyPanel(desk, sleigh);
  const objection = sleigh?.side === board.active ? REFUSALS['no-marker'] : undefined;
  return {
    ...areaPanel({ ...desk, selection: { area, objection } }, area),
    onTap: (tapped) => select({ area: tapped ?? undefined }),
  };
}

function choosingPanel(desk: Desk): Panel {
  const { board, view, latest, selection, select, act } = desk;
  const side = board.active;
  const marked = sleighsOf(board, side).filter(({ markers }) => markers > 0);
  const { left } = board.accounts[side];
  const boxes = desk.solo ? null : view.own;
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
              {desk.undo && <UndoButton undo={desk.undo} />}
              {!view.own && (
                <Button icon={Eye} onClick={() => desk.openBoxes({ readingBoxes: true })}>
                  My boxes
                </Button>
              )}
              <Button onClick={() => select({ confirming: true })}>Discard all</Button>
              {boxes && <Button onClick={() => act({ type: 'end-consult' })}>Back to the table</Button>}
            </>
          )
        }
      >
        {rolled && <Journal lines={latest} />}
        <p class="soft">Pick an army that has a marker.</p>
        <div class="chips">
          {marked.map(({ id, area }) => (
            <Chip key={id} onClick={() => select({ area })}>
              {sleighName(desk, area)}
            </Chip>
          ))}
        </div>
        {!rolled && <Journal lines={latest} />}
        {boxes && <Boxes desk={desk} own={boxes} />}
        <CardsAside desk={desk} />
      </Sheet>
    ),
  };
}

/** Why a tapped area cannot be reached, by what stops the shortest march to it. */
function whyNot(desk: Desk, { id: army, area: from }: Sleigh, to: AreaId): string {
  const path = shortestPath(desk.scenario.map, from, to);
  const why = objectionTo(desk, { type: 'move', army, way: 'foot', path, detach: desk.selection.detach });
  return `${desk.names.area(to)}: ${why ?? 'The way there lies through neutral Kentucky. March into it first.'}`;
}

/** The cheapest cost of each place that these routes reach. */
function marksOf({ scenario, board }: Desk, routes: readonly Move[]): Mark[] {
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

function armyPanel(desk: Desk, sleigh: Sleigh): Panel {
  const { board, view, selection, select, act } = desk;
  const { area, side, id: army } = sleigh;
  const { detach, target, dialog } = selection;
  const routes = routesOf(desk, army, detach);
  const ways = unique(routes.map((route) => route.way));
  const { way } = selection;
  const shownWay = way ?? ways[0];
  const leadingTo = (goal: AreaId) => routes.filter((route) => goalOf(route) === goal);
  const onTap = (tapped: AreaId | null) => {
    if (tapped === null) select({});
    else if (tapped === area) select({ area, detach, way });
    else if (leadingTo(tapped).length > 0) select({ area, detach, way, target: tapped });
    else if (sleighAt(board, tapped)?.side === side && !detach) select({ area: tapped });
    else select({ area, detach, way, objection: whyNot(desk, sleigh, tapped) });
  };
  if (target !== undefined && leadingTo(target).length > 0) {
    const move = selection.move ?? preferred(desk, leadingTo(target), way);
    return { ...planPanel(desk, sleigh, move, leadingTo(target)), onTap };
  }

  const shown = routes.filter((route) => route.way === shownWay);
  const inPrivate = (wanted: 'split' | 'send') =>
    (view.own ? select : desk.openBoxes)({ area, detach, dialog: wanted });
  const box = view.own?.boxes[army];
  return {
    onTap,
    costs: true,
    // The map asks for it a frame after the sheet has been drawn.
    get scene() {
      return {
        marks: marksOf(desk, shown),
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
              <DetachmentHeading desk={desk} sleigh={sleigh} detach={detach} />
            ) : (
              <ArmyHeading desk={desk} sleigh={sleigh} />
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
            {!detach && ruleOf(desk.scenario, 'cavalry-raids') && (
              <Chip onClick={() => (view.own ? select : desk.openBoxes)({ area, sortie: 'cavalry-raid' })}>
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
            <Afterwards room="13rem">
              <ArmyInside desk={desk} sleigh={sleigh} />
            </Afterwards>
          ) : (
            <WideOnly>
              <ArmyInside desk={desk} sleigh={sleigh} />
            </WideOnly>
          )}
          <CardsAside desk={desk} />
        </Sheet>
        {box && dialog === 'split' && <SplitDialog desk={desk} sleigh={sleigh} box={box} />}
        {box && dialog === 'send' && <SendDialog desk={desk} sleigh={sleigh} box={box} />}
      </>
    ),
  };
}
