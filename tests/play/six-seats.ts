import { findCampaign } from '../../src/campaign/catalogue';
import { advance } from '../../src/engine/game';
import { bySeat, type Seat } from '../../src/engine/seat';
import type { Setup } from '../../src/engine/setup';
import type { DepartmentTypes } from '../../src/games/departments/rules';
import { refereeFor } from '../../src/games/registry';
import type { SavedGame } from '../../src/storage/format';
import { seatingOf } from '../../src/storage/seating';
import type { Player } from '../../src/storage/summary';
import { begunFrom, withSummary } from '../storage/played';

export const FIRST_YEAR = findCampaign('first-year-1861') as Setup<DepartmentTypes>;
export const [OHIO, MISSISSIPPI, MISSOURI, FIRST, SECOND, GULF] = refereeFor(FIRST_YEAR).seats;

/** These seats are people here, unless `others` says otherwise, and the computer has the rest. */
export function sixSeats(people: Seat[], others: Partial<Record<Seat, Player>> = {}, setup = FIRST_YEAR) {
  const players = bySeat(
    refereeFor(setup).seats,
    (seat) => others[seat] ?? (people.includes(seat) ? 'person' : 'easy'),
  );
  const game = withSummary(begunFrom(setup, 'game'), { seating: seatingOf(players, 'table') });
  return game as SavedGame<DepartmentTypes>;
}

/** The Missouri has drafted an attack on the First Department, which has drafted a stand. Nobody has sealed, and the First has the device. */
export function beforeBattle(people: Seat[], others: Partial<Record<Seat, Player>> = {}) {
  const stands = { missouri: 'new-madrid', 'no-1': 'osceola' };
  const departments = FIRST_YEAR.campaign.departments.map((department) => {
    const area = stands[department.id];
    const force = { ...department.forces[0], area, infantry: 6, cavalry: 0, recruits: false };
    return area ? { ...department, forces: [force] } : department;
  });
  const game = sixSeats(people, others, { ...FIRST_YEAR, campaign: { ...FIRST_YEAR.campaign, departments } });
  const referee = refereeFor(game.setup);
  const [attacker, defender] = [MISSOURI, FIRST].map(
    (seat) => referee.view(game.head.position, seat).forces[0],
  );
  const drafts: [Seat, DepartmentTypes['action']][] = [
    [MISSOURI, { type: 'stance', force: attacker.id, stance: 'attack' }],
    [
      MISSOURI,
      {
        type: 'order',
        force: attacker.id,
        order: { kind: 'move', route: [{ to: defender.area, by: 'march' }] },
      },
    ],
    [FIRST, { type: 'stance', force: defender.id, stance: 'hold' }],
  ];
  return drafts.reduce((sofar, [seat, action]) => {
    const { head, entry } = advance(referee, sofar.head, action, seat);
    return { ...sofar, head: { ...head, undos: [] }, chronicle: [...sofar.chronicle, entry] };
  }, game);
}
