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
import { provokes } from './special/bans';
import { feelsHeat } from './special/event-table/heat';
import { isUnentered } from './special/inroads';
import { forageNeeds } from './special/rations';
import { spoilsLeft, takesSpoil } from './special/spoils';
import { type Block, canFight, idleCommand, isCavalry, isInfantry } from './state';
import { type Face, facesIn, ownBlock, type View } from './view';

/** Something that a player should weigh before he confirms a move. */
export type Prospect =
  | { kind: 'paired'; blocks: BlockId[] }
  | { kind: 'stragglers' | 'heat'; blocks: number }
  | { kind: 'spoil'; title: string; vp: number }
  | { kind: 'forage'; needs: number }
  | { kind: 'crossing'; over: Crossing }
  | { kind: 'lifts-ban'; title: string }
  | { kind: 'inroad'; areas: AreaId[]; vp: number }
  // The highest die that joins, for each round.
  | { kind: 'apart'; needs: number[] }
  | { kind: 'fog' | 'fortress' | 'trenches' | 'screen' | 'pair-open' };

export function capOf({ command }: View, move: Move): number {
  return command ? command.cap - afterPaying(command, move.orders).cap : 0;
}

export function prospectsOf(scenario: Scenario, view: View, move: Move): Prospect[] {
  const area = lastOf(move.path);
  const prospects = holdsEnemy(view, area) ? attackProspects(scenario, view, move, area) : [];
  const pairs = move.orders.some(({ order }) => order === 'paired');
  if (pairs && afterPaying(view.command ?? idleCommand(), move.orders).pairOpen)
    prospects.push({ kind: 'pair-open' });
  return [...prospects, ...specialProspects(scenario, view, move), ...countryProspects(scenario, view, move)];
}

/** What the weather and the country have in store. */
function countryProspects(scenario: Scenario, view: View, { orders, path }: Move): Prospect[] {
  const area = lastOf(path);
  const movers = orders.flatMap(({ block: id, order }) => {
    const block = ownBlock(view, id);
    return block ? { ...block, order, links: approachAfter(block, order, path).links } : [];
  });
  const prospects = spoilsLeft(scenario, view)
    .filter((spoil) => spoil.side === view.active && spoil.area === area)
    .filter((spoil) => movers.some((block) => takesSpoil(spoil, block)))
    .map(({ title, vp }): Prospect => ({ kind: 'spoil', title, vp }));
  const hot = movers.filter(({ id, order, links }) => order !== 'rail' && feelsHeat(scenario, id, links));
  if (hot.length > 0) prospects.push({ kind: 'heat', blocks: hot.length });
  const forager = movers.find(isInfantry);
  if (forager && scenario.rations?.side === view.active)
    prospects.push({ kind: 'forage', needs: forageNeeds(scenario.rations, area, forager.links) });
  return prospects;
}

function specialProspects(scenario: Scenario, view: View, { orders, path }: Move): Prospect[] {
  const block = orders.flatMap((order) => ownBlock(view, order.block) ?? []).find(isInfantry);
  if (!block) return [];
  const way = path.slice(1);
  const lifted = scenario.bans.filter(
    (ban, index) =>
      view.bans[index] && way.some((area) => provokes(ban, block, area, holdsEnemy(view, area))),
  );
  const inroads = scenario.inroads.flatMap(({ side, vp }, index): Prospect[] => {
    const areas = way.filter((area) => !holdsEnemy(view, area) && isUnentered(scenario, view, index, area));
    return side === block.side && areas.length > 0 ? [{ kind: 'inroad', areas, vp: vp * areas.length }] : [];
  });
  return [...lifted.map(({ title }): Prospect => ({ kind: 'lifts-ban', title })), ...inroads];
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
