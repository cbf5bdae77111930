import { Undo2 } from 'lucide-preact';
import { type AreaId, distances } from '../../../../engine/map';
import { seasonOf } from '../../rules/calendar';
import { raidTargets, sackTargets } from '../../rules/cards';
import { depotBill, depotsOf, networkOf } from '../../rules/depots';
import { suffers } from '../../rules/in-force';
import { depotSites, markerCost, redoubtCost, redoubtSites } from '../../rules/spending';
import { type Board, letterOf, sleighAt, sleighOf, sleighsOf } from '../../rules/state';
import { suppliedAreas, supplyReach } from '../../rules/supply';
import { Button, Chip, IconButton } from '../../../../ui/common/Button';
import { count, listOf, NATION, SIDE } from '../../../../ui/common/words';
import { EventList } from '../../../../ui/game/EventList';
import type { Panel } from '../../../../ui/game/panel';
import { Sheet } from '../../../../ui/game/Sheet';
import { UndoButton } from '../../../../ui/game/UndoButton';
import { type PanelProps, objectionTo } from '../panel-props';
import { CardsAside } from './cards';
import { sitePanel } from './site';

export function sleighName({ board, names }: PanelProps, area: AreaId): string {
  const sleigh = sleighAt(board, area);
  return sleigh ? `${letterOf(sleigh.id)} · ${names.commander(sleigh.commander)}` : names.area(area);
}

export const RpLeft = ({ board }: { board: Board }) => (
  <>
    <b>{board.accounts[board.active].left} RP</b> left
  </>
);

const armiesOf = (board: Board) => sleighsOf(board, board.active).map(({ area }) => area);

function Passes({ context: { act, undo }, rest }: { context: PanelProps; rest: string }) {
  return (
    <>
      {undo && <IconButton icon={Undo2} label="Undo" onClick={undo} />}
      <Button note={rest} onClick={() => act({ type: 'pass-rest' })}>
        Pass the rest
      </Button>
      <Button tone="primary" onClick={() => act({ type: 'pass' })}>
        Pass
      </Button>
    </>
  );
}

/** The asked side's armies that would be out of supply with the depots on that board. */
function hungryOn({ scenario }: PanelProps, board: Board): string[] {
  const fed = suppliedAreas(scenario, board, board.active);
  return sleighsOf(board, board.active).flatMap(({ id, area }) => (fed.has(area) ? [] : letterOf(id)));
}

function supplyWords(context: PanelProps, board: Board): string {
  const hungry = hungryOn(context, board);
  if (hungry.length === 0) return 'Every army is in supply.';
  return `Out of supply: ${hungry.length > 1 ? 'armies' : 'army'} ${listOf(hungry)}.`;
}

function billWords(context: PanelProps, board: Board): string {
  const { linked, cut, rp } = depotBill(context.scenario, board, board.active);
  return `${count(linked + cut, 'depot')}${cut > 0 ? `, ${cut} cut off,` : ''} will cost ${rp} RP. ${supplyWords(context, board)}`;
}

export function redoubtsPanel(context: PanelProps): Panel {
  const { scenario, board, names } = context;
  const side = board.active;
  const rp = redoubtCost(board, side);
  const starving = hungryOn(context, board).length > 0 ? ` ${supplyWords(context, board)}` : '';
  return sitePanel(context, {
    title: `${SIDE[side]} redoubts`,
    aside: <RpLeft board={board} />,
    hint: `${rp > 0 ? '1 RP buys' : 'A card gives'} an army +4 in defence until it leaves.${starving}`,
    sites: redoubtSites(scenario, board, side),
    action: (area) => ({ type: 'redoubt', area }),
    verb: (area) => `Build at ${names.area(area)}`,
    spending: rp,
    buttons: <Passes context={context} rest="no depots either" />,
  });
}

export function depotsPanel(context: PanelProps): Panel {
  const { scenario, board, names } = context;
  const side = board.active;
  const away = distances(scenario.map, armiesOf(board));
  const winter = seasonOf(board.turn) === 'winter' ? ' in winter' : '';
  return sitePanel(context, {
    title: `${SIDE[side]} depots`,
    aside: <RpLeft board={board} />,
    hint: `A depot feeds armies within ${count(supplyReach(board, side), 'area')}${winter}. ${billWords(context, board)}`,
    sites: depotSites(scenario, board, side).sort((a, b) => (away[a] ?? 0) - (away[b] ?? 0)),
    around: armiesOf(board),
    action: (area) => ({ type: 'depot', area }),
    verb: (area) => `Open at ${names.area(area)}`,
    note: (area) => `With it, ${billWords(context, { ...board, depots: [...board.depots, area] })}`,
    buttons: <Passes context={context} rest="keep all my depots" />,
  });
}

export function removalPanel(context: PanelProps): Panel {
  const { scenario, board, names, act } = context;
  const side = board.active;
  const { lines } = networkOf(scenario, board, side);
  const objection = objectionTo(context, { type: 'pass' });
  return sitePanel(context, {
    title: `${SIDE[side]} upkeep`,
    aside: <RpLeft board={board} />,
    hint: `${objection ?? 'Close any depot that you no longer need.'} ${billWords(context, board)}`,
    sites: depotsOf(board, side),
    around: armiesOf(board),
    action: (area) => ({ type: 'remove-depot', area }),
    nameOf: (area) => `${names.area(area)}${lines.has(area) ? '' : ' (cut off)'}`,
    verb: (area) => `Close ${names.area(area)}`,
    note: (area) =>
      `Without it, ${billWords(context, { ...board, depots: board.depots.filter((each) => each !== area) })}`,
    buttons: (
      <>
        {context.undo && <UndoButton undo={context.undo} />}
        <Button tone="primary" refusal={objection} onClick={() => act({ type: 'pass' })}>
          Pay {depotBill(scenario, board, side).rp} RP
        </Button>
      </>
    ),
  });
}

export function markersPanel(context: PanelProps): Panel {
  const { board, latest, selection, act } = context;
  const side = board.active;
  const rp = markerCost(board, side);
  const forfeits = board.accounts[side].markers === 0 && suffers(board, side, 'lose-marker');
  const title = `${SIDE[side]} markers`;
  const aside = <RpLeft board={board} />;
  const hint = `${forfeits ? 'By a card, this first marker will be lost. ' : ''}An army needs a marker for each move. The next ${rp > 0 ? 'two cost 1 RP' : 'is paid for'}; keep RP for the moves.`;
  const nameOf = (area: AreaId) =>
    `${sleighName(context, area)}${' ▸'.repeat(Math.min(sleighAt(board, area)?.markers ?? 0, 5))}`;
  const panel = sitePanel(context, {
    title,
    aside,
    hint,
    sites: armiesOf(board),
    action: (area) => {
      const sleigh = sleighAt(board, area);
      return sleigh?.side === side ? { type: 'marker', army: sleigh.id } : null;
    },
    nameOf,
    verb: (area) => `Marker on ${sleighName(context, area)}`,
    spending: rp,
  });
  if (selection.target !== undefined) return panel;

  // A chip places a marker at once. At the sheet's foot it stays under the finger, however much news there is.
  const chips = (
    <div class="chips" key={side}>
      {sleighsOf(board, side).map(({ id, area }) => (
        <Chip key={id} onClick={() => act({ type: 'marker', army: id })}>
          {nameOf(area)}
        </Chip>
      ))}
    </div>
  );
  const buttons = (
    <>
      {context.undo && <UndoButton undo={context.undo} />}
      <Button onClick={() => act({ type: 'pass' })}>No more markers</Button>
    </>
  );
  return {
    ...panel,
    sheet: (
      <Sheet title={title} aside={aside} footer={chips} buttons={buttons}>
        <p class="soft">{hint}</p>
        <EventList lines={latest} />
        <CardsAside context={context} />
      </Sheet>
    ),
  };
}

export function raidPanel(context: PanelProps): Panel {
  const { scenario, board, names } = context;
  return sitePanel(context, {
    title: `The ${NATION[board.active]} raids`,
    hint: 'Pick an enemy depot to burn. None can stand there this turn.',
    sites: raidTargets(scenario, board),
    action: (area) => (raidTargets(scenario, board).includes(area) ? { type: 'raid', area } : null),
    verb: (area) => `Burn ${names.area(area)}`,
  });
}

export function sackPanel(context: PanelProps): Panel {
  const { scenario, board } = context;
  const targets = sackTargets(scenario, board).map((army) => sleighOf(board, army));
  return sitePanel(context, {
    title: `The ${NATION[board.active]} picks`,
    hint: 'By a card, one of the enemy’s senior army commanders is sacked for good.',
    sites: targets.map(({ area }) => area),
    action: (area) => {
      const target = targets.find((each) => each.area === area);
      return target ? { type: 'sack', army: target.id } : null;
    },
    nameOf: (area) => sleighName(context, area),
    verb: (area) =>
      `Sack ${context.names.commanders(targets.filter((each) => each.area === area).map(({ commander }) => commander))}`,
  });
}
