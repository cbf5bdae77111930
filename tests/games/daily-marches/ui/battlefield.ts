// Monocacy, with its units put where a test wants them, and random games with plenty of fighting.
import { type Player, playOut } from '../../../../src/ai/play-out';
import { randomAction } from '../../../../src/ai/random';
import { findCampaign } from '../../../../src/campaign/catalogue';
import { drawFrom } from '../../../../src/engine/dice';
import { hexDistance, hexNumbered, NOWHERE } from '../../../../src/engine/hexes';
import { best, lastOf } from '../../../../src/engine/lists';
import type { Referee } from '../../../../src/engine/referee';
import type { MarchTypes } from '../../../../src/games/daily-marches/rules';
import type { Action } from '../../../../src/games/daily-marches/rules/actions';
import { apply, openingState } from '../../../../src/games/daily-marches/rules/apply';
import type { Event } from '../../../../src/games/daily-marches/rules/events';
import type { State, Unit } from '../../../../src/games/daily-marches/rules/state';
import { refereeFor, type Setup } from '../../../../src/games/registry';
import type { Play } from '../../random-games';
import { always, withDice } from '../../scripted-dice';

export const { scenario } = refereeFor(findCampaign('monocacy-1864') as Setup<MarchTypes>);
export const hex = (number: string) => hexNumbered(scenario.hexes, number);
export const unit = (id: string) => scenario.units.findIndex((each) => each.id === id);
export const EARLY = scenario.leaders.findIndex(({ id }) => id === 'early');

/** The Confederate has the initiative. Units that are not named are off the map. */
export function field(places: Record<string, string | [string, Partial<Unit>]>): State {
  const state = openingState(scenario);
  const units = state.units.map((each, id) => {
    const [number, more] = [places[scenario.units[id].id]].flat() as [string?, Partial<Unit>?];
    return { ...each, hex: number ? hex(number) : NOWHERE, ...more };
  });
  const initiative = { winner: 'confederate', count: 5, passed: false } as const;
  return { ...state, units, step: 'initiative', active: 'confederate', initiative };
}

/** Each action comes with its dice. Any others are ones, which give the Confederate the initiative. */
export function play(state: State, ...steps: [Action, ...number[]][]) {
  const events: Event[] = [];
  for (const [action, ...faces] of steps) {
    const played = withDice([...faces, always(1)], (dice) => apply(scenario, state, action, dice));
    state = played.state;
    events.push(...played.events);
  }
  return { state, events };
}

/** Players who are wholly random seldom meet, so these mostly make for the enemy and attack. */
export function fightsOf(referee: Referee<MarchTypes>, games: number): Play<MarchTypes>[] {
  const { hexes, units } = referee.scenario;
  const player: Player<MarchTypes> = (decision, look, dice) => {
    const view = look();
    const menus = decision.choices.filter((choice) => choice.kind === 'menu');
    if (view.step === 'retreat' || menus.length === 0 || dice.draw(10) === 0)
      return randomAction(decision, dice);
    const enemies = view.units.filter(({ hex }, id) => hex !== NOWHERE && units[id].side !== view.active);
    const keenness = (action: Action) =>
      action.type === 'move'
        ? -Math.min(50, ...enemies.map(({ hex }) => hexDistance(hexes, hex, lastOf(action.path))))
        : ['march', 'lead', 'assault', 'attack'].indexOf(action.type) * 100;
    const actions = [1, 2, 3].flatMap(() => drawFrom(dice, menus).actions());
    return best(actions, keenness) ?? randomAction(decision, dice);
  };
  const plays: Play<MarchTypes>[] = [];
  for (let seed = 1; seed <= games; seed++)
    playOut(referee, seed, (before, action, after) => plays.push({ before, action, after }), {
      union: player,
      confederate: player,
    });
  return plays;
}
