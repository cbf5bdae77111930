// The steps on which RP are spent before any army moves: redoubts, depots, their upkeep, and markers.
import { type AreaId, distances } from '../../../../engine/map';
import { seasonOf } from '../../rules/calendar';
import { depotBill, depotsOf, networkOf } from '../../rules/depots';
import { hasEffect } from '../../rules/in-force';
import { depotSites, markerCost, redoubtCost, redoubtSites } from '../../rules/spending';
import { type Board, letterOf, sleighAt, sleighsOf } from '../../rules/state';
import { suppliedAreas, supplyReach } from '../../rules/supply';
import { count, listOf, SIDE } from '../../../../ui/common/words';
import { type Panel } from '../../../../ui/kit/panel-builders';
import { objectionTo, type PanelProps } from '../panel-props';
import { askForArea, rpLeft, sleighName } from './common';

const armiesOf = (board: Board) => sleighsOf(board, board.active).map(({ area }) => area);

const passes = (rest: string) =>
  ({
    undo: 'icon',
    buttons: [{ label: 'Pass the rest', note: rest, act: { type: 'pass-rest' } }],
    answer: { label: 'Pass', act: { type: 'pass' } },
  }) as const;

/** Which of the asked side's armies would be out of supply with the depots on that board, if any. */
function hungerWords({ scenario }: PanelProps, board: Board): string {
  const fed = suppliedAreas(scenario, board, board.active);
  const hungry = sleighsOf(board, board.active).flatMap(({ id, area }) =>
    fed.has(area) ? [] : letterOf(id),
  );
  return hungry.length > 0
    ? ` Out of supply: ${hungry.length > 1 ? 'armies' : 'army'} ${listOf(hungry)}.`
    : '';
}

function billWords(context: PanelProps, depots = context.board.depots): string {
  const board = depots === context.board.depots ? context.board : { ...context.board, depots };
  const { linked, cut, rp } = depotBill(context.scenario, board, board.active);
  const supply = hungerWords(context, board) || ' Every army is in supply.';
  return `${count(linked + cut, 'depot')}${cut > 0 ? `, ${cut} cut off,` : ''} will cost ${rp} RP.${supply}`;
}

export function redoubtsPanel(context: PanelProps): Panel {
  const { scenario, board, names } = context;
  const rp = redoubtCost(board, board.active);
  return askForArea(context, {
    title: `${SIDE[board.active]} redoubts`,
    aside: rpLeft(board),
    hint: `${rp > 0 ? '1 RP buys' : 'A card gives'} an army +4 in defence until it leaves.${hungerWords(context, board)}`,
    areas: redoubtSites(scenario, board, board.active),
    action: (area) => ({ type: 'redoubt', area }),
    verb: (area) => `Build at ${names.area(area)}`,
    spending: rp,
    ...passes('no depots either'),
  });
}

export function depotsPanel(context: PanelProps): Panel {
  const { scenario, board, names } = context;
  const side = board.active;
  const away = distances(scenario.map, armiesOf(board));
  const winter = seasonOf(board.turn) === 'winter' ? ' in winter' : '';
  return askForArea(context, {
    title: `${SIDE[side]} depots`,
    aside: rpLeft(board),
    hint: `A depot feeds armies within ${count(supplyReach(board, side), 'area')}${winter}. ${billWords(context)}`,
    areas: depotSites(scenario, board, side).sort((a, b) => (away[a] ?? 0) - (away[b] ?? 0)),
    around: armiesOf(board),
    action: (area) => ({ type: 'depot', area }),
    verb: (area) => `Open at ${names.area(area)}`,
    note: (area) => `With it, ${billWords(context, [...board.depots, area])}`,
    ...passes('keep all my depots'),
  });
}

export function removalPanel(context: PanelProps): Panel {
  const { scenario, board, names } = context;
  const side = board.active;
  const { lines } = networkOf(scenario, board, side);
  const refusal = objectionTo(context, { type: 'pass' });
  const without = (area: AreaId) => board.depots.filter((each) => each !== area);
  return askForArea(context, {
    title: `${SIDE[side]} upkeep`,
    aside: rpLeft(board),
    hint: `${refusal ?? 'Close any depot that you no longer need.'} ${billWords(context)}`,
    areas: depotsOf(board, side),
    around: armiesOf(board),
    action: (area) => ({ type: 'remove-depot', area }),
    nameOf: (area) => `${names.area(area)}${lines.has(area) ? '' : ' (cut off)'}`,
    verb: (area) => `Close ${names.area(area)}`,
    note: (area) => `Without it, ${billWords(context, without(area))}`,
    undo: 'button',
    answer: { label: `Pay ${depotBill(scenario, board, side).rp} RP`, refusal, act: { type: 'pass' } },
  });
}

export function markersPanel(context: PanelProps): Panel {
  const { board, selection } = context;
  const side = board.active;
  const rp = markerCost(board, side);
  const forfeits = board.accounts[side].markers === 0 && hasEffect(board, side, 'lose-marker');
  const nameOf = (area: AreaId) =>
    `${sleighName(context, area)}${' ▸'.repeat(Math.min(sleighAt(board, area)?.markers ?? 0, 5))}`;
  const markers = sleighsOf(board, side).map(({ id, area }) => ({
    area,
    chip: { key: id, label: nameOf(area), act: { type: 'marker', army: id } as const },
  }));
  return askForArea(context, {
    title: `${SIDE[side]} markers`,
    aside: rpLeft(board),
    hint: `${forfeits ? 'By a card, this first marker will be lost. ' : ''}An army needs a marker for each move. The next ${rp > 0 ? 'two cost 1 RP' : 'is paid for'}; keep RP for the moves.`,
    areas: armiesOf(board),
    action: (area) => markers.find((each) => each.area === area)?.chip.act,
    nameOf,
    verb: (area) => `Marker on ${sleighName(context, area)}`,
    spending: rp,
    undo: 'button',
    buttons: [{ label: 'No more markers', act: { type: 'pass' } }],
    // Until an army is tapped on the map, a chip places its marker at once.
    ...(selection.target === undefined && {
      listed: false,
      chips: markers.map(({ chip }) => chip),
      strip: false,
      chipsAtFoot: true,
    }),
  });
}
