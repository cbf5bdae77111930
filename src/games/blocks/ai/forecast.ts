import { clamp } from '../../../engine/clamp';
import { ROUNDS } from '../rules/battle';
import { chanceOfHits, chanceToBreak } from './chances';

export interface Attack {
  sp: number;
  /** Its dice in round one, and in each round after. */
  opening: number;
  dice: number;
  blocks: number;
}

export interface Defence {
  sp: number;
  dice: number;
  blocks: number;
  works: boolean;
  /** It holds a fortress or a sudden-death objective, and so never breaks. */
  lastDitch: boolean;
}

/** The attacker's chance of winning, and the SP that each side can expect to lose to fire and pursuit. */
export interface Forecast {
  win: number;
  /** The part of that chance in which no defender is left. */
  wipes: number;
  attackerLoss: number;
  defenderLoss: number;
}

/** The rest of a battle that nobody breaks off, following the mean losses from round to round. */
export function forecast(attack: Attack, defence: Defence, roundsFought: number): Forecast {
  let [going, win, wipes, attackerLoss, defenderLoss] = [1, 0, 0, 0, 0];
  let [attackers, defenders, rolled, slain, outnumbered] = [attack.sp, defence.sp, 0, 0, 0];
  for (let round = roundsFought; round < ROUNDS; round++) {
    const fire = (round === 0 ? attack.opening : attack.dice) * (0.5 + (0.5 * attackers) / attack.sp);
    const reply = defence.dice * (0.6 + (0.4 * defenders) / defence.sp);
    const [given, taken] = [hitsOn(defenders, fire), hitsOn(attackers, reply)];
    attackers -= taken;
    defenders -= given;
    attackerLoss += going * taken;
    defenderLoss += going * given;
    rolled += fire;

    const slainByNow = chanceOfHits(rolled, defence.sp);
    const wipedOut = slain < 1 ? clamp((slainByNow - slain) / (1 - slain)) : 1;
    slain = slainByNow;
    // The hits may fall either way, so two to one is a slope and not a step.
    const doubt = 3 + rolled / 2;
    outnumbered =
      clamp(0.5 + (attackers - 2 * defenders + 0.5) / doubt) -
      clamp(0.5 + (defenders - 2 * attackers + 0.5) / doubt);
    const routs = defence.lastDitch ? 0 : chanceToBreak(fire, reply, outnumbered);
    const repulse = chanceToBreak(reply, fire, -outnumbered) * (1 - wipedOut);
    const carried =
      Math.max(routs, wipedOut) + 0.3 * Math.min(routs, wipedOut) * (1 - Math.max(routs, wipedOut));
    win += going * carried;
    wipes += going * (wipedOut + (carried - wipedOut) * chanceOfHits(attack.blocks, Math.max(1, defenders)));
    defenderLoss += going * routs * hitsOn(defenders, attack.blocks);
    attackerLoss += going * repulse * hitsOn(attackers, defence.blocks);
    going *= clamp(1 - carried - repulse);
  }
  if (!defence.works && !defence.lastDitch && outnumbered > 0) win += going * outnumbered;
  return { win, wipes, attackerLoss, defenderLoss };
}

/** The mean hits of so many dice, less those that would fall on men already lost. */
export function hitsOn(sp: number, dice: number): number {
  const hits = dice / 6;
  return sp > 2 * hits ? hits : sp * (1 - sp / (4 * hits + 1e-9));
}
