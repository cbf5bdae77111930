// A battle's odds, found by fighting it many times under the real rules, in worlds that fit a view.
// Neither side withdraws. Losses are in SP, with stragglers, pursuit and surrenders.
import { type Dice, SeededDice, seedFrom } from '../../../engine/dice';
import { at, best, lastOf, sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { type Odds, WORLDS } from '../../../engine/odds';
import { bySide, enemyOf } from '../../../engine/side';
import type { Action, Move } from './actions';
import { apply } from './apply';
import { cameTogether } from './battle';
import { imagineAsRemembered } from './estimates';
import type { Event } from './events';
import { strengthOf } from './fire';
import { imagine } from './imagine';
import { reactions } from './reaction';
import type { Scenario } from './scenario';
import { blocksIn, type State } from './state';
import { type View, view as viewOf } from './view';

/** Good to about 3 points of chance. */
const TRIALS = 240;

/**
 * Against the strongest defence, with any help that a leader can send, and against the weakest. With the viewer's
 * log those are the two ends of the estimate on his map.
 */
export function oddsOfAttack(
  scenario: Scenario,
  view: View,
  move: Move,
  log?: readonly Event[],
): [Odds, Odds] {
  const dice = new SeededDice(seedFrom(1));
  const area = lastOf(move.path);
  const worlds = Array.from({ length: WORLDS }, (_, nth) => {
    const world = imagineAsRemembered(scenario, view, log, dice, { area, end: nth % 2 ? 'least' : 'most' });
    const defence = strengthOf(blocksIn(world, area, enemyOf(view.active)));
    const { state } = apply(scenario, world, move, dice);
    return { state, defence, help: helpFor(scenario, state, area)?.sp ?? 0 };
  });
  const weight = ({ defence, help }: (typeof worlds)[number]) => defence * (log ? 100 : 1) + help;
  worlds.sort((a, b) => weight(b) - weight(a));
  const [strongest, weakest] = [at(worlds, 0), at(worlds, WORLDS - 1)];
  const against = ({ state, ...assumed }: typeof strongest) => ({
    ...oddsFrom(scenario, state, area),
    ...assumed,
  });
  const worst = against(strongest);
  return [worst, weight(strongest) === weight(weakest) ? worst : against(weakest)];
}

/** The strongest block that a reaction could bring. */
function helpFor(scenario: Scenario, state: State, area: AreaId) {
  const able = reactions(scenario, viewOf(scenario, state, enemyOf(state.active)))
    .filter((reaction) => reaction.area === area)
    .map(({ block }) => at(state.blocks, block));
  return best(able, ({ sp }) => sp);
}

/** Between rounds, when every block in the battle is face up. */
export function oddsOfBattle(scenario: Scenario, view: View, area: AreaId): Odds {
  return oddsFrom(scenario, imagine(scenario, view, new SeededDice(seedFrom(1))), area);
}

function oddsFrom(scenario: Scenario, start: State, area: AreaId): Odds {
  // Cavalry alone has given way.
  if (blocksIn(start, area, enemyOf(start.active)).length === 0)
    return { attackerWins: 1, losses: bySide(() => 0) };
  const dice = new SeededDice(seedFrom(2));
  const ends = Array.from({ length: TRIALS }, () => fightOut(scenario, start, area, dice));
  return {
    attackerWins: sum(ends, ({ winner }) => Number(winner === start.active)) / TRIALS,
    losses: bySide((side) => sum(ends, ({ losses }) => losses[side]) / TRIALS - start.losses[side]),
  };
}

function fightOut(scenario: Scenario, start: State, area: AreaId, dice: Dice) {
  for (let before = start; ;) {
    const { state, events } = apply(scenario, before, onward(scenario, before, area), dice);
    const end = events.find((event) => event.type === 'battle-ended');
    if (end) return { winner: end.winner, losses: state.losses };
    before = state;
  }
}

function onward(scenario: Scenario, state: State, area: AreaId): Action {
  switch (state.step) {
    case 'orders':
      return { type: 'end-orders' };
    case 'reaction': {
      const help = helpFor(scenario, state, area);
      return help ? { type: 'react', block: help.id, area } : { type: 'no-reaction' };
    }
    case 'reaction-failed':
      return { type: 'no-reaction' };
    case 'next-battle':
      return { type: 'fight', area };
    case 'main-force': {
      const attackers = blocksIn(state, area, state.active);
      const main = best(attackers, (block) => strengthOf(attackers.filter((b) => cameTogether(b, block))));
      return { type: 'main-force', block: (main ?? at(attackers, 0)).id };
    }
    case 'press-on':
    case 'stand':
      return { type: 'fight-on' };
    case 'retreat':
      return { type: 'retreat', area: at(state.battle?.retreats ?? [], 0) };
    default:
      throw new Error(`No battle is pending at the step "${state.step}".`);
  }
}
