import type { Choice, Decision } from '../../../engine/decision';
import { at, timesIn, unique } from '../../../engine/lists';
import { enemyOf } from '../../../engine/side';
import type { Action } from './actions';
import { fieldsOf, hitsPick } from './battle';
import { raidTargets, sackTargets } from './cards';
import { menu, only, PASS } from './choices';
import { peersOf } from './command';
import { bestUnits, commitmentOf, committing, forceOf } from './commitment';
import { depotsOf } from './depots';
import { splitRefusal } from './move-refusal';
import { SEND_RP } from './movement';
import { reinforcementChoices } from './reinforcement-choices';
import { askedOf } from './question';
import { asAsked } from './refusal';
import { retreatsOf } from './retreats';
import { listMoves, movesFor } from './routes';
import type { Scenario } from './scenario';
import { sortiesOf } from './sorties';
import { canPayDepots, depotSites, redoubtSites } from './spending';
import {
  type Board,
  type Box,
  boxIn,
  type Secrets,
  type Sleigh,
  SLEIGHS,
  sleighsOf,
  type View,
} from './state';
import { lightestHits } from './units';
import { fightingUnits } from './battlefield-value';

const PASS_REST = only({ type: 'pass-rest' });
const MARKERS = [...SLEIGHS.union, ...SLEIGHS.confederate].map((army) => only({ type: 'marker', army }));

export function decision(scenario: Scenario, view: View): Decision<Action> | null {
  const asked = askedOf(view.board);
  if (!asked) return null;
  const { side, secret } = asked;
  return {
    side,
    secret,
    choices: secret && view.viewer !== side ? [] : choices(scenario, secret ? view : asAsked(view)),
  };
}

function choices(scenario: Scenario, view: View): Choice<Action>[] {
  const { board, own } = view;
  const side = board.active;
  switch (board.step) {
    case 'card':
      return (own?.hand ?? []).map((card) => only({ type: 'lay', card }));
    case 'raid':
      return raidTargets(scenario, board).map((area) => only({ type: 'raid', area }));
    case 'sack':
      return sackTargets(scenario, board).map((army) => only({ type: 'sack', army }));
    case 'redoubts':
      return [
        menu(() => redoubtSites(scenario, board, side).map((area) => ({ type: 'redoubt', area }))),
        PASS,
        PASS_REST,
      ];
    case 'depots':
      return [
        menu(() => depotSites(scenario, board, side).map((area) => ({ type: 'depot', area }))),
        PASS,
        PASS_REST,
      ];
    case 'removal': {
      const removals = menu(() => depotsOf(board, side).map((area) => ({ type: 'remove-depot', area })));
      return canPayDepots(scenario, board, side) ? [removals, PASS] : [removals];
    }
    case 'markers':
      return markerChoices(board);
    case 'activation':
      return activations(scenario, view);
    case 'battlefield':
      return own ? [battlefield(scenario, board, own)] : [];
    case 'reveal':
      return [only({ type: 'roll' })];
    case 'fortune':
      return unique(fieldsOf(board)[enemyOf(side)].units).map((unit) => only({ type: 'remove-unit', unit }));
    case 'hits': {
      const field = fieldsOf(board)[side];
      const suggested = lightestHits(fightingUnits(field), field.hits);
      return [
        { kind: 'pick', ...hitsPick(field), suggested, action: (struck) => ({ type: 'take-hits', struck }) },
      ];
    }
    case 'retreat':
      return retreatsOf(scenario, board).map(({ path }) => only({ type: 'retreat', path }));
    case 'advance':
      return [only({ type: 'advance' }), PASS];
    default:
      return own ? reinforcementChoices(scenario, board, own) : [];
  }
}

function markerChoices({ sleighs, active }: Board): Choice<Action>[] {
  const choices = [];
  for (const sleigh of sleighs)
    if (sleigh !== null && sleigh.side === active) choices.push(at(MARKERS, sleigh.id));
  choices.push(PASS);
  return choices;
}

function activations(scenario: Scenario, view: View): Choice<Action>[] {
  const { board, own } = view;
  const marked = sleighsOf(board, board.active).filter(({ markers }) => markers > 0);
  const discards = marked.map(({ id }): Action => ({ type: 'discard', army: id }));
  const moves = marked.map(({ id }): Choice<Action> => ({
    kind: 'menu',
    piece: id,
    actions: () => movesFor(scenario, view, id),
    listing: () => listMoves(scenario, view, id),
  }));
  if (scenario.campaign.rules)
    moves.push(...marked.map((sleigh) => menu(() => sortiesOf(scenario, view, sleigh), sleigh.id)));
  if (!own) return [...moves, menu(() => [...discards, { type: 'discard-all' }, { type: 'consult' }])];
  return [
    ...moves,
    ...marked.map((sleigh) => menu(() => splits(scenario, view, sleigh, boxIn(own, sleigh.id)), sleigh.id)),
    ...marked.map((sleigh) =>
      menu(() => commanderOrders(scenario, board, sleigh, boxIn(own, sleigh.id)), sleigh.id),
    ),
    menu(() => [...discards, { type: 'discard-all' }]),
  ];
}

/** Any split is accepted, but they run to thousands: this offers every second unit, under the last of the other commanders. */
function splits(scenario: Scenario, view: View, { id, commander }: Sleigh, box: Box): Action[] {
  const detach = {
    units: box.units.filter((_, index) => index % 2 === 1),
    commanders: box.commanders.filter((other) => other !== commander).slice(-1),
  };
  return splitRefusal(scenario, view, id, detach) ? [] : movesFor(scenario, view, id, detach);
}

/** Sending a commander away, and changing who commands. */
function commanderOrders(
  scenario: Scenario,
  board: Board,
  { id: army, side, commander }: Sleigh,
  box: Box,
): Action[] {
  const canSend = box.commanders.length > 1 && board.accounts[side].left >= SEND_RP;
  const others = canSend ? sleighsOf(board, side).filter(({ id }) => id !== army) : [];
  return [
    ...others.flatMap(({ id: to }) =>
      box.commanders.map((sent): Action => ({ type: 'send', army, commander: sent, to })),
    ),
    ...peersOf(scenario, box, commander).map((peer): Action => ({ type: 'appoint', army, commander: peer })),
  ];
}

function battlefield(scenario: Scenario, board: Board, own: Secrets): Choice<Action> {
  const army = committing(board);
  const force = forceOf(board, army, boxIn(own, army));
  const suggested = bestUnits(scenario, board, force);
  return {
    kind: 'pick',
    pool: unique(force.box.units).map((id) => ({ id, least: 0, most: timesIn(force.box.units, id) })),
    least: suggested.length,
    most: suggested.length,
    suggested,
    action: (units) => ({ type: 'commit', ...commitmentOf(scenario, board, force, units) }),
  };
}
