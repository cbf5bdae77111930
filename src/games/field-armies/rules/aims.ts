// What any list of actions is for, as far as the player's own view can tell.
import { type Aim, aimAt, aimOfMarch, chancesOf, type Stake } from '../../../engine/aims';
import { at, without } from '../../../engine/lists';
import { type AreaId, goalOf } from '../../../engine/map';
import type { Action, Move } from './actions';
import type { Event } from './events';
import { isDefended } from './ground';
import { type Encounter, oddsOf } from './odds';
import { likelyAttack } from './proposals';
import type { Scenario } from './scenario';
import { type ArmyId, battleOf, type Board, sideOf, sleighsOf, type View } from './state';
import { supplyTest } from './supply';

export function aimsOf(
  scenario: Scenario,
  view: View,
  plan: readonly Action[],
  log: readonly Event[],
): Aim[] {
  const { board } = view;
  const side = board.active;
  const stakes = [...scenario.cities].flatMap(([area, vp]): Stake | [] =>
    vp > 0 ? { area, vp, held: board.control[area] === side } : [],
  );
  const aim = (kind: Aim['kind'], area: AreaId) => aimAt(kind, stakes, area);

  function battle(encounter: Encounter): Aim {
    const attacking = encounter.attacker === side;
    const chances = () => chancesOf(oddsOf(scenario, view, encounter, log), attacking);
    return { ...aim(attacking ? 'takes' : 'holds', encounter.area), chances };
  }

  function march(move: Move, nth: number): Aim | Aim[] {
    const goal = goalOf(move);
    if (!isDefended(board, side, goal)) return aimOfMarch(scenario.map, stakes, at(move.path, 0), goal);
    // There are no odds for an army that the plan has yet to form or add to.
    const altered = plan.slice(0, nth).some((earlier) => alters(board, earlier, move.army));
    const attack = board.sleighs[move.army] && !altered && likelyAttack(scenario, view, move);
    return attack ? battle(attack) : aim('attacks', goal);
  }

  return plan.flatMap((action, nth): Aim | Aim[] => {
    switch (action.type) {
      case 'move':
        return march(action, nth);
      case 'commit': {
        if (nth > 0) return [];
        const fought = battleOf(board);
        const attacker = sideOf(fought.attacker);
        const foe = side === attacker ? fought.defender : fought.attacker;
        return battle({ ...fought, attacker, side, commitment: action, foe });
      }
      case 'retreat':
        return supplyTest(scenario, board, side)(goalOf(action))
          ? { kind: 'supplied', area: goalOf(action), vp: 0 }
          : [];
      case 'advance':
        return aim('takes', battleOf(board).area);
      case 'redoubt':
        return { ...aim('holds', action.area), digs: true };
      case 'raise':
        return aim('holds', action.area);
      case 'garrison': {
        const army = board.sleighs[action.army];
        return army ? aim('holds', army.area) : [];
      }
      default:
        return [];
    }
  });
}

function alters({ sleighs }: Board, action: Action, army: ArmyId): boolean {
  if (action.type === 'send') return action.army === army || action.to === army;
  return action.type === 'move' && (action.army === army || goalOf(action) === sleighs[army]?.area);
}

/** The armies that a plan's depots and marches bring into supply, and those that live on the depots that it keeps. */
export function fedBy(scenario: Scenario, board: Board, plan: readonly Action[]) {
  const side = board.active;
  const sites = (type: 'depot' | 'remove-depot') =>
    plan.flatMap((action) => (action.type === type ? action.area : []));
  const fedFrom = (depots: readonly AreaId[]) => supplyTest(scenario, { ...board, depots }, side);
  const kept = without([...board.depots, ...sites('depot')], sites('remove-depot'));
  const [now, after, unaided] = [fedFrom(board.depots), fedFrom(kept), fedFrom([])];
  const endOf = (army: ArmyId) =>
    plan.findLast(
      (action): action is Move => action.type === 'move' && action.army === army && !action.detach,
    );
  const fed = sleighsOf(board, side).filter(({ id, area }) => after(endOf(id)?.path.at(-1) ?? area));
  const ids = (armies: typeof fed) => armies.map(({ id }) => id);
  return {
    newly: ids(fed.filter(({ area }) => !now(area))),
    still:
      board.phase === 'redoubts' || board.phase === 'depots'
        ? ids(fed.filter(({ area }) => !unaided(area)))
        : [],
  };
}
