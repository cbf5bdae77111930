import { at, best, withItem } from '../../../engine/lists';
import { type AreaId, distancesFrom } from '../../../engine/map';
import { plus } from '../../../engine/side';
import { type Game, tell } from './game';
import { isPrized, type LeaderId, objectiveAt, type Unit } from './scenario';
import { type Block, isDummy, isInfantry, OFF_MAP } from './state';
import { endGame } from './victory';

export function muster(unit: Unit): Block {
  const due = unit.turn > 0;
  return {
    id: unit.id,
    side: unit.side,
    kind: unit.kind,
    status: due ? 'due' : 'afield',
    area: due ? OFF_MAP : unit.area,
    sp: unit.sp,
    entrenched: unit.entrenched && !due,
    faceUp: false,
    ordered: false,
    probed: false,
    approach: null,
    onward: 0,
    returns: 0,
  };
}

/** A block that leaves its area leaves its trench, and its enemy keeps only a dated sighting. */
export function leaveArea(game: Game, block: Block): void {
  if (block.faceUp) {
    const { id, side, area, sp, status } = block;
    const sighting = { block: id, area, sp, turn: game.state.turn, lost: status === 'lost' };
    tell(game, { type: 'sighted', side, sighting });
  }
  block.faceUp = false;
  block.entrenched = false;
}

/** Any block takes an ordinary area; an objective or a fortress needs infantry that stops. */
export function takeControl(game: Game, block: Block, area: AreaId, stops: boolean): void {
  const { scenario, state } = game;
  if (isDummy(block)) return;
  for (const hook of scenario.hooks.entered) hook(game, block, area, false);
  for (const hook of scenario.hooks.occupied) hook(game, block, area);
  if (state.control[area] === block.side) return;
  const prized = isPrized(scenario, area);
  if (prized && !(stops && isInfantry(block))) return;

  state.control = withItem(state.control, area, block.side);
  if (!prized) return;
  tell(game, { type: 'captured', side: block.side, area });
  if (objectiveAt(scenario, area)?.suddenDeath)
    endGame(game, { winner: block.side, level: 'decisive' }, area);
}

/** A block comes into an area that holds the enemy. It takes nothing there unless it is left in possession. */
export function engage(game: Game, block: Block, area: AreaId): void {
  for (const hook of game.scenario.hooks.entered) hook(game, block, area, block.side === game.state.active);
}

/** A step lost in battle, which scores for the enemy. */
export function takeHit(game: Game, block: Block): void {
  countLosses(game, block, 1);
  block.sp -= 1;
  if (block.sp === 0) eliminate(game, block);
}

/** A step lost away from battle. The enemy sees only a block that leaves the map. */
export function loseStep(game: Game, block: Block): void {
  block.sp -= 1;
  if (block.sp > 0) return;
  const { state } = game;
  const { side, area, faceUp } = block;
  if (!faceUp) state.disbanded = plus(state.disbanded, side, 1);
  tell(game, { type: 'disbanded', side, area });
  eliminate(game, block);
}

export function surrender(game: Game, blocks: readonly Block[]): void {
  for (const block of blocks) {
    tell(game, { type: 'surrendered', side: block.side, block: block.id, sp: block.sp });
    countLosses(game, block, block.sp);
    block.faceUp = true;
    eliminate(game, block);
  }
}

function countLosses({ state }: Game, { side, kind }: Block, sp: number): void {
  const { battle } = state;
  if (battle && kind === 'infantry') battle.infantryLost = plus(battle.infantryLost, side, sp);
  state.losses = plus(state.losses, side, sp);
}

export function eliminate(game: Game, block: Block): void {
  const { area } = block;
  block.status = 'lost';
  block.sp = 0;
  leaveArea(game, block);
  block.area = OFF_MAP;
  game.state.leaders.forEach((mount, leader) => {
    if (mount === block.id) joinNearest(game, leader, area);
  });
}

/** A leader joins the strongest of the nearest friendly infantry, or leaves play if there is none. */
export function joinNearest(game: Game, leader: LeaderId, area: AreaId): void {
  const { scenario, state } = game;
  const { side } = at(scenario.leaders, leader);
  const away = distancesFrom((scenario.printed ?? scenario).map, area);
  const infantry = state.blocks
    .filter((block) => block.side === side && isInfantry(block) && block.status === 'afield')
    .sort((a, b) => b.sp - a.sp);
  const mount = best(infantry, (block) => -at(away, block.area));
  if (mount) return lead(game, leader, mount);
  state.leaders = state.leaders.with(leader, null);
  tell(game, { type: 'leader-lost', side, leader });
}

export function lead(game: Game, leader: LeaderId, block: Block): void {
  game.state.leaders = withItem(game.state.leaders, leader, block.id);
  tell(game, { type: 'leader-moved', side: block.side, leader, block: block.id });
}
