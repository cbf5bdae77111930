import { clamp } from '../../../engine/clamp';
import type { AreaId } from '../../../engine/map';
import { arrivalNeeds, STRAGGLING_LINKS } from '../rules/battle';
import { LINE } from '../rules/fire';
import { OVERWHELMING } from '../rules/retreat';
import { OFF_MAP } from '../rules/state';
import { SP_PER_VP } from '../rules/scenario';
import type { Army, Camp } from './army';
import type { Board } from './board';
import { type Attack, type Defence, type Forecast, forecast, hitsOn } from './forecast';
import type { Piece } from './piece';
import { rateOf } from './rates';
import { isCutOff } from './retreats';

/** A forecast, with what the losses, surrenders and laurels are worth to the attacker. */
export interface Assault extends Forecast {
  exchange: number;
}

/** The attackers must be strongest first, and have their marches set. */
export function assault(
  board: Board,
  army: Army,
  attackers: readonly Piece[],
  camp: Camp,
  fought = 0,
): Assault {
  const enemy = army === board.mover ? board.waiter : board.mover;
  const defence = defenceOf(board, enemy, army, camp, fought === 0);
  const attack = attackOf(board, attackers, camp.area, defence.works);
  if (attack.sp === 0) return { win: 0, wipes: 0, attackerLoss: 0, defenderLoss: 0, exchange: 0 };
  if (defence.sp === 0) return { win: 1, wipes: 0, attackerLoss: 0, defenderLoss: 0, exchange: 0 };

  const odds = forecast(attack, defence, fought);
  if (fought === 0)
    for (const { links } of attackers) if (links >= STRAGGLING_LINKS) odds.attackerLoss += 1 / 6;
  // Cavalry alone gives way without a fight.
  const win = 1 - camp.stands * (1 - odds.win);
  const attackerLoss = camp.stands * odds.attackerLoss;
  const defenderLoss = camp.stands * odds.defenderLoss;
  const survivors = clamp(1 - defenderLoss / defence.sp);
  const cutOff = isCutOff(board, army, attackers, camp.area);
  const stranded = camp.fed ? 0 : overwhelms(attack.sp - odds.attackerLoss, camp.sp * survivors);
  const taken =
    (camp.sp - camp.mobile * (1 - stranded)) * survivors +
    (cutOff ? (1 - stranded) * hitsOn(camp.mobile, 2 * attack.blocks) : 0);
  const wipes = camp.stands * (odds.wipes + stranded * (odds.win - odds.wipes));
  const exchange =
    ((defenderLoss + win * taken) * rateOf(board.scenario, army.side) -
      attackerLoss * rateOf(board.scenario, enemy.side)) /
      SP_PER_VP +
    win * laurelsOf(army, attackers, defenderLoss * (camp.mobile / camp.sp)) -
    (1 - win) * laurelsOf(enemy, camp.pieces, attackerLoss);
  return { win, wipes, attackerLoss, defenderLoss, exchange };
}

/** The chance that the odds are overwhelming when the defender gives way. Losses vary, so it is a slope. */
const overwhelms = (attackers: number, defenders: number) =>
  clamp(0.6 + (attackers / OVERWHELMING - defenders) / 3);

function laurelsOf(army: Army, present: readonly Piece[], enemyLoss: number): number {
  let vp = 0;
  for (const { mount, victoryBonuses } of army.commanders) {
    const piece = army.pieces[mount];
    // Laurels are rounded down, and a winner has hit harder than the mean.
    if (victoryBonuses > 0 && piece && present.includes(piece))
      vp += victoryBonuses * Math.max(0, 1.2 * enemyLoss - 1);
  }
  return vp;
}

/** The far end of the link that most of the attackers came by. */
function mainRoad(attackers: readonly Piece[]): AreaId {
  let [road, most] = [OFF_MAP, -1];
  for (const { from } of attackers) {
    if (from === road) continue;
    let sp = 0;
    for (const other of attackers) if (other.from === from) sp += other.sp;
    if (sp > most) [road, most] = [from, sp];
  }
  return road;
}

function attackOf(
  { terrain, scenario }: Board,
  attackers: readonly Piece[],
  area: AreaId,
  works: boolean,
): Attack {
  const attack = { sp: 0, opening: 0, dice: 0, blocks: 0 };
  const road = mainRoad(attackers);
  for (const piece of attackers) {
    const late = piece.from !== road;
    const first = late ? clamp(arrivalNeeds(piece.links, 1) / 6) : 1;
    const later = late ? 1 - (1 - first) * (1 - clamp(arrivalNeeds(piece.links, 2.5) / 6)) : 1;
    attack.sp += later * piece.sp;
    if (attack.blocks >= LINE) continue;
    const least = Math.min(1, piece.dice);
    const dice = piece.dice - Number(works) - Number(scenario.conditions.fog);
    const crosses = piece.bySea || terrain.crossings[area]?.includes(piece.from) === true;
    attack.opening += first * Math.max(least, dice - Number(crosses) - Number(piece.paired));
    attack.dice += later * Math.max(least, dice);
    attack.blocks += later * least;
  }
  return attack;
}

function defenceOf(board: Board, army: Army, enemy: Army, camp: Camp, mayReact: boolean): Defence {
  const { terrain } = board;
  let walls = terrain.walls[camp.area] ?? 0;
  const works = walls > 0 || (camp.dug > 0 && 2 * camp.dug >= camp.sp);
  const defence = {
    sp: camp.sp,
    dice: 0,
    blocks: 0,
    works,
    lastDitch: terrain.lastDitch[camp.area] === true,
  };
  for (const { dice, dug } of camp.pieces) {
    if (dice === 0 || defence.blocks >= LINE) break;
    const there = Math.min(1, dice);
    defence.dice += dice + there * (walls-- > 0 ? 2 : Number(dug));
    defence.blocks += there;
  }
  if (camp.stands > 0) {
    defence.sp /= camp.stands;
    defence.dice /= camp.stands;
  }
  for (const { mount, reaction, defence: dice } of army.commanders) {
    const seat = army.pieces[mount]?.area ?? OFF_MAP;
    if (seat === camp.area) defence.dice += dice;
    const help =
      mayReact && reaction > 0 && seat !== OFF_MAP && reserveFor(board, army, enemy, seat, camp.area);
    if (!help) continue;
    defence.sp += reaction * help.sp;
    defence.dice += reaction * (help.dice + (walls > 0 ? 2 : 0));
    defence.works &&= defence.lastDitch || 2 * camp.dug >= defence.sp;
  }
  return defence;
}

/** The strongest infantry that a leader could send to a battle. */
function reserveFor({ terrain }: Board, army: Army, enemy: Army, seat: AreaId, area: AreaId) {
  const [toBattle, toSeat] = [terrain.from(area), terrain.from(seat)];
  if ((toBattle[seat] ?? 0) > 2) return undefined;
  // Reading an array at OFF_MAP is many times slower than asking first.
  for (const piece of army.pieces) {
    const { area: near, foot } = piece;
    if (near === OFF_MAP || foot <= 0.5 || toBattle[near] !== 1) continue;
    if ((toSeat[near] ?? 0) <= 1 && !enemy.campAt[near]) return piece;
  }
  return undefined;
}
