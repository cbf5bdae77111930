import { drawFrom } from '../../../engine/dice';
import { at, best } from '../../../engine/lists';
import { type AreaId, distances } from '../../../engine/map';
import { enemyOf } from '../../../engine/side';
import { removeDummies } from './dummies';
import { type Game, tell } from './game';
import { leaveArea, surrender, takeControl } from './pieces';
import { openRetreats } from './retreat';
import type { Unit } from './scenario';
import { type Block, blocksIn, isCavalry, isDummy } from './state';
import { groundOf, isFriendly, quickSupplyTest, supplyLines } from './supply';

/** The highest die that screens: the block's rating, and Confederates take 1 off the die. */
export const screenNeeds = ({ rating, side }: Unit) => rating + (side === 'confederate' ? 1 : 0);

/** The best-rated cavalry rolls. */
function rollScreen({ scenario, dice }: Game, blocks: readonly Block[]) {
  const ratingOf = (block: Block) => at(scenario.units, block.id).rating;
  const screen = best(blocks.filter(isCavalry), ratingOf);
  if (!screen) return null;
  const needed = screenNeeds(at(scenario.units, screen.id));
  const die = dice.roll();
  return { held: die <= needed, roll: { block: screen.id, die, needed } };
}

export function probe(game: Game, block: Block, area: AreaId): void {
  const { scenario, state, dice } = game;
  const { id, side } = block;
  const enemies = blocksIn(state, area, enemyOf(side));
  block.probed = true;

  const screened = rollScreen(game, enemies)?.held ?? false;
  const [special] = scenario.hooks.probe;
  if (special) return special(game, block, area, screened);

  // A foiled probe and a failed one look alike, or the prober would learn that cavalry is there.
  const die = screened ? null : dice.roll();
  if (die === null || die >= at(scenario.units, id).rating) {
    return tell(game, { type: 'probe-failed', side, block: id, area });
  }
  const found = drawFrom(
    dice,
    enemies.filter((enemy) => !enemy.faceUp),
  );
  if (isDummy(found)) return removeDummies(game, [found]);
  found.faceUp = true;
  tell(game, { type: 'probed', side, area, found: found.id, sp: found.sp, own: { block: id, die } });
}

/** Cavalry alone in an area gives it up without a battle. Returns whether it stopped the enemy there. */
export function screen(game: Game, cavalry: readonly Block[]): boolean {
  const { state } = game;
  const { side, area } = at(cavalry, 0);
  const outcome = rollScreen(game, cavalry);
  const held = outcome?.held ?? false;
  const to = towardsSupply(game, at(cavalry, 0));
  tell(game, { type: 'screened', side, area, held, to, own: outcome?.roll ?? null });
  if (held) state.screened = [...state.screened, area];

  if (to === null) surrender(game, cavalry);
  else {
    for (const block of cavalry) {
      leaveArea(game, block);
      block.area = to;
      takeControl(game, block, to, true);
    }
  }
  return held;
}

/** The retreat with the shortest chain of supply; if none has one, the nearest to a source. */
function towardsSupply({ scenario, state }: Game, { side, area }: Block): AreaId | null {
  const ground = groundOf(state);
  const retreats = openRetreats(scenario, ground, state.origins, side, area);
  if (retreats.length < 2) return retreats[0] ?? null;
  const supplied = retreats.filter(quickSupplyTest(scenario, ground, side));
  if (supplied.length === 1) return at(supplied, 0);
  if (supplied.length > 1) {
    const lines = supplyLines(scenario, ground, side);
    return best(supplied, (to) => -at(lines, to)) ?? null;
  }

  const sources = scenario.sources[side].filter((source) => isFriendly(ground, side, source));
  const away = distances(scenario.map, sources);
  return best(retreats, (to) => -at(away, to)) ?? null;
}
