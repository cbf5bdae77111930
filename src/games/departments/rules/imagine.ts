// A whole state that fits a view.
import type { Dice } from '../../../engine/dice';
import { at, sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { sideOf } from '../../../engine/seat';
import { bySide, enemyOf, type Side, SIDES } from '../../../engine/side';
import { openBattle } from './battle-terms';
import { estimate, type Guess, sightingsIn } from './estimate';
import {
  BRIGADE_MEN,
  byId,
  forcesAt,
  hasTroops,
  ledForces,
  menIn,
  newForce,
  squadronsAt,
  takeId,
} from './forces';
import { rollGeneral, rollTemperament } from './generals';
import { newBrigade } from './recruits';
import { holderOf, type Scenario } from './scenario';
import { newDepartment, setUpOf } from './start';
import { type Brigade, MOST_FORCES, type State, type View } from './state';

/** The turns after which troops are supposed to have fought, and the men who are supposed to have a cavalry brigade. */
const SEASONED_BY = 20;
const WITH_CAVALRY = 10_000;

function suppose(
  scenario: Scenario,
  state: State,
  { department: id, area, men }: Omit<Guess, 'age'>,
  dice: Dice,
): void {
  const department = at(state.departments, id);
  const { side } = at(scenario.departments, id);
  const battles = Number(dice.draw(SEASONED_BY) < state.turn - 1);
  const brigades: Brigade[] = [];
  for (let left = Math.max(100, 100 * Math.round(men / 100)); left > 0;) {
    const arm = left >= WITH_CAVALRY && brigades.length === 0 ? 'cavalry' : 'infantry';
    const size = Math.min(left, BRIGADE_MEN[arm]);
    brigades.push({ ...newBrigade(department, arm, 0, battles), men: size });
    left -= size;
  }
  const generalId = takeId(department);
  const generals =
    ledForces(state, id).length < MOST_FORCES
      ? [rollGeneral(dice, generalId, 1e7 + generalId, 'Unknown')]
      : [];
  const force = newForce(takeId(department), id, side, area, brigades, generals);
  const isHeld = holderOf(scenario, state.board, area) === side;
  force.besieged = isHeld && !state.board.fighting && hasTroops(state, area, enemyOf(side));
  state.forces.push(force);
  if (isHeld && !department.depots.some((depot) => depot.area === area))
    department.depots = [...department.depots, { area, source: true }];
}

function supposeShips(scenario: Scenario, state: State, view: View, side: Side): void {
  const unseen = state.departments.filter(
    ({ id }) => at(scenario.departments, id).side === side && !view.departments.some((own) => own.id === id),
  );
  const [department] = unseen;
  const known = sideOf(view.viewer) === enemyOf(side) ? sightingsIn(view) : setUpOf(scenario, side);
  for (const { area, ships } of known)
    if (department && ships.length > 0 && squadronsAt(state, area, enemyOf(side)).length === 0)
      state.squadrons.push({
        id: takeId(department),
        department: department.id,
        side,
        area,
        ships,
        route: [],
        spent: 0,
        back: null,
      });
}

/** Puts on the field of a battle the men that it is known or supposed to have. */
function supposeBattle(scenario: Scenario, state: State, area: AreaId, dice: Dice): void {
  const { battle, board } = state;
  for (const side of SIDES) {
    const department =
      battle?.parties[side].department ??
      scenario.departments.findIndex(({ seat }) => seat === board.fighting?.seats[side]);
    const wanted = battle ? battle.parties[side].later.men : 3000 * (1 + dice.draw(6));
    const men = wanted - menIn(forcesAt(state, area, side));
    const other = scenario.departments.findIndex(
      (each, id) => each.side === side && at(state.departments, id).numbered >= SUPPOSED,
    );
    const isOwn = at(state.departments, department).numbered < SUPPOSED;
    if (men > 0 && (!isOwn || other >= 0))
      suppose(scenario, state, { department: isOwn ? other : department, area, men }, dice);
  }
}

/** Supposed departments number from here, clear of any force that they have really given away. */
const SUPPOSED = 50_000;

export function imagine(scenario: Scenario, view: View, dice: Dice): State {
  const { turn, board, result, battle, losses } = view;
  const { fighting } = board;
  const state: State = {
    turn,
    board,
    result,
    battle,
    departments: scenario.departments.map(({ side }, id) => {
      const own = view.departments.find((department) => department.id === id);
      if (own) return own;
      const supposed = newDepartment(scenario, id, []);
      return {
        ...supposed,
        numbered: SUPPOSED,
        depots: supposed.depots.filter(({ area }) => holderOf(scenario, board, area) === side),
      };
    }),
    forces: view.forces.map((force) => ({
      ...force,
      generals: force.generals.map((general) => ({
        ...general,
        temperament: general.temperament ?? rollTemperament(dice),
      })),
    })),
    squadrons: [...view.squadrons],
    contacts: [],
    passed: [],
    decided: [],
    post: [],
    losses: losses ?? bySide((side) => sum(view.departments, (department) => department.losses[side])),
  };
  // The enemy is placed first, since more is known of where he is now.
  for (const side of sideOf(view.viewer) === 'union' ? (['confederate', 'union'] as const) : SIDES) {
    for (const guess of estimate(scenario, view, side, dice)) {
      const met = forcesAt(state, guess.area, enemyOf(side));
      const isSiege =
        guess.age === 0 && !fighting && met.some(({ id }) => view.forces.some((own) => own.id === id));
      if (guess.area !== fighting?.area && (met.length === 0 || isSiege))
        suppose(scenario, state, guess, dice);
    }
    supposeShips(scenario, state, view, side);
  }
  if (fighting) {
    supposeBattle(scenario, state, fighting.area, dice);
    const opened =
      battle ?? openBattle(scenario, state, { area: fighting.area, day: 1, attacker: fighting.asked });
    state.battle = opened;
  }
  state.forces.sort(byId);
  state.squadrons.sort(byId);
  return state;
}
