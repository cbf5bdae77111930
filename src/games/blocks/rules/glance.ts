import type { Viewer } from '../../../engine/side';
import type { Scenario } from './scenario';
import { blocksOf, countStacks, type State } from './state';
import { commandSeenBy, leadersSeenBy, stepSeenBy, type View, view } from './view';

/** A view that is worked out only as far as it is read. Few decisions ask which way the enemy's blocks face. */
class Glance implements View {
  private counted?: View['stacks'];
  private mine?: View['own'];
  private mounts?: View['leaders'];
  private made?: View;

  constructor(
    private readonly scenario: Scenario,
    private readonly state: State,
    readonly viewer: Viewer,
  ) {}

  private get whole(): View {
    return (this.made ??= view(this.scenario, this.state, this.viewer));
  }

  get own() {
    const { state, viewer } = this;
    return (this.mine ??= viewer === 'table' ? [] : blocksOf(state, viewer));
  }
  get stacks() {
    return (this.counted ??= countStacks(this.state));
  }
  get leaders() {
    return (this.mounts ??= leadersSeenBy(this.scenario, this.state, this.viewer));
  }
  get step() {
    return stepSeenBy(this.state, this.viewer);
  }
  get command() {
    return commandSeenBy(this.state, this.viewer);
  }

  get turn() {
    return this.state.turn;
  }
  get active() {
    return this.state.active;
  }
  get control() {
    return this.state.control;
  }
  get screened() {
    return this.state.screened;
  }
  get bans() {
    return this.state.bans;
  }
  get almanac() {
    return this.state.almanac;
  }
  get battle() {
    return this.state.battle;
  }

  get faces() {
    return this.whole.faces;
  }
  get backs() {
    return this.whole.backs;
  }
  get raiders() {
    return this.whole.raiders;
  }
  get due() {
    return this.whole.due;
  }
  get owed() {
    return this.whole.owed;
  }
  get rations() {
    return this.whole.rations;
  }
  get reports() {
    return this.whole.reports;
  }
  get origins() {
    return this.whole.origins;
  }
  get sightings() {
    return this.whole.sightings;
  }
  get losses() {
    return this.whole.losses;
  }
  get disbanded() {
    return this.whole.disbanded;
  }
  get awards() {
    return this.whole.awards;
  }
  get alarms() {
    return this.whole.alarms;
  }
  get result() {
    return this.whole.result;
  }
}

export const glance = (scenario: Scenario, state: State, viewer: Viewer): View =>
  new Glance(scenario, state, viewer);
