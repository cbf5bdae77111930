// A game played by hand, with scripted dice.
import { expect } from 'vitest';
import { findCampaign } from '../../../../../src/campaign/catalogue';
import type { Dice } from '../../../../../src/engine/dice';
import { hexNumbered, NOWHERE, numberOf } from '../../../../../src/engine/hexes';
import type { Applied } from '../../../../../src/engine/ruleset';
import type { Side } from '../../../../../src/engine/side';
import { type MarchTypes, rules } from '../../../../../src/games/daily-marches/rules';
import type { Action } from '../../../../../src/games/daily-marches/rules/actions';
import { askedOf } from '../../../../../src/games/daily-marches/rules/decision';
import type { Event, EventOf } from '../../../../../src/games/daily-marches/rules/events';
import { oddsOf } from '../../../../../src/games/daily-marches/rules/odds';
import type { Scenario } from '../../../../../src/games/daily-marches/rules/scenario';
import {
  type AttackKind,
  type State,
  type Unit,
  WORKS,
} from '../../../../../src/games/daily-marches/rules/state';
import { scoreOf } from '../../../../../src/games/daily-marches/rules/victory';
import { refereeFor, type Setup } from '../../../../../src/games/registry';
import { offeredBy } from '../../../random-games';
import { always, withDice } from '../../../scripted-dice';
import { type Order, pass } from './orders';
import { numbersIn, type Sketch, sketched } from './sketch';

/** The script must have every die but those for the next initiative, which are ones if it leaves them out. */
function scripted(script: number[], play: (dice: Dice) => Applied<MarchTypes>) {
  let rolled = 0;
  const played = withDice([...script, always(1)], (dice) =>
    play({ ...dice, roll: () => (rolled++, dice.roll()) }),
  );
  const forInitiative = played.events.some((event) => event.type === 'initiative' && event.dice) ? 2 : 0;
  expect([script.length, script.length + forInitiative], 'the dice rolled').toContain(rolled);
  return played;
}

export class Example {
  readonly scenario: Scenario;
  state: State;
  /** Those of the last action. */
  events: readonly Event[];
  readonly history: { before: State; events: readonly Event[]; after: State }[] = [];

  constructor(setup: Setup<MarchTypes>, dice: number[]) {
    this.scenario = refereeFor(setup).scenario;
    ({ state: this.state, events: this.events } = scripted(dice, (each) => rules.start(this.scenario, each)));
  }

  id(unit: string) {
    expect(this.scenario.units.map(({ id }) => id)).toContain(unit);
    return this.scenario.units.findIndex(({ id }) => id === unit);
  }

  ids = (units: string) => (units.match(/\S+/g) ?? []).map((unit) => this.id(unit));
  names = (units: readonly number[]) => units.map((unit) => this.scenario.units[unit].id).join(' ');
  leader = (leader: string) => this.scenario.leaders.findIndex(({ id }) => id === leader);
  hex = (number: string) => hexNumbered(this.scenario.hexes, number);
  hexes = (numbers: string) => numbersIn(numbers).map(this.hex);
  number = (hex: number) => (hex === NOWHERE ? null : numberOf(this.scenario.hexes, hex));

  unit(id: string) {
    const unit = this.state.units[this.id(id)];
    return { ...unit, hex: this.number(unit.hex), works: WORKS[unit.works] };
  }

  /** The unit that a leader rides with. */
  riding = (leader: string) => this.scenario.units[this.state.leaders[this.leader(leader)]]?.id;

  get points() {
    return this.state.march?.marchers[0].points;
  }

  get bridges() {
    return this.state.bridges.map(({ kind, ends }) => `${kind} ${ends.map(this.number).join('-')}`);
  }

  get score() {
    return scoreOf(this.scenario, this.state);
  }

  get asked() {
    return `${askedOf(this.state)?.side ?? 'nobody'} ${this.state.step}`;
  }

  get offered() {
    return offeredBy(rules.decision(this.scenario, rules.view(this.scenario, this.state, this.state.active)));
  }

  told = <Type extends Event['type']>(type: Type) =>
    this.events.filter((event) => event.type === type) as unknown as EventOf<Type>[];

  /** The terms of the combat just fought, or of one that these units could fight. */
  terms(attackers?: string, target = '4418', kind: AttackKind = 'normal') {
    const { terms } = attackers
      ? oddsOf(this.scenario, this.state, { attackers: this.ids(attackers), target: this.hex(target), kind })
      : this.told('combat')[0].odds;
    return Object.fromEntries(terms.map((term) => [term.rule ?? term.kind, term.value]));
  }

  /** Puts a unit in a state, or a hex, without playing it there. */
  set(id: string, { hex, ...changes }: Partial<Omit<Unit, 'hex'>> & { hex?: string }) {
    const unit = { ...this.state.units[this.id(id)], ...changes, ...(hex && { hex: this.hex(hex) }) };
    this.state = { ...this.state, units: this.state.units.with(this.id(id), unit) };
    return this;
  }

  /** As if that side had won the initiative. */
  give(side: Side) {
    const { step, active, initiative } = this.state;
    if (step === 'initiative' && active !== side)
      this.state = { ...this.state, active: side, initiative: { ...initiative, winner: side } };
    return this;
  }

  /** The side whose piece it is is given the initiative first. */
  refusal(order: Order) {
    const action: Action = order(this);
    const { units, leaders } = this.scenario;
    const piece =
      'leader' in action ? leaders[action.leader] : 'unit' in action ? units[action.unit ?? -1] : null;
    if (piece) this.give(piece.side);
    return rules.refusal(this.scenario, rules.view(this.scenario, this.state, this.state.active), action);
  }

  play(order: Order, ...dice: number[]) {
    expect(this.refusal(order), 'the refusal').toBeNull();
    const before = this.state;
    const { state, events } = scripted(dice, (each) =>
      rules.apply(this.scenario, before, order(this), each, before.active),
    );
    this.history.push({ before, events, after: state });
    return Object.assign(this, { state, events });
  }

  /** Both sides pass. */
  night(...dice: number[]) {
    if (!this.state.initiative.passed) this.play(pass);
    return this.play(pass, ...dice);
  }
}

export const example = (sketch: Sketch, ...dice: number[]) => new Example(sketched(sketch), dice);

export const shipped = (id: string, ...dice: number[]) =>
  new Example(findCampaign(id) as Setup<MarchTypes>, dice);
