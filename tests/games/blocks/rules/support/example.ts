// An example of play: blocks and areas by name, dice by script, and every action judged before it is played.
import { expect } from 'vitest';
import { fitsPick } from '../../../../../src/engine/decision';
import { seedFrom } from '../../../../../src/engine/dice';
import type { Referee } from '../../../../../src/engine/referee';
import { enemyOf, type Viewer } from '../../../../../src/engine/side';
import { refereeFor, type Setup } from '../../../../../src/games/registry';
import type { BlockTypes } from '../../../../../src/games/blocks/rules';
import type { Action } from '../../../../../src/games/blocks/rules/actions';
import type { Event, EventOf } from '../../../../../src/games/blocks/rules/events';
import type { State } from '../../../../../src/games/blocks/rules/state';
import { ledger } from '../../../../../src/games/blocks/rules/victory';
import { offeredBy } from '../../../random-games';
import { always, type Script, volleysIn, withDice } from '../../../scripted-dice';
import { endOrders, fightOn, type Said } from './orders';
import { setupOf, type Sketch } from './sketch';

export const example = (sketch: Sketch, ...dice: Script[]) => new Example(setupOf(sketch), ...dice);

function indexOf(list: readonly { id: string; name: string }[], name: string) {
  const index = list.findIndex((each) => each.id === name || each.name === name);
  if (index < 0) throw new Error(`The example has no "${name}".`);
  return index;
}

export class Example {
  readonly referee: Referee<BlockTypes>;
  state: State;
  /** What the last action led to. */
  events: readonly Event[];

  constructor(setup: Setup, ...script: Script[]) {
    this.referee = refereeFor(setup as Setup<BlockTypes>);
    const { state, events } = withDice(script, (dice) => this.referee.rules.start(this.scenario, dice));
    this.state = state;
    this.events = events;
  }

  play(said: Said, ...script: Script[]) {
    const action = said(this);
    expect(this.refusal(said), `the refusal of ${action.type}`).toBeNull();
    expect(this.offers(action), `whether ${action.type} is offered`).toBe(true);
    const { state, events } = withDice(script, (dice) =>
      this.referee.rules.apply(this.scenario, this.state, action, dice),
    );
    // The right number of dice is not enough: each side must have rolled its own.
    const volleys = events.flatMap((event) => {
      if (event.type === 'pursuit') return [event.faces];
      if (event.type !== 'round') return [];
      return [event.volleys[event.side].faces, event.volleys[enemyOf(event.side)].faces];
    });
    expect(volleys).toEqual(volleysIn(script));
    this.state = state;
    this.events = events;
    return this;
  }

  /** Ends so many orders phases in a row. */
  pass(phases = 1) {
    for (let phase = 0; phase < phases; phase++) this.play(endOrders);
    return this;
  }

  /** Ends an orders phase. After the script, every die shows `face`. */
  passWith(face: number, ...script: Script[]) {
    return this.play(endOrders, ...script, always(face));
  }

  /** Neither side withdraws, and the next round is fought. */
  nextRound(...script: Script[]) {
    return this.play(fightOn).play(fightOn, ...script);
  }

  refusal(said: Said, viewer: Viewer = this.moment.holder) {
    return this.referee.rules.refusal(this.scenario, this.view(viewer), said(this));
  }

  /** Menus hold one block's best way to each place, and one block stands for each main force. */
  private offers(action: Action) {
    const { decision } = this.moment;
    if ('steps' in action)
      return decision?.choices.some((c) => c.kind === 'pick' && fitsPick(c, action.steps));
    const offered = offeredBy(decision);
    if (action.type === 'move') {
      return action.orders.every(({ block }) =>
        offered.some(
          (o) => o.type === 'move' && o.orders[0].block === block && o.path.at(-1) === action.path.at(-1),
        ),
      );
    }
    if (action.type === 'main-force') {
      const from = (block: number) => this.state.blocks[block].approach?.from;
      return offered.some((o) => o.type === 'main-force' && from(o.block) === from(action.block));
    }
    return offered.some((o) => JSON.stringify(o) === JSON.stringify(action));
  }

  get scenario() {
    return this.referee.scenario;
  }
  get moment() {
    return this.referee.look({ state: this.state, dice: seedFrom(1) });
  }
  /** Who is asked what, as in `union orders`. */
  get asked() {
    return `${this.moment.decision?.side ?? 'nobody'} ${this.state.step}`;
  }
  get offered() {
    return offeredBy(this.moment.decision);
  }
  /** The areas that the actions on offer name, in alphabetical order. */
  get offeredAreas() {
    return [...new Set(this.offered.flatMap((o) => ('area' in o ? this.nameOf(o.area) : [])))].sort();
  }
  get cap() {
    return this.state.command.cap;
  }
  get vp() {
    return ledger(this.scenario, this.state).totals;
  }

  view(viewer: Viewer) {
    return this.referee.rules.view(this.scenario, this.state, viewer);
  }
  /** The last action's events, as the viewer is given them. */
  told(viewer: Viewer) {
    return this.events.flatMap((event) => this.referee.rules.witness(event, viewer) ?? []);
  }
  event<Type extends Event['type']>(type: Type) {
    return this.events.find((event): event is EventOf<Type> => event.type === type);
  }

  id(block: string) {
    return indexOf(this.scenario.campaign.setup, block);
  }
  ids(blocks: string) {
    return blocks.split(' ').map((block) => this.id(block));
  }
  leader(name: string) {
    return indexOf(this.scenario.campaign.leaders, name);
  }
  area(name: string) {
    return indexOf(this.scenario.map.areas, name);
  }
  nameOf(area: number) {
    return this.scenario.map.areas[area].id;
  }
  block(name: string) {
    return this.state.blocks[this.id(name)];
  }
  /** Each block's area, or why it has none: `raiding`, `due` or `lost`. */
  where(blocks: string) {
    return this.ids(blocks)
      .map((id) => this.state.blocks[id])
      .map(({ status, area }) => (status === 'afield' ? this.nameOf(area) : status))
      .join(' ');
  }
  sp(blocks: string) {
    return this.ids(blocks).map((id) => this.state.blocks[id].sp);
  }
  holder(area: string) {
    return this.state.control[this.area(area)];
  }
  mountOf(leader: string) {
    const mount = this.state.leaders[this.leader(leader)];
    return mount === null ? null : this.scenario.units[mount].name;
  }
}
