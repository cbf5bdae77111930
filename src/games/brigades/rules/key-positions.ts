import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf, type Side } from '../../../engine/side';
import { type HalfTurn, tell } from './half-turn';

/** A key position is the attacker's while a brigade of his stands there, and otherwise the defender's. */
export function checkKeys(half: HalfTurn): void {
  const { scenario, state, holders, brigades } = half;
  const { attacker, defender, arrivals } = scenario;
  scenario.sectors.forEach(({ key: { areas } }, sector) => {
    const taken = areas.find((area) => holders[area] === attacker && at(brigades, area).length > 0);
    const holder = taken === undefined ? defender : attacker;
    const key = at(state.keys, sector);
    if (holder === key.holder) return;
    state.keys[sector] = { ...key, holder, lostBy: enemyOf(holder) };
    tell(half, holder, { type: 'key', sector, area: taken ?? at(areas, 0) });
    arrivals.forEach(({ side, afterKey }, arrival) => {
      if (afterKey !== sector || at(state.arrivals, arrival).turn !== null) return;
      state.arrivals[arrival] = { ...at(state.arrivals, arrival), turn: state.turn + 1 };
      tell(half, side, { type: 'released', arrival });
    });
  });
}

export function earnFootholds(half: HalfTurn): void {
  const { scenario, state } = half;
  state.keys.forEach((key, sector) => {
    if (key.holder !== scenario.attacker) return;
    state.keys[sector] = { ...key, footholds: key.footholds + 1 };
    const total = state.keys.reduce((all, { footholds }) => all + footholds, 0);
    tell(half, scenario.attacker, { type: 'foothold', sector, total });
  });
}

/** The attacker's advance is measured towards the key position, and the defender's towards the attacker's rear. */
export function noteAdvance({ scenario, state }: HalfTurn, side: Side, area: AreaId): void {
  const sector = scenario.sectorOf[area] ?? null;
  if (sector === null) return;
  const { toKey, key: position } = at(scenario.sectors, sector);
  const key = at(state.keys, sector);
  const before = key.furthest[side];
  const attacks = side === scenario.attacker;
  const left = attacks ? toKey : scenario.toRear[scenario.attacker];
  if (before !== null && at(left, area) >= at(left, before)) return;
  const isInHisLine = () =>
    position.areas.some((each) => at(left, each) <= at(left, area)) ||
    scenario.units.some((unit) => unit.side === side && unit.area === area);
  if (attacks || !isInHisLine()) state.keys[sector] = { ...key, furthest: { ...key.furthest, [side]: area } };
}
