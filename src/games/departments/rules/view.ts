import type { Asked } from '../../../engine/decision';
import { at } from '../../../engine/lists';
import { ownedBy, type SeatOrTable } from '../../../engine/seat';
import { CHOICES_TO_KNOW } from './generals';
import type { Scenario } from './scenario';
import type { DepartmentId, Force, State, View } from './state';

function asKnown(force: Force): Force {
  if (force.generals.every(({ choices }) => choices >= CHOICES_TO_KNOW)) return force;
  const generals = force.generals.map((general) =>
    general.choices < CHOICES_TO_KNOW ? { ...general, temperament: null } : general,
  );
  return { ...force, generals };
}

export function view(scenario: Scenario, state: State, viewer: SeatOrTable): View {
  const { turn, board, result, battle, losses } = state;
  const isOwn = (department: DepartmentId) => at(scenario.departments, department).seat === viewer;
  const { fighting, seats } = board;
  const seesBattle =
    seats.length === 2 || fighting?.seats.union === viewer || fighting?.seats.confederate === viewer;
  return {
    viewer,
    turn,
    result,
    board,
    departments: state.departments.filter(({ id }) => isOwn(id)),
    forces: state.forces.filter(({ department }) => isOwn(department)).map(asKnown),
    squadrons: state.squadrons.filter(({ department }) => isOwn(department)),
    battle: seesBattle ? battle : null,
    losses: result ? losses : null,
  };
}

/** A battle is no secret from its two seats, so in a game of two it is fought on the table. */
export function waiting({ board: { fighting, seats }, result }: Pick<State, 'board' | 'result'>): Asked[] {
  if (result) return [];
  if (fighting) return [{ ...ownedBy(fighting.seats[fighting.asked]), secret: seats.length > 2 }];
  return seats.filter(({ sealed }) => !sealed).map(({ id }) => ({ ...ownedBy(id), secret: true }));
}

export function questionKey({ turn, board: { fighting }, battle }: View): string {
  if (!fighting) return `turn ${turn}, orders`;
  return `turn ${turn}, battle ${fighting.area}, round ${battle?.rounds.length ?? 0}, ${fighting.asked}`;
}
