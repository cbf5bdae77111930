import { rollDice } from '../../../engine/dice';
import { at, unique } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { enemyOf, type Side, SIDES } from '../../../engine/side';
import { fightersOf, struckBy, takeHits } from './battle-line';
import type { RetreatCause } from './events';
import { lineOf, strengthOf } from './fire';
import { type Game, tell } from './game';
import { surrender, takeControl } from './pieces';
import { isStranded, retreatsFrom } from './retreat';
import { type Battle, type Block, blocksIn } from './state';
import { groundOf } from './supply';
import { nextBattle } from './turn';

/** One side leaves the field, and the battle ends as soon as it has somewhere to go. */
export function giveWay(game: Game, battle: Battle, side: Side, cause: RetreatCause): void {
  if (side === game.state.active) attackerGivesWay(game, battle, cause);
  else defenderGivesWay(game, battle, cause);
}

const isPursued = (cause: RetreatCause) => cause === 'broken' || cause === 'withdrew';

function attackerGivesWay(game: Game, battle: Battle, cause: RetreatCause): void {
  const side = game.state.active;
  tell(game, { type: 'gave-way', side, cause, cutOff: false, stranded: false });
  if (isPursued(cause)) pursue(game, battle, side);

  const survivors = blocksIn(game.state, battle.area, side);
  const wayBack = (block: Block) => block.approach?.from ?? battle.area;
  for (const to of unique(survivors.map(wayBack))) {
    const group = survivors.filter((block) => wayBack(block) === to);
    fallBack(game, group, to);
  }
  const bothSpent = fightersOf(game, battle, enemyOf(side)).length === 0;
  if (bothSpent) defenderGivesWay(game, battle, 'no-fighters');
  else endBattle(game, battle);
}

function defenderGivesWay(game: Game, battle: Battle, cause: RetreatCause): void {
  const { scenario, state } = game;
  const side = enemyOf(state.active);
  const left = () => blocksIn(state, battle.area, side);
  const garrisons = left().filter((block) => block.kind === 'garrison');
  const attackers = state.blocks.filter((block) => block.side !== side);
  const ground = groundOf(state);
  const strength = (each: Side) => strengthOf(fightersOf(game, battle, each));
  const marchers = left().length > garrisons.length;
  const odds = { attackers: strength(state.active), defenders: strength(side) };
  const stranded = marchers && isStranded(scenario, ground, side, battle.area, odds);
  const ways = retreatsFrom(scenario, ground, state.origins, attackers, side, battle.area);
  const retreats = stranded ? [] : ways.areas;
  const cutOff = ways.cutOff && marchers && !stranded;
  tell(game, { type: 'gave-way', side, cause, cutOff, stranded });

  surrender(game, retreats.length > 0 ? garrisons : left());
  if (cutOff || isPursued(cause)) pursue(game, battle, side);
  if (cutOff) pursue(game, battle, side);

  if (left().length === 0) return endBattle(game, battle);
  if (retreats.length === 1) return retreatTo(game, battle, at(retreats, 0));
  battle.retreats = retreats;
  state.step = 'retreat';
}

function pursue(game: Game, battle: Battle, fleeing: Side): void {
  const side = enemyOf(fleeing);
  const targets = fightersOf(game, battle, fleeing);
  const pursuers = lineOf(fightersOf(game, battle, side));
  if (targets.length === 0 || pursuers.length === 0) return;
  const faces = rollDice(game.dice, pursuers.length);
  const struck = struckBy(faces, targets);
  tell(game, { type: 'pursuit', side, faces, struck });
  takeHits(game, struck);
}

export function retreatTo(game: Game, battle: Battle, to: AreaId): void {
  fallBack(game, blocksIn(game.state, battle.area, enemyOf(game.state.active)), to);
  endBattle(game, battle);
}

/** Both players watch a retreat, so the blocks stay face up. */
function fallBack(game: Game, blocks: readonly Block[], to: AreaId): void {
  const { side, area: from } = at(blocks, 0);
  tell(game, { type: 'retreated', side, from, to, blocks: blocks.map((block) => block.id) });
  for (const block of blocks) {
    block.area = to;
    block.entrenched = false;
    takeControl(game, block, to, true);
  }
}

function endBattle(game: Game, battle: Battle): void {
  const { state } = game;
  const { area } = battle;
  const winner = SIDES.find((side) => blocksIn(state, area, side).length > 0) ?? null;
  if (winner) for (const hook of game.scenario.hooks.battleWon) hook(game, battle, winner);
  state.battle = null;
  tell(game, { type: 'battle-ended', side: state.active, area, winner });
  for (const block of blocksIn(state, area, state.active)) takeControl(game, block, area, true);
  nextBattle(game);
}
