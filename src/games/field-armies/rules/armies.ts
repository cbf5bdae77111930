import { withItem, without } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Side } from '../../../engine/side';
import { isStandIn, seniorOf } from './command';
import type { EventOf } from './events';
import { boxOf, editSleigh, type Game, setBox, setSecrets, setSleigh, tell } from './game';
import { noteMerger, noteReduced } from './seen-in-boxes';
import { type ArmyId, type Box, type CommanderId, sideOf, sleighOf, sleighsOf } from './state';
import { inOrder, lightestHits, MOST_UNITS, stepsIn, stepsOf, survivors, type Unit } from './units';

/** Puts a free sleigh on the map. */
export function formArmy(game: Game, id: ArmyId, area: AreaId, box: Box): void {
  const { scenario, board } = game;
  board.sleighs = withItem(board.sleighs, id, {
    id,
    side: sideOf(id),
    area,
    commander: seniorOf(scenario, board, box.commanders),
    markers: 0,
    redoubt: false,
    supplied: true,
    passing: false,
    seen: null,
  });
  setBox(game, id, { units: inOrder(box.units), commanders: box.commanders });
}

export function setUnits(game: Game, army: ArmyId, units: readonly Unit[]): void {
  setBox(game, army, { units: inOrder(units), commanders: boxOf(game, army).commanders });
}

/** A stand-in serves only while there is nobody else. */
export function setCommanders(game: Game, army: ArmyId, all: readonly CommanderId[]): void {
  const { scenario, board } = game;
  const { side, commander: former } = sleighOf(board, army);
  const named = all.filter((id) => !isStandIn(scenario, id));
  const commanders = named.length > 0 ? named : [scenario.standIns[side]];
  const newcomers = without(commanders, boxOf(game, army).commanders);
  setBox(game, army, { units: boxOf(game, army).units, commanders });
  // The owner's choice among equals stands until a better man comes.
  appoint(
    game,
    army,
    seniorOf(scenario, board, commanders.includes(former) ? [former, ...newcomers] : commanders),
  );
}

export function appoint(game: Game, army: ArmyId, commander: CommanderId): void {
  if (sleighOf(game.board, army).commander === commander) return;
  editSleigh(game, army).commander = commander;
  tell(game, { type: 'took-command', side: sideOf(army), army, commander });
}

function removeArmy(game: Game, army: ArmyId): void {
  game.board.sleighs = withItem(game.board.sleighs, army, null);
  setBox(game, army, null);
}

/** Only a retreat brings markers, and only one with nowhere else to go brings a surplus, which scatters. */
export function merge(game: Game, army: ArmyId, into: ArmyId): void {
  const [coming, there] = [boxOf(game, army), boxOf(game, into)];
  const all = [...there.units, ...coming.units].sort((a, b) => stepsOf(b) - stepsOf(a));
  const surplus = Math.max(all.length - MOST_UNITS, 0);
  const markers = sleighOf(game.board, army).markers + sleighOf(game.board, into).markers;
  setSleigh(game, into, { markers });
  noteMerger(game, army, into);
  removeArmy(game, army);
  tell(game, { type: 'merged', side: sideOf(army), army, into, own: { surplus } });
  setUnits(game, into, all.slice(0, MOST_UNITS));
  setCommanders(game, into, [...there.commanders, ...coming.commanders]);
}

/** Its commanders come back with the next turn's reinforcements. */
export function destroy(game: Game, army: ArmyId, surrendered: boolean): void {
  const side = sideOf(army);
  const turn = game.board.turn + 1;
  const spared = boxOf(game, army).commanders.filter((id) => !isStandIn(game.scenario, id));
  const returning = [...game.secrets[side].returning, ...spared.map((commander) => ({ commander, turn }))];
  setSecrets(game, side, { returning });
  removeArmy(game, army);
  tell(game, { type: 'destroyed', side, army, surrendered });
}

/** Hits taken away from a battlefield fall where they cost least, so that nobody need pass the device for them. */
export function takeAttrition(
  game: Game,
  army: ArmyId,
  due: number,
  cause: EventOf<'attrition'>['cause'],
): void {
  const { units } = boxOf(game, army);
  const hits = Math.min(due, stepsIn(units) - (cause === 'card' ? 1 : 0));
  const left = survivors(units, lightestHits(units, hits));
  setUnits(game, army, left);
  noteReduced(game, army, 'losses');
  tell(game, { type: 'attrition', side: sideOf(army), army, cause, own: { hits } });
  if (left.length === 0) destroy(game, army, false);
}

/** He leaves the war, wherever he is. */
export function dismiss(game: Game, side: Side, commander: CommanderId, sacked: boolean): void {
  const { board } = game;
  if (board.gone.includes(commander)) return;
  board.gone = [...board.gone, commander];
  tell(game, { type: 'commander-gone', side, commander, sacked });
  const { waiting, returning } = game.secrets[side];
  setSecrets(game, side, {
    waiting: { units: waiting.units, commanders: without(waiting.commanders, [commander]) },
    returning: returning.filter((each) => each.commander !== commander),
  });
  for (const { id } of sleighsOf(board, side)) {
    const { commanders } = boxOf(game, id);
    if (commanders.includes(commander)) setCommanders(game, id, without(commanders, [commander]));
  }
}
