// A few troops, by name, on the field of Fredericksburg. The rest stay off it, unhurt.
import { findCampaign } from '../../../../../src/campaign/catalogue';
import type { Dice } from '../../../../../src/engine/dice';
import type { Side } from '../../../../../src/engine/side';
import type { BrigadeTypes } from '../../../../../src/games/brigades/rules';
import type { Action, Instruction } from '../../../../../src/games/brigades/rules/actions';
import type { Event, EventOf, Roll } from '../../../../../src/games/brigades/rules/events';
import { fieldOf } from '../../../../../src/games/brigades/rules/field';
import { halfTurnOf, place, rank, topicOf } from '../../../../../src/games/brigades/rules/half-turn';
import { checkKeys } from '../../../../../src/games/brigades/rules/key-positions';
import type { Order, State, Unit } from '../../../../../src/games/brigades/rules/state';
import { refereeFor } from '../../../../../src/games/registry';
import { diceFrom } from '../../../random-games';

export const { rules, scenario } = refereeFor<BrigadeTypes>(findCampaign('fredericksburg-1862')!);
export const OPENING = rules.start(scenario, diceFrom(1)).state;

function finder(names: string[]) {
  return (name: string) => {
    if (!names.includes(name)) throw new Error(`There is no ${name}.`);
    return names.indexOf(name);
  };
}
const ownerOf = ({ division, corps, side }) =>
  (scenario.divisions[division] ?? scenario.corps[corps])?.name ?? side;

/** A battery is such as "Meade 2", "Longstreet 1" or "union 7". */
const UNITS = scenario.units.map((unit, id, all) => {
  const kin = all.filter((other) => !other.name && other.id <= id && ownerOf(other) === ownerOf(unit));
  return unit.name || `${ownerOf(unit)} ${kin.length}`;
});
const AREAS = scenario.map.areas.map(({ id }) => id);
const namesIn = (list: readonly { name: string }[]) => list.map(({ name }) => name);
export const [unitId, areaId] = [finder(UNITS), finder(AREAS)];
export const [divisionId, corpsId] = [finder(namesIn(scenario.divisions)), finder(namesIn(scenario.corps))];
export const arrivalId = finder(namesIn(scenario.arrivals));
export const areaName = (area: number | null) => (area === null ? null : AREAS[area]);
export const termsOf = ({ terms }: Pick<Roll, 'terms'>) =>
  Object.fromEntries(terms.map(({ name, value }) => [name, value]));

export type Troops = Record<string, string | [string, Partial<Unit>]>;

export interface Setting {
  side?: Side;
  turn?: number;
  /** Corps leaders and arrivals take no part unless they are asked for. */
  corps?: boolean;
  arrivals?: string[];
  /** By command: the stands that its absent brigades have lost. */
  lost?: Record<string, number>;
}

/** Manoeuvre is by brigade, and the rest by area. A charge has the chargers' die and the defenders', for each round. */
export interface Rolls {
  manoeuvre?: Record<string, number>;
  fire?: Record<string, number>;
  leader?: Record<string, number>;
  charge?: Record<string, number[]>;
}

/** Dice that are not scripted make brigades obey, and fire miss. A charge must be scripted, and every script used. */
function diceFor(state: State, { manoeuvre = {}, fire = {}, leader = {}, charge = {} }: Rolls) {
  const faces = new Map<number, number>();
  const marches = new Set(state.units.map(({ id }) => topicOf(state, 'manoeuvre', id)));
  const fights = new Set(AREAS.map((_, area) => topicOf(state, 'chargers', area)));
  const fires = new Set(AREAS.map((_, area) => topicOf(state, 'fire', area)));
  for (const [name, face] of Object.entries(manoeuvre))
    faces.set(topicOf(state, 'manoeuvre', unitId(name)), face);
  for (const [id, face] of Object.entries(fire)) faces.set(topicOf(state, 'fire', areaId(id)), face);
  for (const [id, face] of Object.entries(leader)) faces.set(topicOf(state, 'leader', areaId(id)), face);
  for (const [id, list] of Object.entries(charge))
    list.forEach((face, nth) =>
      faces.set(topicOf(state, nth % 2 ? 'defenders' : 'chargers', areaId(id), nth >> 1), face),
    );
  const unused = new Set(faces.keys());
  const dice: Dice = {
    roll: () => NaN,
    draw(_, topic = NaN) {
      unused.delete(topic);
      if (fights.has(topic) && !faces.has(topic)) throw new Error('A charge has no dice in the script.');
      return (faces.get(topic) ?? (marches.has(topic) ? 9 : fires.has(topic) ? 1 : 6)) - 1;
    },
  };
  return { dice, unused };
}

export class Battle {
  state: State;
  /** Those of the last half turn. */
  events: Event[] = [];

  constructor(troops: Troops, { side = 'union', turn = 1, corps, arrivals = [], lost = {} }: Setting = {}) {
    const state = structuredClone({ ...OPENING, side, turn });
    for (const unit of state.units) unit.area = null;
    if (!corps) for (const leader of state.corps) leader.returns = 99;
    state.arrivals.forEach((each, arrival) => (each.held = !arrivals.map(arrivalId).includes(arrival)));
    for (const name of Object.keys(lost)) {
      let stands = lost[name];
      for (const { id, command, arm } of scenario.units) {
        if (scenario.commands[command ?? -1]?.name !== name || arm === 'guns' || UNITS[id] in troops)
          continue;
        const taken = Math.min(stands, state.units[id].stands);
        state.units[id].stands -= taken;
        stands -= taken;
      }
    }
    const half = halfTurnOf(scenario, state, diceFrom(1), null);
    for (const [name, where] of Object.entries(troops)) {
      const [area, changes] = typeof where === 'string' ? [where] : where;
      place(half, Object.assign(half.state.units[unitId(name)], changes), areaId(area));
    }
    for (const area of AREAS.keys()) rank(half, area);
    checkKeys(half);
    this.state = half.state;
  }

  refusal = (action: Action) => rules.refusal(scenario, rules.view(scenario, this.state, 'table'), action);

  act(action: Action, dice: Dice = diceFrom(1)) {
    const refusal = this.refusal(action);
    if (refusal) throw new Error(`${JSON.stringify(action)} is refused: ${refusal}.`);
    ({ state: this.state, events: this.events } = rules.apply(scenario, this.state, action, dice, 'union'));
    return this;
  }

  /** To a division if there is one of that name, and otherwise to a brigade or battery. */
  order = (name: string, type: Order['type'], to?: string) => this.act(ordering(name, type, to));

  play(rolls: Rolls = {}) {
    const { dice, unused } = diceFor(this.state, rolls);
    this.act({ type: 'end', orders: [], playOn: false }, dice);
    if (unused.size > 0) throw new Error(`Some of ${JSON.stringify(rolls)} were not rolled.`);
    return this;
  }

  get field() {
    return fieldOf(scenario, this.state);
  }

  unit(name: string) {
    const unit = this.state.units[unitId(name)];
    return { ...unit, area: areaName(unit.area) };
  }

  where = (...names: string[]) => names.map((name) => this.unit(name).area);

  all = <Type extends Event['type']>(type: Type) =>
    this.events.filter((event): event is EventOf<Type> => event.type === type);

  manoeuvreOf = (name: string) => this.all('manoeuvre').find(({ unit }) => unit === unitId(name))!;
  fireAt = (id: string) => this.all('fire').find(({ area }) => area === areaId(id))!;
  chargeAt = (id: string) => this.all('charge').find(({ area }) => area === areaId(id))!;

  /** The terms of a charge's first round. */
  termsAt(id: string) {
    const [{ chargers, defenders }] = this.chargeAt(id).rounds;
    return { chargers: termsOf(chargers), defenders: termsOf(defenders) };
  }
}

export function ordering(name: string, type: Order['type'], to?: string): Instruction {
  const order = (to ? { type, to: areaId(to) } : { type }) as Order;
  return namesIn(scenario.divisions).includes(name)
    ? { type: 'order', division: divisionId(name), order }
    : { type: 'unit-order', unit: unitId(name), order };
}

export const battle = (troops: Troops, setting?: Setting) => new Battle(troops, setting);
export const SOUTH = { side: 'confederate' } as const;
