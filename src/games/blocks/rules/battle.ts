import { rollDice } from '../../../engine/dice';
import { at } from '../../../engine/lists';
import type { AreaId } from '../../../engine/map';
import { bySide, enemyOf, type Side, SIDES } from '../../../engine/side';
import { giveWay } from './aftermath';
import { fightersOf, leadersWith, struckBy, takeHits } from './battle-line';
import { removeDummies } from './dummies';
import type { Term, Volley } from './events';
import { attackTerms, defenceTerms, diceIn, hasWorks, strengthOf } from './fire';
import { type Game, tell } from './game';
import { takeHit } from './pieces';
import { objectiveAt } from './scenario';
import { type Battle, type Block, blocksIn } from './state';
import type { Back } from './view';

export const ROUNDS = 3;
export const STRAGGLING_LINKS = 3;

export function cameTogether(a: Pick<Back, 'approach'>, b: Pick<Back, 'approach'>): boolean {
  return a.approach?.from === b.approach?.from && a.approach?.bySea === b.approach?.bySea;
}

export function openBattle(game: Game, area: AreaId): void {
  const { state } = game;
  const battle: Battle = {
    area,
    round: 0,
    joined: [],
    moods: [],
    led: [],
    infantryLost: bySide(() => 0),
    retreats: [],
  };
  state.battle = battle;
  removeDummies(game, blocksIn(state, area, enemyOf(state.active)));
  reveal(game, area);
  straggle(game, blocksIn(state, area, state.active));
  rollForLeaders(game, battle);

  const attackers = blocksIn(state, area, state.active);
  const [first] = attackers;
  if (!first) giveWay(game, battle, state.active, 'no-fighters');
  else if (attackers.every((block) => cameTogether(block, first))) nameMainForce(game, battle, first);
  else state.step = 'main-force';
}

function reveal(game: Game, area: AreaId): void {
  const { state } = game;
  const present = state.blocks.filter((block) => block.area === area);
  const leaders = [];
  for (const block of present) {
    block.faceUp = true;
    if (!state.leaders.includes(block.id)) continue;
    for (const { id } of leadersWith(game, [block])) leaders.push({ leader: id, block: block.id });
  }
  tell(game, {
    type: 'battle-opened',
    side: state.active,
    area,
    combatants: present.map(({ id, sp, entrenched, approach }) => ({ block: id, sp, entrenched, approach })),
    leaders,
  });
}

function straggle(game: Game, attackers: readonly Block[]): void {
  for (const block of attackers) {
    if (!at(game.scenario.units, block.id).straggles) continue;
    if ((block.approach?.links ?? 0) < STRAGGLING_LINKS) continue;
    const die = game.dice.roll();
    const hit = die === 6;
    tell(game, { type: 'straggled', side: block.side, block: block.id, die, hit });
    if (hit) takeHit(game, block);
  }
}

function rollForLeaders(game: Game, battle: Battle): void {
  const present = game.state.blocks.filter((block) => block.area === battle.area);
  for (const { id: leader, side, battleDie } of leadersWith(game, present)) {
    if (!battleDie) continue;
    const die = game.dice.roll();
    const dice = at(battleDie, die - 1);
    battle.moods = [...battle.moods, { leader, dice }];
    tell(game, { type: 'leader-rolled', side, leader, die, dice });
  }
}

export function nameMainForce(game: Game, battle: Battle, member: Block): void {
  const attackers = blocksIn(game.state, battle.area, member.side);
  battle.joined = attackers.filter((block) => cameTogether(block, member)).map((block) => block.id);
  tell(game, { type: 'main-force', side: member.side, blocks: battle.joined });
  fightRound(game, battle);
}

export function fightRound(game: Game, battle: Battle): void {
  const { state } = game;
  const [attacker, defender] = [state.active, enemyOf(state.active)];
  battle.round += 1;
  rollArrivals(game, battle);
  const hitsTaken = exchangeFire(game, battle);

  for (const side of [attacker, defender]) {
    if (fightersOf(game, battle, side).length === 0) return giveWay(game, battle, side, 'no-fighters');
  }
  const difference = hitsTaken[attacker] - hitsTaken[defender];
  const shaken = difference > 0 ? attacker : defender;
  if (difference !== 0 && breaks(game, battle, shaken, Math.abs(difference))) {
    return giveWay(game, battle, shaken, 'broken');
  }
  if (battle.round < ROUNDS) state.step = 'press-on';
  else giveWay(game, battle, yieldsAtNightfall(game, battle), 'nightfall');
}

/** The highest die on which a block outside the main force joins in a round. */
export function arrivalNeeds(links: number, round: number): number {
  return 3 - (links - 1) + (round - 1);
}

function rollArrivals(game: Game, battle: Battle): void {
  const { round, area } = battle;
  for (const { id, side, approach } of blocksIn(game.state, area, game.state.active)) {
    if (battle.joined.includes(id)) continue;
    const die = game.dice.roll();
    const needed = arrivalNeeds(approach?.links ?? 1, round);
    const joined = die <= needed;
    if (joined) battle.joined = [...battle.joined, id];
    tell(game, { type: 'arrival', side, round, block: id, die, modifier: 3 - needed, joined });
  }
}

/** Both sides fire at once, the attacker's dice being rolled first. Returns the hits that each took. */
function exchangeFire(game: Game, battle: Battle) {
  const { scenario, state, dice } = game;
  const forceOf = (side: Side) => {
    const fighters = fightersOf(game, battle, side);
    return { fighters, leaders: leadersWith(game, fighters) };
  };
  const attack = forceOf(state.active);
  const defence = forceOf(enemyOf(state.active));
  for (const { leaders } of [attack, defence])
    for (const { id } of leaders) if (!battle.led.includes(id)) battle.led = [...battle.led, id];
  const fire = (terms: Term[], targets: readonly Block[]): Volley => {
    const faces = rollDice(dice, diceIn(terms));
    return { terms, faces, struck: struckBy(faces, targets) };
  };
  const attacking = fire(attackTerms(scenario, battle, attack, defence), defence.fighters);
  const defending = fire(defenceTerms(scenario, battle, defence), attack.fighters);
  const volleys = bySide((side) => (side === state.active ? attacking : defending));
  tell(game, { type: 'round', side: state.active, round: battle.round, volleys });
  for (const side of SIDES) takeHits(game, volleys[side].struck);
  return bySide((side) => volleys[enemyOf(side)].struck.length);
}

function outnumbers(game: Game, battle: Battle, side: Side): boolean {
  const strength = bySide((each) => strengthOf(fightersOf(game, battle, each)));
  return strength[side] >= 2 * strength[enemyOf(side)];
}

function breaks(game: Game, battle: Battle, side: Side, difference: number): boolean {
  const { scenario, state, dice } = game;
  const neverBreaks = at(scenario.map.areas, battle.area).fortress > 0 || isSuddenDeath(game, battle);
  if (side !== state.active && neverBreaks) return false;

  const odds = outnumbers(game, battle, enemyOf(side)) ? 2 : outnumbers(game, battle, side) ? -2 : 0;
  const die = dice.roll();
  const broke = die + difference + odds >= 6;
  tell(game, { type: 'morale', side, die, difference, odds, broke });
  return broke;
}

function yieldsAtNightfall(game: Game, battle: Battle): Side {
  const attacker = game.state.active;
  const defender = enemyOf(attacker);
  const rooted =
    hasWorks(game.scenario, battle.area, fightersOf(game, battle, defender)) || isSuddenDeath(game, battle);
  return !rooted && outnumbers(game, battle, attacker) ? defender : attacker;
}

function isSuddenDeath({ scenario }: Game, battle: Battle): boolean {
  return objectiveAt(scenario, battle.area)?.suddenDeath ?? false;
}
