// A player who seeks out the enemy and attacks, since random play rarely fights.
import { type Player, playOut } from '../../../../../src/ai/play-out';
import { randomAction } from '../../../../../src/ai/random';
import { drawFrom } from '../../../../../src/engine/dice';
import { hexDistance } from '../../../../../src/engine/hexes';
import { best, lastOf } from '../../../../../src/engine/lists';
import type { Referee } from '../../../../../src/engine/referee';
import { enemyOf } from '../../../../../src/engine/side';
import type { MarchTypes } from '../../../../../src/games/daily-marches/rules';
import type { Action } from '../../../../../src/games/daily-marches/rules/actions';
import type { Scenario } from '../../../../../src/games/daily-marches/rules/scenario';
import { hexOf, onMap } from '../../../../../src/games/daily-marches/rules/units';
import { offeredBy, type Play } from '../../../random-games';

const WANTED: readonly Action['type'][][] = [['assault'], ['attack'], ['special', 'lay'], ['lead', 'march']];

export function boldPlayer(scenario: Scenario): Player<MarchTypes> {
  return (decision, look, dice) => {
    const view = look();
    if (view.step !== 'initiative' && view.step !== 'march') return randomAction(decision, dice);
    const isHiding = view.hiddenAt.length > 0 && !view.march;
    if (isHiding && dice.draw(4) > 0) return { type: 'pass' };
    // A leader's or a marcher's menu is opened at every turn, and a few of the rest.
    const choices = decision.choices.filter(
      (each) =>
        each.kind === 'menu' &&
        (view.step === 'march' || each.piece >= scenario.units.length || dice.draw(3) === 0),
    );
    const offered = offeredBy({ ...decision, choices: view.march ? choices.slice(0, 1) : choices });
    for (const types of WANTED) {
      const wanted = offered.filter(({ type }) => types.includes(type));
      if (wanted.length > 0 && dice.draw(4) > 0) return drawFrom(dice, wanted);
    }
    const enemies = onMap(scenario, view, enemyOf(view.active)).map((unit) => hexOf(view, unit));
    const goals = enemies.length > 0 ? enemies : view.unsearched;
    const nearest = best(
      offered.filter((action) => action.type === 'move'),
      ({ path }) => -Math.min(...goals.map((goal) => hexDistance(scenario.hexes, lastOf(path), goal))),
    );
    return nearest && dice.draw(8) > 0 ? nearest : randomAction(decision, dice);
  };
}

/** Every action of the bold games with seeds 1 to `games`. */
export function boldPlays(referee: Referee<MarchTypes>, games: number): Play<MarchTypes>[] {
  const plays: Play<MarchTypes>[] = [];
  const bold = boldPlayer(referee.scenario);
  for (let seed = 1; seed <= games; seed++) {
    const players = { union: bold, confederate: bold };
    playOut(referee, seed, (before, action, after) => plays.push({ before, action, after }), players);
  }
  return plays;
}
