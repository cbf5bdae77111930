import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import type { Side } from '../../../engine/side';
import type { Leader } from './events';
import type { Field } from './field';
import { d10, type HalfTurn, tell } from './half-turn';
import type { CorpsId, DivisionId, UnitEntry } from './scenario';
import { isTwilight } from './sight';

type Position = Pick<Field, 'scenario' | 'state'>;

/** In links. Twilight shortens it only for manoeuvre, so that it drives no guns from their pits. */
const REACH = 2;
/** An endangered leader falls on this or less. */
export const LEADER_FALLS = 5;

/** Counted from 0. */
export const halfNumber = ({ scenario, state }: Position) =>
  2 * (state.turn - 1) + (state.side === scenario.attacker ? 0 : 1);

/** Where most of a division's stands are. Null if none is on the board. */
export function centreOf({ scenario, state }: Position, division: DivisionId): AreaId | null {
  const { brigades } = at(scenario.divisions, division);
  let [centre, most]: [AreaId | null, number] = [null, 0];
  for (const id of brigades) {
    const { area } = at(state.units, id);
    if (area === null || area === centre) continue;
    let stands = 0;
    for (const other of brigades)
      if (at(state.units, other).area === area) stands += at(state.units, other).stands;
    if (stands > most || (stands === most && area < (centre ?? 0))) [centre, most] = [area, stands];
  }
  return centre;
}

/** Null if it has no leader just now. */
export function divisionLeaderAt(position: Position, division: DivisionId): AreaId | null {
  const { scenario, state } = position;
  const { leaderless, leaderArrives } = at(scenario.divisions, division);
  const isAway = leaderless || (leaderArrives !== null && !at(state.arrivals, leaderArrives).come);
  return isAway || at(state.divisions, division).returns > halfNumber(position)
    ? null
    : centreOf(position, division);
}

export function corpsLeaderAt(position: Position, corps: CorpsId): AreaId | null {
  const leader = at(position.state.corps, corps);
  return leader.returns > halfNumber(position) ? null : centreOf(position, leader.with);
}

export function isInReach({ scenario, state }: Position, leader: AreaId | null, area: AreaId): boolean {
  return (
    leader !== null && at(scenario.linksFrom(leader), area) <= (isTwilight(scenario, state.turn) ? 1 : REACH)
  );
}

/** The divisions that a battery may serve with: its own, or else any of its corps, or else any of its side. */
export function divisionsFor(position: Position, battery: UnitEntry): DivisionId[] {
  const isThere = (division: DivisionId) => centreOf(position, division) !== null;
  if (battery.division !== null && isThere(battery.division)) return [battery.division];
  const all = position.scenario.divisions.filter(({ id, side }) => side === battery.side && isThere(id));
  const own = all.filter(({ corps }) => corps !== null && corps === battery.corps);
  return (own.length > 0 ? own : all).map(({ id }) => id);
}

/** A battery keeps within reach of the leader of a division that it may serve with, or beside one of its brigades. */
export function mayGunsStand(position: Position, divisions: readonly DivisionId[], area: AreaId): boolean {
  const { scenario, state } = position;
  return divisions.some((division) => {
    const centre = centreOf(position, division);
    return (
      (centre !== null && at(scenario.linksFrom(centre), area) <= REACH) ||
      at(scenario.divisions, division).brigades.some((id) => at(state.units, id).area === area)
    );
  });
}

export function leadersIn(position: Position, side: Side, area: AreaId): Leader[] {
  const { divisions, corps } = position.scenario;
  return [
    ...divisions
      .filter((each) => each.side === side && divisionLeaderAt(position, each.id) === area)
      .map(({ id }) => ({ division: id })),
    ...corps
      .filter((each) => each.side === side && corpsLeaderAt(position, each.id) === area)
      .map(({ id }) => ({ corps: id })),
  ];
}

/** A leader who falls is not replaced for one full turn. */
export function endanger(half: HalfTurn, side: Side, leader: Leader, area: AreaId): void {
  const { divisions, corps } = half.state;
  const die = d10(half, 'leader', area);
  const falls = die <= LEADER_FALLS;
  const returns = halfNumber(half) + 3;
  if (falls && 'corps' in leader) corps[leader.corps] = { ...at(corps, leader.corps), returns };
  if (falls && 'division' in leader)
    divisions[leader.division] = { ...at(divisions, leader.division), returns };
  tell(half, side, { type: 'leader-hit', leader, area, die, falls });
}
