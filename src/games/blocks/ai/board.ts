import type { Dice } from '../../../engine/dice';
import { sum } from '../../../engine/lists';
import type { AreaId, GameMap } from '../../../engine/map';
import { type BySide, bySide, enemyOf, type Side } from '../../../engine/side';
import { isPrized, type Scenario } from '../rules/scenario';
import { wagonRoads } from '../rules/special/supplied-objectives';
import { type Almanac, isDummy } from '../rules/state';
import { type Ground, suppliedAreas } from '../rules/supply';
import type { View } from '../rules/view';
import { almanacOf } from '../rules/today';
import { type Army, type Commander, muster } from './army';
import type { Doctrine } from './doctrine';
import { guessEnemy, likelyMount } from './intelligence';
import type { Maxims } from './maxims';
import { type Piece, pieceOf, strongestFirst } from './piece';
import { isHeld, type Prize, prizesOf } from './prizes';
import { asFeared } from './rivers';
import { type Terrain, terrainOf } from './terrain';

/** The position as the general pictures it, light enough to try thousands of plans on. */
export interface Board {
  scenario: Scenario;
  terrain: Terrain;
  doctrine: Doctrine;
  maxims: BySide<Maxims> | null;
  /** The side whose turn it is. Every value is in VP for this side. */
  mover: Army;
  waiter: Army;
  control: readonly Side[];
  bans: readonly boolean[];
  almanac: Almanac;
  /** The roads that an objective's supply may use, and what his own blocks carry. */
  wagons: GameMap;
  rations: View['rations'];
  prizes: readonly Prize[];
  prizesAt: readonly (readonly Prize[])[];
  /** How near each area lies to the prizes that would pay a side, by their worth. */
  interest: BySide<readonly number[]>;
  /** VP that the mover would give for each unit of variance in the score: a loser needs luck, and a winner does not. */
  gamble: number;
  /** VP that the mover sees in each enemy SP that his attacks destroy, beyond what it scores. */
  appetite: number;
  /** The areas that he does not think of going to this turn. */
  overlooked: readonly boolean[];
}

export function boardOf(scenario: Scenario, view: View, side: Side, doctrine: Doctrine, dice: Dice): Board {
  const own = view.own
    .filter((block) => block.status === 'afield' && !isDummy(block))
    .map((block) => pieceOf(scenario, block));
  const enemy = guessEnemy(scenario, view, enemyOf(side), doctrine.worlds, dice);
  const armyFor = (each: Side) => armyOf(scenario, view, each, each === side ? own : enemy);
  const prizes = prizesOf(scenario, view).filter(
    (prize) => !doctrine.idea || prize.side === side || prize.kind === 'sudden-death',
  );
  const prizesAt = scenario.map.areas.map((): Prize[] => []);
  for (const prize of prizes) for (const area of prize.areas) prizesAt[area]?.push(prize);
  const terrain = terrainOf(asFeared(scenario, view, side));
  const interest = bySide((each) => {
    const wanted = prizes.filter((prize) => prize.side === each);
    return prizesAt.map((_, area) => sum(wanted, ({ vp, roads }) => vp / (1 + (roads.links[area] ?? 0))));
  });
  return {
    scenario,
    terrain,
    doctrine,
    maxims: doctrine.maxims(scenario.campaign.id),
    mover: armyFor(view.active),
    waiter: armyFor(enemyOf(view.active)),
    control: view.control,
    bans: view.bans,
    almanac: almanacOf(view),
    wagons: wagonRoads(scenario, view),
    rations: view.rations,
    prizes,
    prizesAt,
    interest,
    gamble: 0,
    appetite: 0,
    overlooked: prizesAt.map((here) => !here.some(isHeld) && dice.draw(12) < doctrine.oversights),
  };
}

function armyOf(scenario: Scenario, view: View, side: Side, pieces: Piece[]): Army {
  const { campaign, map, commanders } = scenario;
  const phases = campaign.turns - view.turn + Number(side !== view.active && side !== campaign.first);
  const recruits = campaign.sides[side].replacements + scenario.drafts[side];
  feed(scenario, view, side, pieces);
  pieces.sort(strongestFirst);
  const army: Army = {
    side,
    pieces,
    commanders: commandersOf(scenario, view, side, pieces),
    cap: campaign.sides[side].cap + Number(commanders[side] !== null),
    phases,
    recruits,
    mobile: 0,
    camps: [],
    campAt: map.areas.map(() => null),
  };
  muster(army);
  return army;
}

/** Marks the pieces that supply reaches, or nearly reaches. */
export function feed(scenario: Scenario, ground: Ground, side: Side, pieces: readonly Piece[]): void {
  const supplied = suppliedAreas(scenario, ground, side);
  const { neighbours } = terrainOf(scenario);
  for (const piece of pieces) {
    const source = ground.control[piece.area] === side && scenario.sources[side].includes(piece.area);
    piece.fed =
      source || scenario.rations?.side === side || (neighbours[piece.area]?.some(supplied) ?? false);
  }
}

function commandersOf(scenario: Scenario, view: View, side: Side, pieces: readonly Piece[]): Commander[] {
  return scenario.leaders.flatMap((leader) => {
    const block = view.leaders[leader.id];
    if (leader.side !== side || block === null) return [];
    const mount = pieces.find(({ id }) => id === block) ?? likelyMount(pieces);
    const victoryBonuses = sum(scenario.victoryBonuses, (each) =>
      each.leader === leader.id ? each.vp / each.perSp : 0,
    );
    const { reaction, defence } = leader;
    if (!mount || reaction + defence + victoryBonuses === 0) return [];
    const mounts = pieces.flatMap(({ area, foot }, place) => (area === mount.area && foot > 0 ? place : []));
    return {
      leader: leader.id,
      mount: pieces.indexOf(mount),
      mounts,
      reaction: reaction / 6,
      defence,
      victoryBonuses,
    };
  });
}

export const stacksOn = ({ mover, waiter }: Board) =>
  bySide((side) => (side === mover.side ? mover : waiter).campAt.map((camp) => camp?.pieces.length ?? 0));

/** Whether an objective is an army's, with the pieces where they now stand. */
export function holds({ control, mover, waiter }: Board, army: Army, area: AreaId): boolean {
  if (control[area] !== army.side) return (army.campAt[area]?.foot ?? 0) >= 0.5;
  return ((army === mover ? waiter : mover).campAt[area]?.foot ?? 0) < 0.5;
}

/** One who believes in attrition goes straight at the enemy. */
export const envelops = ({ doctrine, appetite }: Board) => doctrine.seasoned && appetite <= 0;

/** Who will hold each area, once the mover's marches are made. */
export function controlAfter({ scenario, control, mover, waiter }: Board): Side[] {
  const after = control.slice();
  const prized = (area: AreaId) => isPrized(scenario, area);
  for (const { path } of mover.pieces)
    for (const area of path.slice(0, -1)) if (!prized(area)) after[area] = mover.side;
  for (const { side, camps } of [waiter, mover])
    for (const { area, foot } of camps) if (foot >= 0.5 || !prized(area)) after[area] = side;
  return after;
}
