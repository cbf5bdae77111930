// A march in progress, and the cavalry that it meets.
import { sideBetween } from '../../../engine/hexes';
import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import type { ActionOf } from './actions';
import { askToRetreat, fight } from './combat';
import { nextInitiative, settle } from './day';
import { change, type Game, tell } from './game';
import { FULL } from './ground';
import { search, wouldFind } from './hiding';
import { attackBy } from './odds';
import { enter } from './placing';
import { pointsLeft, walk } from './routes';
import type { Scenario } from './scenario';
import { type Board, type March, type Marcher, MOST_FATIGUE, type UnitId } from './state';
import { rollForcedMarch } from './straggling';
import { hexOf, isCavalry, isInfantry, unitsAt } from './units';
import { ANY_ZONE, has, HELD, presenceOf, zoneOf } from './zones';

export const marcherFor = ({ march }: Board, unit: UnitId) =>
  march?.marchers.find((each) => each.unit === unit);

function update({ state }: Game, changes: Partial<March>): void {
  if (!state.march) return;
  const { leader, cautious, marchers, asked, meeting } = state.march;
  state.march = Object.assign({ leader, cautious, marchers, asked, meeting }, changes);
}

/** Units march one by one, so whoever else had begun has finished. */
function setMarcher(game: Game, marcher: Marcher): void {
  const others = game.state.march?.marchers ?? [];
  const kept = others.filter(({ unit, moved, forced }) => unit === marcher.unit || !(moved || forced));
  update(game, { marchers: kept.map((each) => (each.unit === marcher.unit ? marcher : each)) });
}

function endMarch(game: Game, unit: UnitId): void {
  update(game, { marchers: game.state.march?.marchers.filter((each) => each.unit !== unit), meeting: null });
}

/** After one unit's march or attack: unless a question is open, on to the next, if there is one. */
export function marchOn(game: Game): void {
  const { state } = game;
  if (state.step !== 'march') return;
  if (!state.march?.marchers.length) return nextInitiative(game);
  if (!state.march.marchers.some(({ moved }) => moved)) settle(game);
  state.attack = null;
  state.breach = false;
}

export function force(game: Game, marcher: Marcher): void {
  const points = marcher.points + rollForcedMarch(game, marcher.unit);
  setMarcher(game, { ...marcher, forced: true, points });
  if (at(game.state.units, marcher.unit).manpower === 0) endMarch(game, marcher.unit);
}

export function move(game: Game, marcher: Marcher, action: ActionOf<'move' | 'attack'>): void {
  const { scenario, state } = game;
  const { unit } = marcher;
  const seen = action.path.findIndex((hex, step) => step > 0 && wouldFind(game, state.active, hex));
  const path = seen < 0 ? action.path : action.path.slice(0, seen + 1);
  const stop = walk(scenario, state, marcher, path);
  if (typeof stop === 'string') throw new Error(`A march was made that is ${stop}.`);

  const entered = path.length > 1;
  const offRoad = stop.slipped && !sideBetween(scenario.hexes, at(path, 0), stop.hex)?.road;
  const disorganised = offRoad && !at(state.units, unit).disorganised;
  const refused = seen < 0 && action.type === 'move' && !!action.refuse;
  if (entered || action.type === 'move')
    tell(game, { type: 'moved', side: state.active, unit, path, refused, disorganised });
  enter(game, [unit], path.slice(1));
  for (const hex of path) search(game, state.active, hex);
  if (disorganised) change(game, unit, { disorganised });
  if (refused) change(game, unit, { refused });
  const [points, moved] = [pointsLeft(marcher, stop), marcher.moved || entered];
  setMarcher(game, { ...marcher, points, moved, ...(stop.slipped && { halted: true, mayAttack: false }) });
  // What it has found pauses the march.
  const target = action.type === 'attack' && seen < 0 ? action.target : null;
  update(game, { meeting: { unit, entered, target, retired: seen >= 0 } });
  meet(game);
}

/** Whether a hex holds cavalry alone, fresh enough to retire before infantry. */
export function isScreen(scenario: Scenario, board: Board, hex: AreaId): boolean {
  const stack = unitsAt(board, hex);
  return (
    stack.length > 0 &&
    stack.every((unit) => isCavalry(scenario, unit) && at(board.units, unit).fatigue < MOST_FATIGUE)
  );
}

/** Asks each hex of cavalry that the marcher has met. If none retires, he does as he meant to. */
export function meet(game: Game): void {
  const { scenario, state } = game;
  const meeting = state.march?.meeting;
  const marcher = meeting && marcherFor(state, meeting.unit);
  if (!meeting || !marcher) return;
  const { unit, entered, target, retired } = meeting;
  const hex = hexOf(state, unit);
  const enemy = presenceOf(scenario, state, enemyOf(state.active));
  const meets = isInfantry(scenario, unit) && has(enemy, hex, ANY_ZONE);
  for (const other of meets ? scenario.hexes.around.slice(hex * 6, hex * 6 + 6) : []) {
    const asked = state.march?.asked ?? [];
    if (!has(enemy, other, HELD) || asked.includes(other) || !isScreen(scenario, state, other)) continue;
    if (other !== target && !(entered && zoneOf(scenario, state, other, hex) === FULL)) continue;
    update(game, { asked: [...asked, other] });
    if (askToRetreat(game, { hex: other, kind: 'cavalry' })) return;
  }
  if (retired) return update(game, { meeting: null });
  endMarch(game, unit);
  if (target !== null) fight(game, attackBy(marcher, marcher.points, target));
}

export function delayModifier({ hexes }: Scenario, hex: AreaId, strength: number): number {
  return (strength >= 3 ? 2 : strength <= 1 ? -1 : 0) + (hexes.ground[hex] === 'mountain' ? 3 : 0);
}

/** Cavalry has retired before the marcher, who loses half a die of movement points. */
export function delay(game: Game, modifier: number): void {
  const meeting = game.state.march?.meeting;
  const marcher = meeting && marcherFor(game.state, meeting.unit);
  if (!meeting || !marcher) return;
  const die = game.dice.roll();
  const points = Math.min(marcher.points, Math.floor((die + modifier) / 2));
  tell(game, { type: 'delayed', side: game.state.active, unit: marcher.unit, die, modifier, points });
  setMarcher(game, { ...marcher, points: marcher.points - points });
  update(game, { meeting: { ...meeting, target: null, retired: true } });
}
