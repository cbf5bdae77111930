// The steps of a turn, in order.
import { at } from '../../../engine/lists';
import { type Result, resultOf } from '../../../engine/result';
import { bySide } from '../../../engine/side';
import { fightBattles } from './battles';
import { dateOf } from './calendar';
import { playRaids, sendRaiders } from './cavalry';
import { liftSieges } from './contact';
import { scoreHaul, settleControl, tellTooFew } from './control';
import { playDays } from './days';
import { deliverDispatches, sendDispatches } from './dispatches';
import { fallBack, feed } from './feeding';
import { forcesOf, isByBoat, isGarrison, ledForces, routeOf, transportsFor, whoIs } from './forces';
import { changeGeneral, replaceGeneral } from './generals';
import { leadOf, scaleOf } from './points';
import { playEvents, violateKentucky } from './politics';
import { produce } from './production';
import { muster } from './recruits';
import { WEEK } from './routes';
import { playScouting } from './scouting';
import { DAYS, type DepartmentId, type Force, MOST_FORCES } from './state';
import { type Lines, realLines } from './supply';
import { announce, halt, tell, tellAll, type Umpire } from './umpire';
import { doWorks, drill } from './works';

/** A second general relieved within this many turns demoralises his force. */
export const RELIEF_TURNS = 3;

function changeCommands(umpire: Umpire, force: Force): void {
  const { state } = umpire;
  const department = at(state.departments, force.department);
  for (const general of force.generals) {
    if (general.resents !== null && !force.generals.some(({ id }) => id === general.resents))
      changeGeneral(force, general.id, { resents: null });
    if (!general.relieved) continue;
    const isTooSoon = department.lastRelief !== null && state.turn - department.lastRelief < RELIEF_TURNS;
    replaceGeneral(umpire, force, general, false, isTooSoon);
    department.lastRelief = state.turn;
  }
}

/** It is sent back if the other department has all the forces that it may. */
function give(umpire: Umpire, force: Force, to: DepartmentId): void {
  const { state } = umpire;
  const { department: from, area, side } = force;
  const accepted = isGarrison(force) || ledForces(state, to).length < MOST_FORCES;
  const told = accepted ? [from, to] : [from];
  tellAll(umpire, side, told, { type: 'given', who: whoIs(force), area, from, to, accepted });
  force.giveTo = null;
  if (!accepted) return;
  Object.assign(force, { department: to, depot: null });
  if (at(state.departments, from).headquarters === force.id) at(state.departments, from).headquarters = null;
}

function beginTurn(umpire: Umpire): void {
  const { state } = umpire;
  const gifts = state.forces.filter(({ giveTo }) => giveTo !== null);
  for (const force of state.forces) {
    force.arrived = 0;
    force.moved = force.retreated = force.fought = false;
    changeCommands(umpire, force);
    if (force.giveTo !== null) give(umpire, force, force.giveTo);
    fallBack(umpire, force);
  }
  sendDispatches(umpire);
  for (const { id, transports } of state.departments) {
    const own = forcesOf(state, id);
    tell(umpire, id, {
      type: 'fortnight',
      forces: own
        .filter(({ away }) => away === 0)
        .map((force) => Object.assign(whoIs(force), { area: force.area })),
      squadrons: state.squadrons.flatMap(({ department, area, ships, id: own }) =>
        department === id ? { id: own, area, ships } : [],
      ),
    });
    let left = transports;
    // A gift cannot take the boats that its new department has already spoken for.
    const sailing = own.filter((each) => isByBoat(routeOf(each)));
    for (const force of sailing.sort((a, b) => Number(gifts.includes(a)) - Number(gifts.includes(b)))) {
      if (transportsFor(force) > left) halt(umpire, force, 1, 'no-transports');
      else left -= transportsFor(force);
    }
  }
  // Those who were stopped in neutral waters may leave only by river.
  violateKentucky(
    umpire,
    state.forces.filter((force) => routeOf(force)[0]?.by !== 'river'),
    1,
  );
  sendRaiders(umpire);
  playDays(umpire);
}

export function endGame(umpire: Umpire, result: Result): void {
  const { state } = umpire;
  Object.assign(state, { result, battle: null, contacts: [] });
  state.board.fighting = null;
  announce(umpire, null, { type: 'ended', result });
}

export function nextTurn(umpire: Umpire): void {
  const { scenario, state } = umpire;
  state.turn += 1;
  state.board.seats = state.board.seats.map((seat) => ({
    ...seat,
    sealed: seat.carries > 0,
    carries: Math.max(0, seat.carries - 1),
  }));
  const carrying = state.board.seats.filter(({ sealed }) => sealed).map(({ id }) => id);
  announce(umpire, null, { type: 'turn', carrying });
  if (state.turn < scenario.campaign.turns && dateOf(scenario, state.turn + 1).winter)
    announce(umpire, null, { type: 'winter-coming' });
}

/** A department's lines are traced when they are first wanted. */
function linesNow({ scenario, state }: Umpire) {
  const lines: Lines[] = [];
  return ({ department }: Force) =>
    (lines[department] ??= realLines(scenario, state, at(state.departments, department)));
}

function endTurn(umpire: Umpire): void {
  const { scenario, state } = umpire;
  liftSieges(umpire, DAYS);
  const haul = { cities: bySide(() => 0), depots: playRaids(umpire) };
  settleControl(umpire, haul);
  tellTooFew(umpire);
  // A depot feeds on the turn that it is built.
  doWorks(umpire, ['depot'], linesNow(umpire));
  const linesOf = linesNow(umpire);
  // A place that is starved out falls in the same turn.
  if (feed(umpire, linesOf)) settleControl(umpire, haul);
  scoreHaul(umpire, haul);
  liftSieges(umpire, DAYS);
  doWorks(umpire, ['dig', 'stockpile', 'repair'], linesOf);
  for (const force of state.forces) drill(umpire, force, DAYS / WEEK);
  if (state.turn === scenario.campaign.turns)
    return endGame(umpire, resultOf(leadOf(state.board), scaleOf(scenario, state.board)));
  produce(umpire);
  playScouting(umpire);
  playEvents(umpire);
  muster(umpire);
  deliverDispatches(umpire);
  nextTurn(umpire);
}

/** Plays on until a seat must choose. If every seat carries on, that may be several turns. */
export function playOn(umpire: Umpire): void {
  const { state } = umpire;
  if (!state.board.fighting && state.board.seats.every(({ sealed }) => sealed)) state.decided = [];
  while (!state.result && state.board.seats.every(({ sealed }) => sealed)) {
    if (!state.board.fighting) beginTurn(umpire);
    if (!fightBattles(umpire)) return;
    endTurn(umpire);
  }
}
