// The steps on which RP are spent before any army moves: redoubts, depots, their upkeep, and markers.
import { without } from '../../../../engine/lists';
import { type AreaId, distances } from '../../../../engine/map';
import { seasonOf } from '../../rules/calendar';
import { armiesFedFrom, hungryArmies, reliefsOf, withDepot } from '../../rules/depot-effects';
import { depotBill, depotsOf, networkOf } from '../../rules/depots';
import { hasEffect } from '../../rules/in-force';
import { depotSites, markerCost, markersForAll, redoubtCost, redoubtSites } from '../../rules/spending';
import { type Board, sleighAt, sleighsOf } from '../../rules/state';
import { supplyReach } from '../../rules/supply';
import { count, SIDE } from '../../../../ui/common/words';
import { type Panel } from '../../../../ui/kit/panel-builders';
import { objectionTo, type PanelProps } from '../panel-props';
import { armiesName } from '../risks';
import { askForArea, rpLeft, sleighName } from './common';

const armiesOf = (board: Board) => sleighsOf(board, board.active).map(({ area }) => area);

const passes = (rest: string) =>
  ({
    undo: 'icon',
    buttons: [
      { label: 'Pass the rest', note: rest, act: { type: 'pass-rest' }, warnsOf: { type: 'pass-rest' } },
    ],
    answer: { label: 'Pass', act: { type: 'pass' } },
  }) as const;

function billWords({ scenario }: PanelProps, board: Board): string {
  const { linked, cut, rp } = depotBill(scenario, board, board.active);
  return `${count(linked + cut, 'depot')}${cut > 0 ? `, ${cut} cut off,` : ''} will cost ${rp} RP.`;
}

/** An army that a new depot could feed has a warning of its own. */
function hungerWords({ scenario, board }: PanelProps): string {
  const hungry = hungryArmies(scenario, board);
  if (hungry.length === 0) return 'Every army is in supply.';
  const helped = board.step === 'removal' ? [] : reliefsOf(scenario, board).map(({ army }) => army);
  const lost = without(hungry, helped);
  return lost.length > 0 ? `Out of supply: ${armiesName(lost)}.` : '';
}

function newDepotWords(context: PanelProps, area: AreaId): string {
  const { scenario, board } = context;
  const fed = armiesFedFrom(scenario, board, area);
  const saved = hungryArmies(scenario, board).filter((army) => fed.includes(army));
  const also = fed.length > saved.length ? `, and also feed ${armiesName(without(fed, saved))}` : '';
  const feeds =
    saved.length > 0
      ? `It would bring ${armiesName(saved)} back into supply${also}.`
      : fed.length > 0
        ? `It would feed ${armiesName(fed)}, already in supply.`
        : 'No army is near enough for it to feed yet.';
  return `${feeds} With it, ${billWords(context, withDepot(board, area))}`;
}

function removalWords(context: PanelProps, area: AreaId): string {
  const { scenario, board } = context;
  const after = { ...board, depots: without(board.depots, [area]) };
  const starved = without(hungryArmies(scenario, after), hungryArmies(scenario, board));
  const effect =
    starved.length > 0
      ? `Closing it would leave ${armiesName(starved)} out of supply.`
      : 'No army depends on it.';
  return `${effect} Without it, ${billWords(context, after)}`;
}

export function redoubtsPanel(context: PanelProps): Panel {
  const { scenario, board, names } = context;
  const rp = redoubtCost(board, board.active);
  return askForArea(context, {
    title: `${SIDE[board.active]} redoubts`,
    aside: rpLeft(board),
    hint: `${rp > 0 ? '1 RP buys' : 'A card gives'} an army +4 in defence until it leaves.`,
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
  const hungry = hungryArmies(scenario, board);
  const saves = (area: AreaId) =>
    hungry.length > 0 && armiesFedFrom(scenario, board, area).some((army) => hungry.includes(army));
  const sites = depotSites(scenario, board, side).sort((a, b) => (away[a] ?? 0) - (away[b] ?? 0));
  const wanted = sites.filter(saves);
  const winter = seasonOf(board.turn) === 'winter' ? ' in winter' : '';
  return askForArea(context, {
    title: `${SIDE[side]} depots`,
    aside: rpLeft(board),
    hint: `A depot feeds armies within ${count(supplyReach(board, side), 'area')}${winter}. ${billWords(context, board)} ${hungerWords(context)}`,
    areas: [...wanted, ...without(sites, wanted)],
    around: armiesOf(board),
    action: (area) => ({ type: 'depot', area }),
    verb: (area) => `Open at ${names.area(area)}`,
    note: (area) => newDepotWords(context, area),
    ...passes('keep all my depots'),
  });
}

export function removalPanel(context: PanelProps): Panel {
  const { scenario, board, names } = context;
  const side = board.active;
  const { lines } = networkOf(scenario, board, side);
  const refusal = objectionTo(context, { type: 'pass' });
  return askForArea(context, {
    title: `${SIDE[side]} upkeep`,
    aside: rpLeft(board),
    hint: `${refusal ?? 'Close any depot that you no longer need.'} ${billWords(context, board)} ${hungerWords(context)}`,
    areas: depotsOf(board, side),
    around: armiesOf(board),
    action: (area) => ({ type: 'remove-depot', area }),
    nameOf: (area) => `${names.area(area)}${lines.has(area) ? '' : ' (cut off)'}`,
    verb: (area) => `Close ${names.area(area)}`,
    note: (area) => removalWords(context, area),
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
  // Another person would want to see each marker before he answers it.
  const all = context.solo && markersForAll(board, side);
  const oneEach = all && {
    label: `One each for ${all.armies.length} armies · ${all.rp} RP`,
    onClick: () => context.placeMarkers(all.armies),
  };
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
    buttons: [{ label: 'No more markers', act: { type: 'pass' }, warnsOf: { type: 'pass' } }],
    // Until an army is tapped on the map, a chip places its marker at once.
    ...(selection.target === undefined && {
      listed: false,
      chips: [...markers.map(({ chip }) => chip), oneEach],
      strip: false,
      chipsAtFoot: true,
    }),
  });
}
