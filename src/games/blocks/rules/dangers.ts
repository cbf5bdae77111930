// What an order would expose the viewer to, as far as he can know.
import { SeededDice, seedFrom } from '../../../engine/dice';
import { lastOf, sum } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { once } from '../../../engine/once';
import { FORLORN } from '../../../engine/reach';
import { enemyOf, type Side } from '../../../engine/side';
import type { Move } from './actions';
import { apply } from './apply';
import { imagine } from './imagine';
import { canMove, movesFor } from './marches';
import { holdsEnemy } from './move-refusal';
import { oddsOfAttack } from './odds';
import { type Log, stacksReaching } from './reach';
import { nextTurnOf } from './upkeep';
import { isStranded, retreatsFrom } from './retreat';
import type { BlockId, Scenario } from './scenario';
import { contestedAreas, isInfantry } from './state';
import { needsNoSupply, suppliedAreas } from './supply';
import { type Threat, threatTo } from './threats';
import { facesIn, type View, view as viewOf } from './view';

export type Danger =
  | { kind: 'forlorn'; area: AreaId }
  | { kind: 'no-retreat'; area: AreaId; surrenders: boolean }
  | { kind: 'capital'; area: AreaId; from: AreaId; garrisoned: boolean }
  | { kind: 'hunger'; blocks: readonly BlockId[] };

const someDice = () => new SeededDice(seedFrom(1));

const viewAfter = (scenario: Scenario, view: View, move: Move, world = imagine(scenario, view, someDice())) =>
  viewOf(scenario, apply(scenario, world, move, someDice()).state, view.viewer);

/** The viewer's infantry that is out of supply. An attack is taken to win its ground. */
export function hungryBlocks(scenario: Scenario, view: View, side: Side): BlockId[] {
  if (needsNoSupply(scenario, side)) return [];
  const won = side === view.active ? contestedAreas(view.stacks) : [];
  const enemy = enemyOf(side);
  const control = view.control.map((holder, area) => (won.includes(area) ? side : holder));
  const enemies = view.stacks[enemy].map((blocks, area) => (won.includes(area) ? 0 : blocks));
  const fed = suppliedAreas(scenario, { control, stacks: { ...view.stacks, [enemy]: enemies } }, side);
  return view.own.flatMap((block) =>
    isInfantry(block) && block.status === 'afield' && !fed(block.area) ? block.id : [],
  );
}

/** The places whose fall would lose a side the game, and where it has no infantry. */
export const bareCapitals = ({ objectives }: Scenario, view: View, side: Side) =>
  objectives.flatMap(({ area, suddenDeath }) =>
    suddenDeath && view.control[area] === side && !facesIn(view, area, side).some(isInfantry) ? area : [],
  );

/** Those that the enemy can walk into, or would more likely than not take from their garrisons. */
function openCapitals(scenario: Scenario, view: View, log: Log, areas: readonly AreaId[]): Danger[] {
  const side = view.active;
  return areas.flatMap((area) => {
    const garrisoned = facesIn(view, area, side).some(({ kind }) => kind === 'garrison');
    const threat = garrisoned ? threatTo(scenario, view, log, side, area) : null;
    const takers = threat?.battle && threat.battle.holds < 0.5 ? [threat.from] : [];
    const [from] = garrisoned ? takers : stacksReaching(scenario, view, log, enemyOf(side), area, isInfantry);
    return from === undefined ? [] : { kind: 'capital', area, from, garrisoned };
  });
}

/** There is no roll for hunger after a side's last upkeep. */
const hunger = (scenario: Scenario, view: View, blocks: readonly BlockId[]): Danger[] =>
  blocks.length > 0 && nextTurnOf(scenario, view, view.active) <= scenario.campaign.turns
    ? [{ kind: 'hunger', blocks }]
    : [];

/** For a defender who is attacked from `origins`. */
export function noRetreat(
  scenario: Scenario,
  view: View,
  side: Side,
  area: AreaId,
  origins: readonly AreaId[],
  odds?: Threat['battle'],
): Danger[] {
  const { areas, cutOff } = retreatsFrom(scenario, view, origins, [], side, area);
  const surrenders = areas.length === 0 || (!!odds && isStranded(scenario, view, side, area, odds));
  return cutOff || surrenders ? [{ kind: 'no-retreat', area, surrenders }] : [];
}

/** Neither part is reckoned until it is asked for. */
export function dangersOfMove(scenario: Scenario, view: View, log: Log, move: Move) {
  const side = view.active;
  const area = lastOf(move.path);
  const attacks = holdsEnemy(view, area);
  const after = once(() => viewAfter(scenario, view, move));
  const threat = once(() =>
    attacks || after().result ? null : threatTo(scenario, after(), log, side, area),
  );

  function dangers(): Danger[] {
    if (!attacks && after().result) return [];
    const odds = attacks ? oddsOfAttack(scenario, view, move, log) : [];
    const forlorn = sum(odds, ({ attackerWins }) => attackerWins) < FORLORN * odds.length;
    const battle = threat()?.battle;
    const emptied = bareCapitals(scenario, after(), side).filter((capital) => capital === move.path[0]);
    const hungry = hungryBlocks(scenario, after(), side).filter((id) =>
      move.orders.some(({ block }) => block === id),
    );
    const tookInfantry = view.own.some(
      (block) => isInfantry(block) && move.orders.some((order) => order.block === block.id),
    );
    return [
      ...(tookInfantry ? openCapitals(scenario, after(), log, emptied) : []),
      ...(forlorn ? [{ kind: 'forlorn', area } as const] : []),
      ...(battle ? noRetreat(scenario, after(), side, area, [battle.by], battle) : []),
      ...hunger(scenario, view, hungry),
    ];
  }
  return { threat, dangers };
}

/** Hunger is told only if a move that is still open would end it. */
export function dangersOfEnding(scenario: Scenario, view: View, log: Log): Danger[] {
  const side = view.active;
  const hungry = hungryBlocks(scenario, view, side);
  const mendable = new Set<BlockId>();
  const world = once(() => imagine(scenario, view, someDice()));
  for (const block of hungry.length > 0 ? view.own.filter(canMove) : []) {
    for (const move of movesFor(scenario, view, [block])) {
      if (mendable.size === hungry.length) break;
      // Another block helps only by taking ground.
      const helps = hungry.includes(block.id) || move.path.some((area) => view.control[area] !== side);
      if (!helps || holdsEnemy(view, lastOf(move.path))) continue;
      const still = hungryBlocks(scenario, viewAfter(scenario, view, move, world()), side);
      for (const id of hungry) if (!still.includes(id)) mendable.add(id);
    }
  }
  return [
    ...openCapitals(scenario, view, log, bareCapitals(scenario, view, side)),
    ...hunger(scenario, view, [...mendable]),
  ];
}
