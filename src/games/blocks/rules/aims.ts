// What any list of actions is for, as far as the player's own view can tell.
import { type Aim, aimAt, aimOfMarch, chancesOf, type Stake } from '../../../engine/aims';
import { SeededDice, seedFrom } from '../../../engine/dice';
import { at, lastOf, unique } from '../../../engine/lists';
import { type AreaId, goalOf } from '../../../engine/map';
import { WORLDS } from '../../../engine/odds';
import { enemyOf } from '../../../engine/side';
import type { Action, Move } from './actions';
import type { Event } from './events';
import { apply } from './apply';
import { imagine } from './imagine';
import { holdsEnemy } from './move-refusal';
import { oddsOfAttack, oddsOfBattle } from './odds';
import type { Scenario } from './scenario';
import { isInfantry } from './state';
import { suppliedAreas } from './supply';
import { ownBlock, type View, view as viewOf } from './view';

/** The view once these blocks have gone in, if the enemy stands his ground as he is likely to. */
function viewAfter(scenario: Scenario, view: View, moves: readonly Move[]): View {
  const dice = new SeededDice(seedFrom(1));
  for (let worlds = 1; moves.length > 0; worlds++) {
    let state = imagine(scenario, view, dice);
    let stood = true;
    for (const move of moves) {
      const applied = apply(scenario, state, move, dice);
      state = applied.state;
      stood &&= !applied.events.some(({ type }) => type === 'screened' || type === 'dummy-found');
    }
    if (stood || worlds === WORLDS) return viewOf(scenario, state, view.viewer);
  }
  return view;
}

export function aimsOf(
  scenario: Scenario,
  view: View,
  plan: readonly Action[],
  log: readonly Event[],
): Aim[] {
  const stakes = scenario.objectives.map(({ area, vp, eachTurn }): Stake => ({
    area,
    vp,
    eachTurn,
    held: view.control[area] === view.viewer,
  }));
  const aim = (kind: Aim['kind'], area: AreaId) => aimAt(kind, stakes, area);
  const moves = plan.filter((action) => action.type === 'move');
  const attacking = view.viewer === view.active;

  function attack(area: AreaId): Aim {
    const columns = moves.filter((move) => goalOf(move) === area);
    const odds = () =>
      oddsOfAttack(scenario, viewAfter(scenario, view, columns.slice(0, -1)), lastOf(columns), log);
    return { ...aim('takes', area), chances: () => chancesOf(odds(), true) };
  }

  function battle(kind: Aim['kind']): Aim[] {
    const area = view.battle?.area;
    if (area === undefined) return [];
    return [
      { ...aim(kind, area), chances: () => chancesOf([oddsOfBattle(scenario, view, area)], attacking) },
    ];
  }

  function march({ orders, path }: Move): Aim[] {
    const afoot = orders.some(({ block }) => isInfantry(at(scenario.units, block)));
    // Cavalry can neither take an objective nor keep one.
    return aimOfMarch(scenario.map, stakes, at(path, 0), lastOf(path)).map((each) =>
      afoot ? each : { ...each, kind: view.control[each.area] === view.viewer ? 'covers' : 'threatens' },
    );
  }

  const attacked = unique(moves.map(goalOf)).filter((area) => holdsEnemy(view, area));
  const others = plan.flatMap((action): Aim | Aim[] => {
    switch (action.type) {
      case 'move':
        return attacked.includes(goalOf(action)) ? [] : march(action);
      case 'entrench': {
        const block = ownBlock(view, action.block);
        return block ? { ...aim('holds', block.area), digs: true } : [];
      }
      case 'probe':
        return { kind: 'scouts', area: action.area, vp: 0 };
      case 'deploy':
      case 'react':
        return aim('holds', action.area);
      case 'fight':
        return plan.length > 1 ? [] : aim('attacks', action.area);
      case 'main-force':
      case 'fight-on':
        return battle(attacking ? 'takes' : 'holds');
      case 'retreat':
        return suppliedAreas(scenario, view, enemyOf(view.active))(action.area)
          ? { kind: 'supplied', area: action.area, vp: 0 }
          : [];
      case 'withdraw':
        return battle('leaves');
      default:
        return [];
    }
  });
  return [...attacked.map(attack), ...others];
}

/** The blocks that a plan brings back into supply. */
export function resupplied(scenario: Scenario, view: View, plan: readonly Action[]): number[] {
  const supplied = suppliedAreas(scenario, view, view.active);
  return plan.flatMap((action) =>
    action.type === 'move' && !supplied(at(action.path, 0)) && supplied(goalOf(action))
      ? action.orders.flatMap(({ block }) => (isInfantry(at(scenario.units, block)) ? block : []))
      : [],
  );
}
