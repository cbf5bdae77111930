import type { Idea } from '../../../ai/general';
import { type Dice, drawFrom } from '../../../engine/dice';
import { at, best, lastOf, sum } from '../../../engine/lists';
import { enemyOf } from '../../../engine/side';
import type { Action } from '../rules/actions';
import { grandAssaultOf } from '../rules/assault';
import { oddsOf, attackBy } from '../rules/odds';
import { mayStand, retreatPaths } from '../rules/retreats';
import type { Scenario } from '../rules/scenario';
import type { Attack, Retreat, UnitId, View } from '../rules/state';
import { activationOptions } from './activations';
import { freeOrder } from './free-orders';
import { attackGain, type Outlook, standingAt } from './gains';
import { jobsOf } from './jobs';
import { marchOptions, type Option, option } from './marches';
import { awayFrom, survey } from './survey';

/** A hidden unit is shown before it acts, and so is the one that its leader rides with. */
function shownFirst({ hidden, leaders }: View, { actions, gain }: Option): Option {
  const action = at(actions, 0);
  const named: (UnitId | undefined)[] = [
    ...('units' in action ? action.units : []),
    ...('works' in action ? (action.works?.map(({ unit }) => unit) ?? []) : []),
    'unit' in action ? action.unit : undefined,
    'leader' in action ? leaders[action.leader] : undefined,
  ];
  const shows = hidden.filter((unit) => named.includes(unit)).map((unit): Action => ({ type: 'show', unit }));
  return option(gain - 0.05 * shows.length, ...shows, ...actions);
}

function marchingOptions(outlook: Outlook, view: View, all: boolean): Option[] {
  const marchers = view.march?.marchers ?? [];
  const forceOf = (unit: UnitId) => outlook.forces[outlook.side].find(({ id }) => id === unit);
  const lead = (unit: UnitId) => {
    const [force, job] = [forceOf(unit), outlook.jobs.get(unit)];
    return force && job ? force.attack / 100 - awayFrom(job.away, force.hex) : 0;
  };
  // One that has begun must finish. Otherwise those in front go first, and clear the road.
  const first =
    marchers.find(({ moved, forced }) => moved || forced) ?? best(marchers, ({ unit }) => lead(unit));
  const force = first && forceOf(first.unit);
  return force ? marchOptions(outlook, view, force, first, all) : [option(0, { type: 'halt' })];
}

function retreatOptions(outlook: Outlook, view: View, retreat: Retreat): Option[] {
  const { scenario, forces, side, manpower } = outlook;
  const stack = forces[side].filter(({ hex }) => hex === retreat.hex);
  const worthAt = (hex: number) => sum(stack, (force) => standingAt(outlook, force, hex));
  const options: Option[] = [];
  if (mayStand(retreat)) {
    const meeting = view.march?.meeting;
    const marcher = view.march?.marchers.find(({ unit }) => unit === meeting?.unit);
    const attack: Attack | null = marcher ? attackBy(marcher, marcher.points, retreat.hex) : view.attack;
    const faced = retreat.kind === 'cavalry' && attack ? oddsOf(scenario, view, attack).modifier : -9;
    if (faced < 2) return [option(0, { type: 'stand' })];
    options.push(option(worthAt(retreat.hex) - 9, { type: 'stand' }));
  }
  for (const { path, lost } of retreatPaths(scenario, view, retreat))
    options.push(option(worthAt(lastOf(path)) - lost * manpower[side], { type: 'retreat', path }));
  return options;
}

function afterAttack(outlook: Outlook, view: View, attack: Attack): Option[] {
  const { scenario, forces, side } = outlook;
  if (view.step === 'grand-assault') {
    const stacks = grandAssaultOf(scenario, view, attack)?.stacks ?? [];
    const attackers = [...attack.attackers, ...(stacks[0]?.units ?? [])];
    return [
      option(attackGain(outlook, view, attack), { type: 'grand-assault', hexes: [] }),
      option(attackGain(outlook, view, { ...attack, attackers }), {
        type: 'grand-assault',
        hexes: stacks.map(({ hex }) => hex),
      }),
    ];
  }
  const gain = sum(forces[side], (force) =>
    attack.attackers.includes(force.id)
      ? standingAt(outlook, force, attack.target) - standingAt(outlook, force, force.hex)
      : 0,
  );
  return [
    option(gain, { type: 'advance', units: attack.attackers }),
    option(0, { type: 'advance', units: [] }),
  ];
}

/** The viewer's sensible answers, in no order. Unless `all` are wanted, the lesser ones may be left out. */
export function optionsOf(scenario: Scenario, view: View, dice: Dice, all: boolean, idea?: Idea): Option[] {
  const { step, active, retreat, attack } = view;
  // A set-up is drawn by lot, so that it cannot be guessed.
  if (step === 'deployment' && scenario.deployment)
    return [option(0, { type: 'deploy', hexes: drawFrom(dice, scenario.deployment.ready).hexes })];
  const side = step === 'retreat' ? enemyOf(active) : active;
  const surveyed = survey(scenario, view);
  const outlook: Outlook = { ...surveyed, side, jobs: jobsOf(surveyed, side, idea) };
  if (step === 'march') return marchingOptions(outlook, view, all);
  if (step === 'retreat' && retreat) return retreatOptions(outlook, view, retreat);
  if (step !== 'initiative' && attack) return afterAttack(outlook, view, attack);
  const free = freeOrder(outlook);
  if (free) return [option(0, free)];
  const options = activationOptions(outlook, all);
  return view.hiddenAt.length > 0 ? options.map((each) => shownFirst(view, each)) : options;
}

/** Best first, but with the best of each kind of action early, since a trial may think better of it. */
export function candidates(scenario: Scenario, view: View, dice: Dice): Option[] {
  const all = optionsOf(scenario, view, dice, true).sort((a, b) => b.gain - a.gain);
  // A night changes a position so much that a trial cannot tell what it costs to idle until one.
  const useful =
    view.step === 'initiative' && view.turn < scenario.campaign.turns
      ? all.filter(({ gain }) => gain > 0)
      : [];
  const kindOf = ({ actions }: Option) => lastOf(actions).type;
  const seen = new Map<string, number>();
  const ranked = (useful.length > 0 ? useful : all).map((each, index) => {
    const before = seen.get(kindOf(each)) ?? 0;
    seen.set(kindOf(each), before + 1);
    return { each, rank: Math.min(index, 2 + 3 * before + index / 8) };
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ each }) => each);
}
