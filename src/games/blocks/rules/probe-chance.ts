// What a probe is likely to bring, as far as the prober can tell.
import { at } from '../../../engine/lists';
import { enemyOf } from '../../../engine/side';
import type { ActionOf } from './actions';
import { screenNeeds } from './cavalry';
import { estimateAt } from './estimates';
import type { Event } from './events';
import type { BlockId, Scenario } from './scenario';
import { trueReportChance } from './special/graded-probes';
import { isCavalry } from './state';
import { facesIn, ownBlock, type View } from './view';

/** The chance that it finds a block or, if graded, reports truly: with the best screen that may be there, and the least. */
export function probeChance(
  scenario: Scenario,
  view: View,
  log: readonly Event[],
  { block, area }: ActionOf<'probe'>,
): [least: number, most: number] {
  const { units, grades } = scenario;
  const enemy = enemyOf(view.active);
  const prober = ownBlock(view, block);
  const unscreened = Math.min(6, at(units, block).rating - 1) / 6;
  const chance = (screened: boolean) =>
    grades && prober ? trueReportChance(scenario, prober, screened) : screened ? 0 : unscreened;
  const against = (blocks: readonly BlockId[]) => {
    const screens = blocks.map((id) => at(units, id)).filter(isCavalry);
    const held = Math.min(6, Math.max(0, ...screens.map(screenNeeds))) / 6;
    return held * chance(true) + (1 - held) * chance(false);
  };
  const everyone = units.filter(({ side }) => side === enemy).map(({ id }) => id);
  const { sure = [], maybe = everyone } = estimateAt(scenario, view, log, area) ?? {};
  const there = [...facesIn(view, area, enemy).map(({ id }) => id), ...sure];
  return [against([...there, ...maybe]), against(there)];
}
