// An example of play: armies and areas by name, dice by script, and every action judged before it is played.
import { expect } from 'vitest';
import { type Dice, seedFrom } from '../../../../../src/engine/dice';
import type { Referee } from '../../../../../src/engine/referee';
import type { Side, Viewer } from '../../../../../src/engine/side';
import { refereeFor, type Setup } from '../../../../../src/games/registry';
import type { FieldArmyTypes } from '../../../../../src/games/field-armies/rules';
import type { Action } from '../../../../../src/games/field-armies/rules/actions';
import { fieldsOf } from '../../../../../src/games/field-armies/rules/battle';
import { spanOf } from '../../../../../src/games/field-armies/rules/command';
import type { Event, EventOf } from '../../../../../src/games/field-armies/rules/events';
import * as State from '../../../../../src/games/field-armies/rules/state';
import { offeredBy } from '../../../random-games';
import { always, type Script, withDice } from '../../../scripted-dice';
import { lettersOf, words } from './notation';
import { marker, pass, type Said } from './orders';
import { setupOf, type Sketch } from './sketch';

export const example = (sketch: Sketch, ...dice: Script[]) => new Example(setupOf(sketch), ...dice);

/** Cards come off the top of the deck, unless the script draws them. */
function rolling<T>(script: Script[], play: (dice: Dice) => T): T {
  const draws = script.some((item) => typeof item === 'object' && 'draw' in item);
  return withDice(script, (dice) => play(draws ? dice : { roll: dice.roll, draw: () => 0 }));
}

/** A decision offers only samples of these, or builds them from a pick. */
const SAMPLED = ['commit', 'take-hits', 'upgrade', 'promote', 'reinforce', 'raise', 'appoint'];

export class Example {
  readonly referee: Referee<FieldArmyTypes>;
  state: State.State;
  /** What the last action led to, with all that has been played idly since. */
  events: readonly Event[];

  constructor(setup: Setup<FieldArmyTypes>, ...script: Script[]) {
    this.referee = refereeFor(setup);
    const { state, events } = rolling(script, (dice) => this.referee.rules.start(this.scenario, dice));
    this.state = state;
    this.events = events;
  }

  play(said: Said, ...script: Script[]) {
    const action = said(this);
    expect(this.refusal(said), `the refusal of ${action.type} at ${this.asked}`).toBeNull();
    expect(this.offers(action), `whether ${action.type} is offered`).toBe(true);
    const { state, events } = rolling(script, (dice) =>
      this.referee.rules.apply(this.scenario, this.state, action, dice),
    );
    this.state = state;
    this.events = events;
    return this;
  }

  resign(side: Side) {
    this.state = this.referee.resign({ state: this.state, dice: seedFrom(1) }, side).moment.position.state;
    return this;
  }

  /** Plays on idly, with every die a 3, to a step such as `markers` or `union garrisons`. */
  until(step: string, turn?: number) {
    return this.idle(() => this.asked.endsWith(step) && this.board.turn >= (turn ?? 0), step);
  }

  /** Plays on idly for as long as the game is at that step. */
  whileAt(step: State.Step) {
    return this.idle(() => this.board.step !== step, 'other step');
  }

  /** Plays on idly to the first card of the next turn, or to the end of the game. */
  endTurn() {
    const { turn } = this.board;
    return this.idle(() => this.board.turn > turn || !!this.board.result, 'next turn');
  }

  /** Plays on idly until these armies, and no others, have been given markers. */
  withMarkers(...armies: string[]) {
    const left = [...armies];
    this.until('markers');
    while (this.board.step === 'markers') {
      const next = left.findIndex((army) => State.sideOf(this.id(army)) === this.board.active);
      this.play(next < 0 ? pass : marker(left.splice(next, 1)[0]));
    }
    expect(left, 'the markers left unplaced').toEqual([]);
    return this;
  }

  /** Passes, discards, lays the older card and takes every suggestion. */
  private idle(done: () => boolean, goal: string) {
    const events = [...this.events];
    while (!done()) {
      if (this.board.result) throw new Error(`The game ended with no ${goal}.`);
      const pick = this.moment.decision?.choices.find((choice) => choice.kind === 'pick');
      const action =
        pick?.action(pick.suggested) ??
        this.offered.find(({ type }) => type === 'pass' || type === 'discard-all') ??
        this.offered[0];
      events.push(...this.play(() => action, always(3)).events);
    }
    this.events = events;
    return this;
  }

  refusal(said: Said, viewer: Viewer = this.moment.holder) {
    return this.referee.rules.refusal(this.scenario, this.view(viewer), said(this));
  }

  private offers(action: Action) {
    if (action.type !== 'move') {
      return (
        SAMPLED.includes(action.type) ||
        this.offered.some((o) => JSON.stringify(o) === JSON.stringify(action))
      );
    }
    const end = ({ army, way, path }: typeof action) => [army, way, path.at(-1)].join();
    const cutsThroughKentucky = action.path.slice(0, -1).some((area) => this.board.control[area] === null);
    return (
      !!action.detach ||
      cutsThroughKentucky ||
      this.offered.some((o) => o.type === 'move' && end(o) === end(action))
    );
  }

  get scenario() {
    return this.referee.scenario;
  }
  get board() {
    return this.state.board;
  }
  get moment() {
    return this.referee.look({ state: this.state, dice: seedFrom(1) });
  }
  /** Who is asked what, as in `union markers`. */
  get asked() {
    return `${this.moment.decision?.side ?? 'nobody'} ${this.board.step}`;
  }
  get offered() {
    return offeredBy(this.moment.decision);
  }
  /** The areas that the actions on offer name, in alphabetical order. */
  get offeredAreas() {
    return this.offered.flatMap((o) => ('area' in o ? this.names([o.area]) : [])).sort();
  }
  /** The retreats on offer, each without the area that it starts from. */
  get retreats() {
    return this.offered.flatMap((o) => (o.type === 'retreat' ? this.names(o.path.slice(1)) : [])).sort();
  }
  get rp() {
    return { union: this.board.accounts.union.left, confederate: this.board.accounts.confederate.left };
  }

  view(viewer: Viewer) {
    return this.referee.rules.view(this.scenario, this.state, viewer);
  }
  /** The last events, as the viewer is given them. */
  told(viewer: Viewer) {
    return this.events.flatMap((event) => this.referee.rules.witness(event, viewer) ?? []);
  }
  all<Type extends Event['type']>(type: Type) {
    return this.events.filter((event): event is EventOf<Type> => event.type === type);
  }
  event<Type extends Event['type']>(type: Type, side?: Side) {
    return this.all(type).find((event) => !side || event.side === side);
  }

  /** A to D are the Union's and E to H the Confederacy's. Any other sleigh needs its side, as in `union E`. */
  id(army: string) {
    const [letter, side = letter < 'E' ? 'union' : 'confederate'] = words(army).reverse();
    return State.SLEIGHS[side as Side][letter.charCodeAt(0) - 'A'.charCodeAt(0)];
  }
  commander(name: string) {
    return found(this.scenario.campaign.commanders, name.toLowerCase());
  }
  area(name: string) {
    return found(this.scenario.map.areas, name);
  }
  areas(names: string) {
    return words(names).map((name) => this.area(name));
  }
  names(areas: readonly number[]) {
    return areas.map((area) => this.scenario.map.areas[area].id).join(' ');
  }

  sleigh(army: string) {
    return State.sleighOf(this.board, this.id(army));
  }
  /** Null if the sleigh is free. */
  where(army: string) {
    return this.board.sleighs[this.id(army)] ? this.names([this.sleigh(army).area]) : null;
  }
  box(army: string) {
    return State.boxIn(this.state.secrets[this.sleigh(army).side], this.id(army));
  }
  units(army: string) {
    return lettersOf(this.box(army).units);
  }
  leader(army: string) {
    return this.scenario.commanders[this.sleigh(army).commander].name;
  }
  planRunner(army: string) {
    return this.box(army).commanders.map((id) => this.scenario.commanders[id].name);
  }
  span(army: string) {
    return spanOf(this.scenario, this.board, this.box(army), this.sleigh(army).commander).units;
  }
  hand(side: Side) {
    return this.state.secrets[side].hand.map((card) => this.scenario.campaign.cards[card].number);
  }
  waiting(side: Side) {
    const { units, commanders } = this.state.secrets[side].waiting;
    return [lettersOf(units), ...commanders.map((id) => this.scenario.commanders[id].name)].join(' ').trim();
  }
  holder(area: string) {
    return this.board.control[this.area(area)];
  }
  garrison(area: string) {
    const unit = this.board.garrisons[this.area(area)];
    return unit === null ? null : lettersOf([unit]);
  }
  hasDepot(area: string) {
    return this.board.depots.includes(this.area(area));
  }
  field(side: Side) {
    return fieldsOf(this.board)[side];
  }
  /** A side's value in the battle, term by term. */
  terms(side: Side) {
    return Object.fromEntries(this.field(side).terms.map(({ name, value }) => [name, value]));
  }
}

function found(list: readonly { id: string }[], id: string) {
  const index = list.findIndex((each) => each.id === id);
  if (index < 0) throw new Error(`The example has no "${id}".`);
  return index;
}
