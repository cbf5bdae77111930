// An example of play on the western map, which starts with no troops, recruits, wishes or events.
import { bySide } from '../../../../../src/engine/side';
import type { Seat } from '../../../../../src/engine/seat';
import { rules } from '../../../../../src/games/departments/rules';
import type { Action, Instruction, Seal } from '../../../../../src/games/departments/rules/actions';
import type { Campaign } from '../../../../../src/games/departments/rules/campaign';
import type { Event, EventOf } from '../../../../../src/games/departments/rules/events';
import {
  BRIGADE_MEN,
  byId,
  menOf,
  newForce,
  setBrigades,
  takeId,
  theOne,
} from '../../../../../src/games/departments/rules/forces';
import { departmentOf } from '../../../../../src/games/departments/rules/orders';
import { prepare } from '../../../../../src/games/departments/rules/prepare';
import { newBrigade } from '../../../../../src/games/departments/rules/recruits';
import { holderOf, type Scenario } from '../../../../../src/games/departments/rules/scenario';
import {
  type Arm,
  ARMS,
  type Brigade,
  type Force,
  type General,
  type Id,
  type Order,
  type Ship,
  type State,
  type Step,
  type Tactic,
  type Way,
  type Work,
} from '../../../../../src/games/departments/rules/state';
import { draw, type Script, withDice } from '../../../scripted-dice';
import { WESTERN_WAR } from './campaigns';

export const [OHIO, UNION, MISSOURI, NO_1, REBEL, GULF] = [0, 1, 2, 3, 4, 5];

/** A round that the attacker, or the defender, wins by 9 on the dice; and one in which they are level. */
export const [WINS, LOSES, LEVEL] = [
  [6, 6, 1, 2],
  [1, 2, 6, 6],
  [3, 4, 3, 4],
];
/** A new general's name, experience and temperament. */
export const GENERAL = [draw(0), 4, 3];

const { campaign: war, map } = WESTERN_WAR.scenario;
const EMPTY: Campaign = {
  ...war,
  departments: war.departments.map((each) => ({ ...each, forces: [], squadrons: [], wishes: [] })),
  sides: bySide((side) => ({ ...war.sides[side], recruits: {}, emergency: undefined })),
  missouri: undefined,
};
const NEUTRAL = prepare(EMPTY, map);
const DECIDED = { ...NEUTRAL, control: NEUTRAL.control.map((id) => id ?? OHIO), kentucky: null };

export function areaOf(id: string) {
  const area = map.areas.findIndex((each) => each.id === id);
  if (area < 0) throw new Error(`There is no area "${id}".`);
  return area;
}

/** A place is marched to, unless it is written as "rail:nashville". */
export const routeTo = (...places: string[]): Step[] =>
  places.map((place) => {
    const [to, by = 'march'] = place.split(':').reverse();
    return { to: areaOf(to), by: by as Way };
  });
export const move = (...places: string[]): Order => ({ kind: 'move', route: routeTo(...places) });
export const work = (work: Work): Order => ({ kind: 'work', work });
export const raid = (target: string): Order => ({ kind: 'raid', target: areaOf(target) });

type Traits = Partial<Force> & { general?: Partial<General> | null; troops?: Partial<Brigade> };

export class Example {
  readonly scenario: Scenario;
  state: State;
  /** Those of the last turn played, or of the last choice in a battle. */
  events: readonly Event[] = [];

  /** Kentucky is the Department of the Ohio's, unless it is `neutral`. */
  constructor({ turn = 1, neutral = false, campaign = {} as Partial<Campaign> } = {}) {
    const base = neutral ? NEUTRAL : DECIDED;
    const missouri = campaign.missouri ? WESTERN_WAR.scenario.missouri : [];
    this.scenario = { ...base, missouri, campaign: { ...EMPTY, ...campaign } };
    this.state = { ...withDice([], (dice) => rules.start(this.scenario, dice)).state, turn };
  }

  /** Infantry, unless the arms are given. They are seasoned, under a seasoned and prudent general, junior to those before. */
  add(
    id: number,
    area: string,
    men: number | Partial<Record<Arm, number>>,
    { general, troops, ...traits }: Traits = {},
  ): Id {
    const department = this.state.departments[id];
    const arms = typeof men === 'number' ? { infantry: men } : men;
    const brigades: Brigade[] = [];
    for (const arm of ARMS)
      for (let left = arms[arm] ?? 0; left > 0; left -= BRIGADE_MEN[arm])
        brigades.push({
          ...newBrigade(department, arm, 0, 1),
          men: Math.min(left, BRIGADE_MEN[arm]),
          ...troops,
        });
    const rank = this.state.forces.length;
    const usual = {
      id: takeId(department),
      name: `General ${rank}`,
      battles: 1,
      rank,
      choices: 0,
      resents: null,
      relieved: false,
    };
    const generals = general === null ? [] : [{ ...usual, temperament: 'prudent' as const, ...general }];
    const force = newForce(
      takeId(department),
      id,
      this.scenario.departments[id].side,
      areaOf(area),
      [],
      generals,
    );
    setBrigades(force, brigades);
    this.state.forces = [...this.state.forces, Object.assign(force, traits)].sort(byId);
    return force.id;
  }

  ships(department: number, area: string, ...ships: Ship[]): Id {
    const id = takeId(this.state.departments[department]);
    const { side } = this.scenario.departments[department];
    const squadron = { id, department, side, area: areaOf(area), ships, route: [], spent: 0, back: null };
    this.state.squadrons = [...this.state.squadrons, squadron].sort(byId);
    return id;
  }

  /** Gives a department some areas, with nobody's depot in them. */
  hold(department: number, ...areas: string[]) {
    for (const area of areas.map(areaOf)) {
      this.state.board.control = this.state.board.control.with(area, department);
      for (const each of this.state.departments)
        each.depots = each.depots.filter((depot) => depot.area !== area);
    }
    return this;
  }

  /** Leaves a department only these depots, which need no line. */
  depots(department: number, ...areas: string[]) {
    this.state.departments[department].depots = areas.map((area) => ({ area: areaOf(area), source: true }));
    return this;
  }

  set(figure: 'forts' | 'damage' | 'worth', area: string, value: number) {
    this.state.board[figure] = this.state.board[figure].with(areaOf(area), value);
    return this;
  }

  seatOf = (department: number) => this.scenario.departments[department].seat;
  view = (department: number | 'table') =>
    rules.view(this.scenario, this.state, department === 'table' ? department : this.seatOf(department));
  force = (id: Id) => theOne(this.state.forces, id);
  men = (id: Id) => menOf(this.force(id));
  where = (id: Id) => map.areas[theOne([...this.state.forces, ...this.state.squadrons], id).area].id;
  holder = (area: string) => holderOf(this.scenario, this.state.board, areaOf(area));
  sighting = (department: number, area: string) =>
    this.state.departments[department].sightings.find((each) => each.area === areaOf(area));

  /** The events of a type; or as much of them as a department's seat, or the table, is told. */
  told<Type extends Event['type']>(type: Type, to?: number | 'table') {
    const seen = this.events.flatMap((event) =>
      to === undefined ? event : (rules.witness(event, this.view(to).viewer) ?? []),
    );
    return seen.filter((event): event is EventOf<Type> => event.type === type);
  }

  scored = () => this.told('scored').map(({ side, kind, points }) => `${side} ${kind} ${points}`);

  refusal = (told: Instruction) =>
    rules.refusal(this.scenario, this.view(departmentOf(this.state, told)), told);
  refuses = (force: Id, order: Order | null) => this.refusal({ type: 'order', force, order });

  private act(seat: Seat, action: Action, script: Script[]) {
    const refusal = rules.refusal(this.scenario, rules.view(this.scenario, this.state, seat), action);
    if (refusal) throw new Error(`${JSON.stringify(action)} is refused: ${refusal}.`);
    Object.assign(
      this,
      withDice(script, (dice) => rules.apply(this.scenario, this.state, action, dice, seat)),
    );
    return this;
  }

  tell = (told: Instruction) => this.act(this.seatOf(departmentOf(this.state, told)), told, []);
  order = (force: Id, order: Order | null) => this.tell({ type: 'order', force, order });
  go = (force: Id, ...places: string[]) => this.order(force, move(...places));
  sail = (squadron: Id, ...places: string[]) =>
    this.tell({ type: 'sail', squadron, route: places.map(areaOf) });
  merge = (force: Id, into: Id) => this.tell({ type: 'merge', force, into });

  /** Takes off a force's first brigades, and returns what they become. */
  detach(force: Id, count: number, general: Id | null = null): Id {
    const brigades = this.force(force)
      .brigades.slice(0, count)
      .map(({ id }) => id);
    this.tell({ type: 'detach', force, brigades, general });
    return this.state.forces.find((each) => each.brigades[0].id === brigades[0])!.id;
  }

  seal(department: number, settings: Partial<Seal> = {}, ...script: Script[]) {
    return this.act(
      this.seatOf(department),
      { type: 'seal', orders: [], carries: 0, delegates: true, ...settings },
      script,
    );
  }

  /** Every seat that has not sealed does so, and delegates its battles. */
  play(...script: (Script | Script[])[]) {
    const open = [...this.scenario.departments.keys()].filter((id) =>
      this.state.board.seats.some((seat) => seat.id === this.seatOf(id) && !seat.sealed),
    );
    for (const id of open) this.seal(id, {}, ...(id === open.at(-1) ? script.flat() : []));
    return this;
  }

  /** The choice of whoever is asked in a battle. */
  choose(choice: Tactic | 'delegate', ...script: (Script | Script[])[]) {
    const { seats, asked } = this.state.board.fighting!;
    return this.act(
      seats[asked],
      choice === 'delegate' ? { type: choice } : { type: 'tactic', tactic: choice },
      script.flat(),
    );
  }
}

/** The Union holds Nashville, and each side's depot feeds it and Murfreesboro, 31 miles and 6 days away. */
export const front = (options?: ConstructorParameters<typeof Example>[0]) =>
  new Example(options).hold(UNION, 'nashville').depots(UNION, 'nashville').depots(REBEL, 'tullahoma');

type Men = Parameters<Example['add']>[2];

/** A Union force is ordered from Nashville against a Confederate one at Murfreesboro. */
export function advance(attackers: Men, defenders: Men, attacking: Traits = {}, defending: Traits = {}) {
  const game = front();
  const [blue, grey] = [
    game.add(UNION, 'nashville', attackers, attacking),
    game.add(REBEL, 'murfreesboro', defenders, defending),
  ];
  return { game: game.go(blue, 'murfreesboro'), blue, grey };
}

/** 9,000 have invested 6,000 in a fort at Murfreesboro, who have had one turn without supply. */
export function siege(defending: Traits = {}) {
  const all = advance(9000, 6000, { stance: 'hold' }, { stance: 'hold', ...defending });
  all.game.set('forts', 'murfreesboro', 6000).play();
  return all;
}
