import type { Choice } from '../../../engine/decision';
import { at } from '../../../engine/lists';
import type { Action } from './actions';
import { LazyPick, menu, PASS } from './choices';
import { promotable, promotionsDue, upgradable, upgradesDue } from './experience';
import { newArmySites, newArmyCommanders, roomIn, suggestedPostings, unitsToPlace } from './reinforcements';
import type { Scenario } from './scenario';
import { type Board, boxIn, freeSleigh, type Secrets, sleighsOf } from './state';
import { fullOf, MOST_UNITS, weakenedOf } from './units';

/** Combat experience, reinforcements and garrisons: all that a player does in private at the end of a turn. */
export function reinforcementChoices(scenario: Scenario, board: Board, own: Secrets): Choice<Action>[] {
  switch (board.step) {
    case 'upgrades': {
      const units = upgradable(scenario, board, own);
      const due = upgradesDue(scenario, board, board.active);
      return [
        upTo(
          due,
          units.map((_, id) => id),
          (picked) => ({
            type: 'upgrade',
            units: picked.map((id) => at(units, id)),
          }),
        ),
      ];
    }
    case 'promotions': {
      const due = promotionsDue(scenario, board, board.active);
      return [upTo(due, promotable(scenario, board, own), (commanders) => ({ type: 'promote', commanders }))];
    }
    case 'reinforcements':
      return reinforcements(scenario, board, own);
    default:
      return [menu(() => garrisons(scenario, board, own)), PASS];
  }
}

/** `ids` come best first. */
function upTo(due: number, ids: number[], action: (picked: readonly number[]) => Action): Choice<Action> {
  const pool = ids.map((id) => ({ id, least: 0, most: 1 }));
  return {
    kind: 'pick',
    pool,
    least: 0,
    most: Math.min(due, ids.length),
    suggested: ids.slice(0, due),
    action,
  };
}

function reinforcements(scenario: Scenario, board: Board, own: Secrets): Choice<Action>[] {
  const { units, commanders } = own.waiting;
  if (units.length + commanders.length === 0) return [PASS];
  const supplied = sleighsOf(board, board.active).filter((sleigh) => sleigh.supplied);
  const choices = commanders.map((commander) =>
    menu(() => supplied.map(({ id }) => ({ type: 'assign', army: id, commander }))),
  );
  if (units.length > 0 && freeSleigh(board, board.active) !== undefined) {
    const recruits = units.slice(0, MOST_UNITS);
    const commander = at(newArmyCommanders(scenario, board, own), 0);
    choices.push(
      menu(() =>
        newArmySites(scenario, board).map((area) => ({ type: 'raise', area, units: recruits, commander })),
      ),
    );
  }
  const most = unitsToPlace(board, own);
  // The pick is of armies: the first named gets the first waiting unit, and so on.
  const placing = () =>
    new LazyPick(
      supplied.map(({ id }) => ({ id, least: 0, most: roomIn(board, own, id) })),
      1,
      most,
      () => suggestedPostings(scenario, board, own).map(({ army }) => army),
      (armies) => ({
        type: 'reinforce',
        units: armies.map((army, index) => ({ army, unit: at(units, index) })),
      }),
    );
  choices.push(most > 0 ? placing() : PASS);
  return choices;
}

const INFANTRY = [weakenedOf('infantry'), fullOf('infantry')];

function garrisons({ cities }: Scenario, board: Board, own: Secrets): Action[] {
  const actions: Action[] = [];
  for (const { id: army, area } of sleighsOf(board, board.active)) {
    const { units } = boxIn(own, army);
    if (board.garrisons[area] !== null) {
      if (units.length < MOST_UNITS) actions.push({ type: 'recall', army });
    } else if (units.length > 1 && cities.has(area)) {
      for (const unit of INFANTRY) if (units.includes(unit)) actions.push({ type: 'garrison', army, unit });
    }
  }
  return actions;
}
