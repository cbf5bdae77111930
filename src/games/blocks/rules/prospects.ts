import { at, lastOf, sum } from '../../../engine/lists';
import { type AreaId, shortestPath } from '../../../engine/map';
import { enemyOf, type Side } from '../../../engine/side';
import type { Move, Refusal } from './actions';
import { arrivalNeeds, cameTogether, ROUNDS, STRAGGLING_LINKS } from './battle';
import type { Crossing } from './events';
import { crossingOf, lineOf } from './fire';
import { longestOrder } from './marches';
import { holdsEnemy, moveRefusal } from './move-refusal';
import { afterPaying, approachAfter } from './orders';
import { isStranded, retreatsFrom } from './retreat';
import { roadRoutes } from './routes';
import type { BlockId, Scenario } from './scenario';
import type { SpecialProspect } from './special-rule';
import { type Block, canFight, idleCommand, isCavalry } from './state';
import { type Face, facesIn, ownBlock, type View } from './view';

/** Something that a player should weigh before he confirms a move. */
export type Prospect =
  | { kind: 'paired'; blocks: BlockId[] }
  | { kind: 'stragglers'; blocks: number }
  | { kind: 'crossing'; over: Crossing }
  // The highest die that joins, for each round.
  | { kind: 'apart'; needs: number[] }
  | { kind: 'fog' | 'fortress' | 'trenches' | 'screen' | 'pair-open' }
  | SpecialProspect;

export function capOf({ command }: View, move: Move): number {
  return command ? command.cap - afterPaying(command, move.orders).cap : 0;
}

export function prospectsOf(scenario: Scenario, view: View, move: Move): Prospect[] {
  const area = lastOf(move.path);
  const prospects = holdsEnemy(view, area) ? attackProspects(scenario, view, move, area) : [];
  const pairs = move.orders.some(({ order }) => order === 'paired');
  if (pairs && afterPaying(view.command ?? idleCommand(), move.orders).pairOpen)
    prospects.push({ kind: 'pair-open' });
  return [...prospects, ...scenario.hooks.prospects.flatMap((hook) => hook(scenario, view, move))];
}

/** The blocks of a move, each with its order and the links that it will have come this turn. */
export function moversOf(view: View, { orders, path }: Move) {
  return orders.flatMap(({ block: id, order }) => {
    const block = ownBlock(view, id);
    return block ? { ...block, order, links: approachAfter(block, order, path).links } : [];
  });
}

function attackProspects(scenario: Scenario, view: View, move: Move, area: AreaId): Prospect[] {
  const enemy = enemyOf(view.active);
  const [faces, backs] = [facesIn(view, area, enemy), view.backs.filter((back) => back.area === area)];
  if (backs.length === 0 && faces.every(isCavalry)) return [{ kind: 'screen' }];

  const movers = move.orders.flatMap(({ block: id, order }) => {
    const block = ownBlock(view, id);
    return block ? { unit: at(scenario.units, id), approach: approachAfter(block, order, move.path) } : [];
  });
  const first = at(movers, 0);
  const over = crossingOf(scenario, first.approach, area);
  const paired = movers.filter(({ approach }) => approach.paired).map(({ unit }) => unit.id);
  const tired = movers.filter(
    ({ unit, approach }) => unit.straggles && approach.links >= STRAGGLING_LINKS,
  ).length;

  const prospects: Prospect[] = [];
  if (paired.length > 0) prospects.push({ kind: 'paired', blocks: paired });
  if (over) prospects.push({ kind: 'crossing', over });
  if (scenario.conditions.fog) prospects.push({ kind: 'fog' });
  if (at(scenario.map.areas, area).fortress > 0) prospects.push({ kind: 'fortress' });
  else if ([...faces, ...backs].some((block) => block.entrenched)) prospects.push({ kind: 'trenches' });
  if (tired > 0) prospects.push({ kind: 'stragglers', blocks: tired });
  if (facesIn(view, area, view.active).some((block) => !cameTogether(block, first))) {
    const needs = Array.from({ length: ROUNDS }, (_, round) => arrivalNeeds(first.approach.links, round + 1));
    prospects.push({ kind: 'apart', needs });
  }
  return prospects;
}

/** Why a stack cannot go to an area: the refusal of the likeliest way there. */
export function whyNot(
  scenario: Scenario,
  view: View,
  stack: readonly Readonly<Block>[],
  to: AreaId,
): Refusal {
  // The printed map's way, so that a closed river is named as the cause.
  const { map } = scenario.printed ?? scenario;
  const from = at(stack, 0).area;
  const reach = Math.min(...stack.map(({ id }) => at(scenario.units, id).moves));
  const road =
    roadRoutes(scenario, view, from, reach).find((path) => path.at(-1) === to) ?? shortestPath(map, from, to);
  const inPort = view.active === 'union' && map.ports.includes(from) && map.ports.includes(to);
  const bySea = inPort && (road.length > reach + 1 || road.at(-1) !== to);
  const orders = stack.map((block) => ({
    block: block.id,
    order: bySea ? ('sea' as const) : longestOrder(block),
  }));
  return moveRefusal(scenario, view, { type: 'move', orders, path: bySea ? [from, to] : road }) ?? 'too-far';
}

/** What it would cost a side to leave the battle now. */
export function withdrawalCost(scenario: Scenario, view: View, side: Side) {
  const area = view.battle?.area ?? NaN;
  const enemies = facesIn(view, area, enemyOf(side));
  const inFight = (block: Face) =>
    block.side === view.active ? view.battle?.joined.includes(block.id) : canFight(block);
  const volley = lineOf(enemies.filter(inFight)).length;
  if (side === view.active) return { pursuit: volley, surrenders: null };

  const attackers = [...view.own, ...view.faces, ...view.backs].filter((block) => block.side !== side);
  const { areas, cutOff } = retreatsFrom(scenario, view, view.origins, attackers, side, area);
  const garrisons = facesIn(view, area, side).map(({ kind }) => kind === 'garrison');
  const strength = (blocks: readonly Face[]) => sum(blocks.filter(inFight), ({ sp }) => sp);
  const odds = { attackers: strength(enemies), defenders: strength(facesIn(view, area, side)) };
  const all = areas.length === 0 || garrisons.every(Boolean) || isStranded(scenario, view, side, area, odds);
  return {
    pursuit: cutOff ? 2 * volley : volley,
    surrenders: all ? ('all' as const) : garrisons.includes(true) ? ('garrisons' as const) : null,
  };
}

/** A move that meets nobody, rolls no dice and has no special effect, so that it can always be taken back. */
export function isPlainMove(scenario: Scenario, view: View, move: Move): boolean {
  const goal = lastOf(move.path);
  return (
    !holdsEnemy(view, goal) &&
    !scenario.objectives.some(({ area, suddenDeath }) => area === goal && suddenDeath) &&
    prospectsOf(scenario, view, move).every(({ kind }) => kind === 'pair-open')
  );
}
