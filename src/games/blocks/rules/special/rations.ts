// An army that has cut loose from its supply, and lives on what it carries and finds.
import { at } from '../../../../engine/lists';
import { type AreaId, linkBetween } from '../../../../engine/map';
import { type Game, tell } from '../game';
import { isInfantry } from '../state';
import type { Rations } from './types';

/** The highest die that finds food. Each link marched after the first leaves less time to look. */
export function forageNeeds({ forage, richer }: Rations, area: AreaId, links: number): number {
  return (richer.find(({ areas }) => areas.has(area))?.forage ?? forage) - Math.max(0, links - 1);
}

/** As its side's turn ends. Captured `stores` feed their own area and the next. */
export function eat(game: Game, stores: readonly AreaId[]): void {
  const { scenario, state, dice } = game;
  const rule = scenario.rations;
  if (rule?.side !== state.active || !state.rations) return;
  for (const block of state.blocks) {
    const { id, side, area, approach } = block;
    if (side !== rule.side || !isInfantry(block) || block.status !== 'afield') continue;
    const needed = forageNeeds(rule, area, approach?.links ?? 0);
    const stocked = stores.some((store) => store === area || linkBetween(scenario.map, store, area));
    const die = stocked || needed < 1 ? null : dice.roll();
    const fed = stocked || (die !== null && die <= needed);
    const carried: number = at(state.rations, id);
    const lostStep = !fed && carried === 0 && block.sp > 1;
    const left = fed ? rule.most : Math.max(0, carried - 1);
    state.rations = state.rations.with(id, left);
    if (lostStep) block.sp -= 1;
    tell(game, { type: 'foraged', side, block: id, die, needed, fed, left, lostStep });
  }
}
