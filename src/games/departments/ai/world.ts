// A world to try orders in. The other seats have sealed theirs, once for all the trials.
import type { Dice } from '../../../engine/dice';
import { at } from '../../../engine/lists';
import { sideOf } from '../../../engine/seat';
import { enemyOf } from '../../../engine/side';
import type { Guess } from '../rules/estimate';
import { menOf } from '../rules/forces';
import { imagine } from '../rules/imagine';
import { instruct } from '../rules/orders';
import { citiesOf, type Scenario } from '../rules/scenario';
import { DAYS, type Force, type State, type View } from '../rules/state';
import { copyOf } from '../rules/umpire';
import { view as viewOf } from '../rules/view';
import { marchBetween } from './marches';
import { ordersFor, routeFinder } from './orders';
import { surveyOf } from './survey';
import { THUMB } from './thumb';

/** Forces further than this from the viewer's, or from his cities, are left standing. */
const NEAR = { force: 2.5 * DAYS, city: 1.5 * DAYS };

export function worldFor(scenario: Scenario, view: View, dice: Dice): State {
  const state = copyOf(imagine(scenario, view, dice));
  const cities = view.departments.flatMap(({ id }) => citiesOf(scenario, view.board, id));
  const isNear = ({ area }: Force) =>
    view.forces.some((own) => marchBetween(scenario, area, own.area) <= NEAR.force) ||
    cities.some((city) => marchBetween(scenario, area, city) <= NEAR.city);
  // They are given a blurred picture of the truth, which is cheaper than guessing at their intelligence.
  const pictured = state.forces.map((force): Guess => ({
    ...force,
    men: (menOf(force) * (4 + dice.draw(9))) / 8,
    age: 1,
  }));
  for (const { id: seat, side } of scenario.seats) {
    const theirs = viewOf(scenario, state, seat);
    const forces = theirs.forces.filter(isNear);
    if (seat === view.viewer || forces.length === 0) continue;
    const others = pictured.filter(({ department }) => at(scenario.departments, department).seat !== seat);
    const of = (wanted: string) =>
      others.filter(({ department }) => at(scenario.departments, department).side === wanted);
    const survey = surveyOf(scenario, { ...theirs, forces }, side, of(enemyOf(side)), of(side));
    // An enemy may simply go for whatever is nearest.
    const idea = side !== sideOf(view.viewer) && dice.draw(100) < THUMB.opportunist ? 'raid' : undefined;
    for (const order of ordersFor(survey, routeFinder(survey), [], idea).orders) instruct(state, order);
  }
  state.board.seats = state.board.seats.map((seat) =>
    seat.id === view.viewer ? seat : { ...seat, sealed: true },
  );
  return state;
}
