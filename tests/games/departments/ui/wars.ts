// Games of departments that are sure to have something to report.
import { logFor } from '../../../../src/engine/chronicle';
import { advance } from '../../../../src/engine/game';
import { best } from '../../../../src/engine/lists';
import { type Seat, type SeatOrTable, seatOf } from '../../../../src/engine/seat';
import type { DepartmentTypes } from '../../../../src/games/departments/rules';
import type { Action, Instruction, Seal } from '../../../../src/games/departments/rules/actions';
import { plainSeal } from '../../../../src/games/departments/rules/decision';
import { isGarrison } from '../../../../src/games/departments/rules/forces';
import { routesFrom } from '../../../../src/games/departments/rules/routes';
import { holderOf } from '../../../../src/games/departments/rules/scenario';
import { refereeFor } from '../../../../src/games/registry';
import { summarised } from '../../../../src/storage/summarise';
import { begun } from '../../../storage/played';

export function warOf(campaign: string, seed = 1) {
  const game = begun<DepartmentTypes>(campaign, 'game', seed);
  const referee = refereeFor(game.setup);
  const { scenario } = referee;
  let { head } = game;
  const chronicle = [...game.chronicle];
  const area = (id: string) => scenario.map.areas.findIndex((each) => each.id === id);
  const view = (viewer: SeatOrTable) => referee.view(head.position, viewer);

  function act(seat: Seat, action: Action) {
    const change = advance(referee, head, action, seat);
    head = change.head;
    chronicle.push(change.entry);
  }

  /** The seat's first force in one place is to march on another, and attack what it meets. */
  function attack(seat: Seat, from: string, to: string): Instruction[] {
    const own = view(seat);
    const force = own.forces.find((each) => each.area === area(from))!;
    const route = routesFrom(scenario, own, force, { ways: ['march'] }).to(area(to));
    return [
      { type: 'stance', force: force.id, stance: 'attack' },
      { type: 'order', force: force.id, order: { kind: 'move', route } },
    ];
  }

  const seal = (seat: Seat, more: Partial<Seal> = {}) => act(seat, { ...plainSeal(view(seat)), ...more });

  /** Every idle general goes for the nearest enemy city, and fights his own battles. */
  function rush() {
    const { turn } = view('table');
    for (let asked; view('table').turn === turn && (asked = referee.look(head.position).decision);) {
      const own = view(seatOf(asked));
      const orders = own.forces.flatMap((force): Instruction | [] => {
        if (force.order || isGarrison(force) || force.besieged || force.hungry || force.away) return [];
        const { days, to } = routesFrom(scenario, own, force, { ways: ['march', 'rail'] });
        const theirs = scenario.cities.filter((city) => holderOf(scenario, own.board, city) !== force.side);
        const route = to(best(theirs, (city) => -days[city]) ?? force.area);
        return route.length > 0 ? { type: 'order', force: force.id, order: { kind: 'move', route } } : [];
      });
      seal(seatOf(asked), { orders, delegates: true });
    }
  }

  return {
    scenario,
    seats: referee.seats,
    area,
    view,
    act,
    attack,
    seal,
    rush,
    log: (viewer: SeatOrTable) => logFor(chronicle, viewer),
    saved: () => summarised({ ...game, head, chronicle: [...chronicle] }),
  };
}

/** The Union's main army has marched on Bowling Green, whose defenders stand. */
export function battleAtBowlingGreen({ delegates }: { delegates: boolean }) {
  const war = warOf('twin-rivers-1862');
  const holder = war.view('confederate').forces.find(({ area }) => area === war.area('bowling-green'))!;
  war.seal('union', { orders: war.attack('union', 'munfordville', 'bowling-green') });
  war.seal('confederate', { orders: [{ type: 'stance', force: holder.id, stance: 'hold' }], delegates });
  return war;
}
