// A combat and what follows it.
import { unique } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { type BySide, enemyOf, type Side } from '../../../engine/side';
import { ADVANCE, type Effect, effectOf } from './chart';
import { type Game, tell, tire } from './game';
import { search } from './hiding';
import { lose, survivors } from './losses';
import { oddsOf } from './odds';
import { enter, wake } from './placing';
import { canRetreat, retreatCost } from './retreats';
import type { Attack, Retreat, UnitId } from './state';
import { fortAt, hexOf, manpowerOfAll, unitsAt } from './units';

const bySides = <T>(attacker: Side, own: T, theirs: T): BySide<T> =>
  attacker === 'union' ? { union: own, confederate: theirs } : { union: theirs, confederate: own };

function suffer(game: Game, stack: readonly UnitId[], { lost, fatigue, disorganised, falls }: Effect): void {
  const changes = { disorganised: disorganised || undefined, demoralised: falls === 'rout' || undefined };
  for (const unit of stack) tire(game, unit, fatigue, changes);
  lose(game, stack, lost, 'losses');
}

/** Says whether the question was put. It is not if the stack has nowhere to go. */
export function askToRetreat(game: Game, retreat: Retreat): boolean {
  if (!canRetreat(game.scenario, game.state, retreat)) return false;
  wake(game, enemyOf(game.state.active));
  game.state.step = 'retreat';
  game.state.retreat = retreat;
  return true;
}

export function fight(game: Game, attack: Attack): void {
  const { scenario, state } = game;
  const { attackers, target } = attack;
  const [side, defenders] = [state.active, unitsAt(state, target)];
  const odds = oddsOf(scenario, state, attack);
  const [own, theirs] = [game.dice.roll(), game.dice.roll()];
  const result = own - theirs + odds.modifier;
  const [men, defending] = [manpowerOfAll(state, attackers), manpowerOfAll(state, defenders)];
  const upTo = (most: number, effect: Effect) => ({ ...effect, lost: Math.min(most, effect.lost) });
  const attacker = upTo(men, effectOf(result, 'attacker', odds.strength[0]));
  const defender = upTo(defending, effectOf(result, 'defender', odds.strength[1]));
  tell(game, {
    type: 'combat',
    side,
    turn: state.turn,
    attack,
    from: unique(attackers.map((unit) => hexOf(state, unit))),
    defenders,
    manpower: bySides(side, men, defending),
    odds,
    dice: bySides(side, own, theirs),
    result,
    effects: bySides(side, attacker, defender),
  });
  wake(game, enemyOf(side));
  suffer(game, attackers, attacker);
  suffer(game, defenders, defender);
  if (defender.falls && fortAt(scenario, state, target) === 'fort') {
    state.razed = [...state.razed, target];
    tell(game, { type: 'razed', side, hex: target });
  }
  state.attack = { ...attack, attackers: survivors(game, attackers) };
  state.breach = result >= ADVANCE;
  if (survivors(game, defenders).length === 0) offerAdvance(game);
  else if (defender.falls) fallBack(game, { hex: target, kind: defender.falls });
  else askToRetreat(game, { hex: target, kind: 'voluntary' });
}

/** A stack with no path surrenders. */
export function fallBack(game: Game, retreat: Retreat): void {
  if (askToRetreat(game, retreat)) return;
  const { state } = game;
  const units = unitsAt(state, retreat.hex);
  const lost = manpowerOfAll(state, units);
  tell(game, { type: 'surrendered', side: enemyOf(state.active), units, hex: retreat.hex, lost });
  lose(game, units, lost, 'losses');
  offerAdvance(game);
}

/** Says whether it went. A path that would meet hidden units only shows them, and another must be chosen. */
export function withdraw(game: Game, { hex, kind }: Retreat, path: readonly AreaId[]): boolean {
  const { scenario, state } = game;
  const side = enemyOf(state.active);
  if (path.some((each) => search(game, side, each))) return false;
  const units = unitsAt(state, hex);
  const lost = Math.min(manpowerOfAll(state, units), retreatCost(scenario, state, { hex, kind }, path) ?? 0);
  tell(game, { type: 'retreated', side, units, path, kind, lost });
  if (kind === 'cavalry') for (const unit of units) tire(game, unit, 1);
  if (kind === 'voluntary') state.breach = fortAt(scenario, state, hex) !== 'fort';
  lose(game, units, lost, 'losses');
  enter(game, survivors(game, units), path.slice(1));
  return true;
}

export function offerAdvance({ state }: Game): void {
  if (state.breach && state.attack?.attackers.length) state.step = 'advance';
}

export function advance(game: Game, units: readonly UnitId[], hex: AreaId): void {
  if (units.length === 0) return;
  tell(game, { type: 'advanced', side: game.state.active, units, hex });
  enter(game, units, [hex]);
  search(game, game.state.active, hex);
}
